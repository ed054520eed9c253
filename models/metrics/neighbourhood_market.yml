models:
  - name: neighbourhood_market
    description: >
      How do a city's neighbourhoods compare? Grain: city, snapshot and neighbourhood.
    data_tests:
      - unique_key: {arguments: {columns: [city, snapshot_date, neighbourhood]}}
    columns:
      - name: city
        data_type: string
        description: "{{ doc('city') }}"
      - name: snapshot_date
        data_type: date
        description: "{{ doc('snapshot_date') }}"
      - name: neighbourhood
        data_type: string
        description: The neighbourhood.
      - name: is_partial
        data_type: boolean
        description: True if the snapshot seems to cover only part of its city.
      - name: is_small_group
        data_type: boolean
        description: True with too few hosts to be meaningful or anonymous. Roll such rows up; do not show them.
      - name: listings
        data_type: bigint
        description: All listings, in scope or not.
      - name: hosts
        data_type: bigint
        description: Distinct hosts. A host can be in several segments.
      - name: currency
        data_type: string
        description: The ISO code of the local currency on that date; null if unknown.
      - name: price_basis
        data_type: string
        description: listed, or stay_quote from March 2026, when a price became a dated stay divided by its nights. The two do not compare.
      - name: priced_listings
        data_type: bigint
        description: Listings with a price.
      - name: median_price
        data_type: double
        description: Their median nightly asking price, in local currency.
      - name: median_price_eur
        data_type: double
        description: The median price in euros, at the ECB rate on or before the snapshot date; null if there is no recent rate.
      - name: matched_listings
        data_type: bigint
        description: Listings priced here and in the previous snapshot, less fivefold jumps; the denominator.
      - name: log_price_change_sum
        data_type: double
        description: The sum of the logs of their price ratios; the numerator.
      - name: like_for_like_price_change
        data_type: double
        description: Their geometric mean price change since the previous snapshot; 0.05 is 5% up.
      - name: rated_listings
        data_type: bigint
        description: Listings with a rating.
      - name: median_rating
        data_type: double
        description: Their median rating, 0 to 5.
      - name: unavailable_nights_30d
        data_type: bigint
        description: Booked or blocked nights among the next 30; the numerator.
      - name: nights_30d
        data_type: bigint
        description: 30 for each listing that reports them; the denominator.
      - name: occupancy_rate_30d
        data_type: double
        description: "{{ doc('occupancy_rate_30d') }}"
      - name: closed_listings
        data_type: bigint
        description: Listings with no open night in the next year. They count as fully occupied.
      - name: review_basis
        data_type: string
        description: What the estimates rest on, last_12_months or, before 2019, lifetime_rate. The two do not compare.
      - name: estimated_listings
        data_type: bigint
        description: Listings whose nights can be estimated; the denominator.
      - name: estimated_nights_365d
        data_type: bigint
        description: Their review-based nights let in the last year; the numerator.
      - name: estimated_nights_per_listing
        data_type: double
        description: Their ratio.
      - name: revenue_listings
        data_type: bigint
        description: Those of them with a price that is no outlier; the denominator.
      - name: estimated_revenue_365d
        data_type: double
        description: Their nights times their asking prices, in local currency; the numerator.
      - name: estimated_revenue_per_listing
        data_type: double
        description: Their ratio.
      - name: note
        data_type: string
        description: Why a figure in the row is null, or needs care.

# The sections and panels of a city's page: see Section and Panel in ../schema.py.

- id: headlines
  title: Headline figures
  panels:
    - &headline
      title: Listings
      dataset: city_snapshots
      chart: figure
      snapshots: selected
      values: [listings]
      about: from {hosts} hosts
    - <<: *headline
      title: Price
      values: [median_price]
      about: median {price_kind} a night
      finding: "{price_note}"
    - <<: *headline
      title: Occupancy
      values: [occupancy_rate_30d]
      about: of the next 30 nights are booked or blocked, in {open_listings} open listings
    - <<: *headline
      title: Rating
      values: [median_rating]
      about: median, out of 5

- id: hosts
  navigation: Hosts
  title: Which hosts have fuller calendars?
  intro: >-
    Occupancy is the share of the next 30 nights that are booked or blocked, averaged over hosts.
    Gaps are associations, not effects: Superhost status and reviews are themselves results of
    bookings. This part pools the study period, whichever snapshot is selected.
  panels:
    - title: What the study found
      dataset: trait_summary
      chart: text
      label: "{trait_label}"
      values: [summary]
      period: &study_period "{study_start_date} to {study_end_date}"
      about: "{scope_description}"
      span: 7
    - &pooled
      title: Every trait over the period
      dataset: study_gaps
      chart: intervals
      label: "{value_label}"
      values: [gap]
      details: [hosts_with, hosts_without, verdict]
      series: "{verdict}"
      colors: &verdict_colors
        Associated with higher occupancy: blue
        Associated with lower occupancy: orange
        No clear association: grey
      period: *study_period
      about: Each group against the other hosts, with 95% intervals clustered by host.
      notes: ["Verdicts allow for the number of comparisons, so an interval can exclude zero without a clear verdict."]
      span: 5
    - <<: *pooled
      title: Does the gap depend on the specification?
      dataset: pooled_gaps
      filters: [host_group]
      label: "{specification_label}"
      about: The same gap under other choices of listings and outcome, with 95% intervals.
      notes: []
      span: 7
    - title: What happens when the Superhost badge changes?
      dataset: event_study
      chart: intervals
      label: "{window_label}"
      values: [gap]
      details: [switching_hosts]
      period: "{first_date} to {last_date}"
      about: The change in the same listings' occupancy, against hosts whose status did not change, with 95% intervals.
      finding: "{verdict}."
      notes: ["{note}"]
      span: 5

- id: snapshot-study
  title: Hosts in one snapshot
  intro: >-
    Each group's occupancy, with its 95% interval, among the listings in the study. Groups of fewer
    than {min_group_hosts} hosts are withheld.
  panels:
    - title: "{trait_label}"
      dataset: trait_groups
      repeat: trait
      chart: intervals
      label: "{value_label}"
      values: [occupancy_rate_30d]
      details: [hosts]
      about: "{trait_description}"
      finding: extremes
      empty: No listing meets the study's rules.
      span: 4
    - title: Which listings are in the study?
      dataset: scope_funnel
      chart: bars
      label: "{rule}"
      values: [listings_remaining]
      details: [listings_removed]
      about: Listings left after each rule, in order.
      finding: "{in_scope_listings} of {listings} listings are in the study, with {in_scope_hosts} hosts."
      notes:
        - The room type studied is {scope_room_type}.
        - The price band is {price_band_low} to {price_band_high} a night.
        - "{scope_note}"
      span: 8
    - title: Does the gap hold among similar hosts?
      dataset: trait_gaps
      chart: intervals
      label: "{value_label}"
      values: [raw_gap, adjusted_gap]
      colors: {raw_gap: grey, adjusted_gap: blue}
      details: [hosts_with, hosts_without, verdict]
      about: The adjusted gap compares hosts with the same neighbourhood, size of home and size of portfolio.
      notes: ["An adjusted gap is withheld with fewer than {min_hosts_a_side} comparable hosts on a side."]
      empty: No trait has two groups that are large enough to compare.
      span: 12

- id: neighbourhoods
  navigation: Neighbourhoods
  title: Where in the city?
  intro: >-
    All listings, not only those in the host study. A short stay has a minimum of under 30 nights.
    Groups of fewer than {min_group_hosts} hosts are withheld.
  controls: [measure, room_type, stay_type]
  panels:
    - &map
      title: "Map: {measure}"
      dataset: neighbourhoods
      chart: map
      choice: measure
      filters: &segment [room_type, stay_type]
      label: "{neighbourhood}"
      values: [listings, median_price, occupancy_rate_30d, full_time_homes, unlicensed_share]
      details: [listings, hosts]
      is_ranked: true
      empty: No named neighbourhood has enough hosts to show.
      span: 7
    - <<: *map
      title: "Ranking: {measure}"
      chart: bars
      finding: extremes
      limit: 20
      span: 5

- id: trends
  navigation: Trends
  title: How is the market moving?
  intro: Every available snapshot. A dashed line marks a break, where figures stop being comparable.
  controls: *segment
  panels:
    - &trend
      title: Supply
      dataset: cities
      chart: lines
      date: snapshot_date
      filters: *segment
      values: [listings]
      details: [hosts]
      about: Listings on Airbnb.
      span: 4
    - <<: *trend
      title: Asking price
      values: [median_price]
      details: [priced_listings, like_for_like_price_change]
      about: Median nightly price. It moves with the mix of listings, unlike the like-for-like change.
    - <<: *trend
      title: Price change, like for like
      chart: columns
      values: [like_for_like_price_change]
      details: [matched_listings]
      about: Listings priced in a snapshot and in the one before.
      empty: No two consecutive snapshots have comparable prices.
    - <<: *trend
      title: Occupancy over time
      values: [occupancy_rate_30d, unavailable_rate_30d]
      colors: {unavailable_rate_30d: grey}
      details: [open_listings]
      about: An open listing has a free night in the next 60. A closed one counts as fully unavailable.
    - <<: *trend
      title: Estimated nights let
      values: [estimated_nights_per_listing]
      details: [estimated_listings]
      about: Per listing in the last year, estimated from reviews.
    - <<: *trend
      title: Estimated revenue
      values: [estimated_revenue_per_listing]
      details: [revenue_listings]
      about: Estimated nights times asking price, per listing.

- id: whole-market
  title: The whole market over time
  intro: All room types and stays.
  panels:
    - title: Price index
      dataset: price_index
      chart: lines
      date: snapshot_date
      values: [price_index, median_price_index]
      colors: {median_price_index: grey}
      details: [matched_listings]
      about: The index follows the same listings, so a change in the mix does not move it.
    - title: Review growth
      dataset: market_trends
      chart: lines
      date: snapshot_date
      values: [reviews_last_12_months]
      details: [review_growth_year_on_year]
      about: Reviews in the 12 months to each snapshot, as counted at the time.
      finding: On {snapshot_date}, reviews were {review_growth_year_on_year} on a year before.
    - title: Listings that come and go
      dataset: supply_flows
      chart: columns
      date: snapshot_date
      values: [new_listings, returned_listings, gone_listings]
      colors: {returned_listings: sky, gone_listings: orange}
      details: [retained_listings, previous_snapshot_date]
      about: Each snapshot against the one before, unless either is partial.
      finding: From {previous_snapshot_date} to {snapshot_date}, {churn_rate} of listings left and {new_listings} new ones arrived.
      empty: No two consecutive snapshots cover the whole city.
    - title: How long new listings last
      dataset: cohorts
      chart: columns
      date: cohort_date
      values: [survival_rate]
      details: [cohort_listings]
      about: Share still listed, by the snapshot in which they first appeared. Cohorts of fewer than {min_group_hosts} listings are withheld.
      empty: This needs three complete snapshots, with enough new listings in the second.

- id: housing
  navigation: Housing
  title: What does it mean for housing?
  intro: >-
    Short stays, with a minimum of under 30 nights, come first. Nights let are estimated from
    reviews, and licence numbers are not verified.
  panels:
    - title: Homes taken for short stays
      dataset: housing
      chart: bars
      values: [short_stay_listings, short_stay_entire_homes, short_stay_full_time_homes,
               short_stay_multi_host_listings, short_stay_shared_licence_listings]
      finding: >-
        An estimated {short_stay_full_time_homes} of {short_stay_entire_homes} entire homes for short
        stays are let full time.
      notes:
        - With long stays, there are {entire_homes} entire homes, and {full_time_homes} are let full time.
        - A shared licence ({short_stay_shared_licence_listings} listings) is not proof of a breach.
      span: 4
    - title: Change on a year before
      dataset: housing
      chart: bars
      snapshots: selected
      values: [short_stay_listings_change_year_on_year, short_stay_entire_homes_change_year_on_year,
               short_stay_full_time_homes_change_year_on_year, short_stay_multi_host_listings_change_year_on_year]
      about: Short stays, against the snapshot of {year_ago_snapshot_date}.
      empty: No comparable snapshot is available from a year before.
      span: 4
    - title: Licences
      dataset: overview
      chart: bars
      label: "{stays}"
      values: [licensed_listings, exempt_listings, pending_listings, unlicensed_listings]
      colors: {exempt_listings: sky, pending_listings: grey, unlicensed_listings: orange}
      about: What listings state. Not every city requires a licence.
      span: 4
    - title: City overview
      dataset: overview
      chart: table
      label: "{stays}"
      values: [listings]
      details: [entire_homes, private_rooms, shared_rooms, hotel_rooms, multi_host_listings,
                licensed_listings, exempt_listings, pending_listings, unlicensed_listings]
      about: The counts that Inside Airbnb's own page for the city gives. A dash is not reported.
      span: 12
    - title: Local rules
      dataset: rules
      chart: table
      snapshots: selected
      label: "{rule_description}"
      values: [covered_listings, exceeding_listings]
      details: [open_exceeding_listings, exceeding_share, valid_from, source]
      about: Estimates against the rules in force on this date. They are not findings of a breach.
      notes: ["{note}"]
      empty: No rule is recorded for this city on this date. Rules can be added in the config file.
      span: 12
    - title: The largest operators
      dataset: operators
      chart: bars
      label: No. {operator_rank}
      values: [listings]
      details: [listing_share, entire_homes, short_stay_full_time_homes]
      about: Host accounts by rank. One business can have several accounts.
      limit: 10
      span: 4
    - title: Who holds the market
      dataset: concentration
      chart: bars
      label: "{portfolio_band}"
      values: [host_share, listing_share]
      colors: {host_share: grey, listing_share: blue}
      details: [hosts, listings]
      about: Hosts by how many listings they have.
      span: 4
    - title: Portfolios and long stays over time
      dataset: housing
      chart: lines
      date: snapshot_date
      values: [multi_host_share, long_stay_share]
      span: 4

- id: seasons
  navigation: Seasons
  title: When is it busy?
  intro: >-
    Reviews show past seasons, and calendars the months ahead. A calendar does not distinguish a
    booked night from one that the host blocked.
  panels:
    - title: Reviews by month, and the year ahead
      dataset: review_months
      chart: lines
      date: month
      values: [reviews, forecast_reviews]
      colors: {forecast_reviews: grey}
      details: [expected_reviews, is_anomaly, is_undercounted]
      marker: is_anomaly
      shading: is_undercounted
      about: >-
        A reviews file loses the reviews of delisted homes, so earlier months are undercounted.
        Read growth from "Review growth", not from this chart.
      finding: The most unusual month was {most_unusual_month}, with {reviews} reviews where {expected_reviews} were expected.
      notes:
        - "Forecast method: {method}. The band is its 80% interval."
        - On past months, it missed by {error_rate} on average.
        - "Forecast: {forecast_reason}"
      empty: &no_reviews No reviews file is available for this city.
      span: 12
    - title: The shape of the year
      dataset: seasonality
      chart: columns
      label: "{month_of_year}"
      values: [seasonal_index]
      details: [years]
      period: Reviews to {as_of_month}
      about: Reviews in each month, against an average month.
      finding: extremes
      empty: *no_reviews
    - title: The months ahead
      dataset: calendar_months
      chart: columns
      date: stay_month
      series: "{booking_window}"
      colors: {Many calendars not yet open: grey}
      values: [unavailable_rate]
      details: [nights]
      about: Share of nights that are booked or blocked, in all listings. The first and last months are incomplete.
      empty: &no_calendar No calendar file is available for this snapshot.
    - title: Booking pace
      dataset: booking_pace
      chart: columns
      date: snapshot_date
      values: [nights_closed, nights_opened]
      details: [closed_rate, previous_snapshot_date, is_previous_partial]
      about: Nights that closed or opened since the calendar before.
      finding: From {previous_snapshot_date} to {snapshot_date}, {closed_rate} of open nights were booked or blocked.
      empty: This needs two calendars with nights in common.
    - title: Prices night by night
      dataset: calendar_prices
      chart: lines
      date: stay_date
      values: [median_price]
      details: [priced_listings]
      about: Median asking price of the listings still open.
      empty: *no_calendar

- id: homes
  navigation: Homes
  title: What is on offer?
  intro: All listings, by kind of home. Groups of fewer than {min_group_hosts} hosts are withheld.
  panels:
    - &types
      title: Property types
      dataset: property_types
      chart: bars
      label: "{segment}"
      values: [listings]
      details: [median_price, occupancy_rate_30d]
      limit: 12
    - title: Amenities
      dataset: amenities
      chart: bars
      label: "{amenity}"
      values: [amenity_share]
      about: Among listings that name any.
      empty: The snapshot does not report amenities.
    - <<: *types
      title: Room types
      dataset: room_types
      chart: table
      span: 5
    - title: The three occupancy rates
      dataset: city_snapshots
      chart: bars
      values: [occupancy_rate_30d, in_scope_occupancy_rate_30d, unavailable_rate_30d]
      about: >-
        The same 30 nights, over three sets of listings. An open listing has a free night in the
        next 60; a closed one counts as fully unavailable.
      span: 7
    - title: What similar homes ask and earn
      dataset: comparables
      chart: table
      filters: [neighbourhood]
      label: "{room_type} {bedrooms}"
      values: [median_price]
      details: [median_estimated_revenue, priced_listings]
      about: Revenue is estimated from reviews, for homes with one in the last year.
      empty: No group of similar homes has enough prices.
      span: 12

- id: guests
  navigation: Guests
  title: What do guests say?
  intro: Only guests who left a review are counted.
  panels:
    - title: The most reviewed neighbourhoods
      dataset: engagement
      chart: bars
      label: "{neighbourhood}"
      values: [recent_reviews_per_listing]
      details: [reviews_per_listing, listings]
      is_ranked: true
      limit: 10
      empty: No named neighbourhood has enough hosts to show.
      span: 4
    - title: Which scores lag
      dataset: rating_gaps
      chart: bars
      label: "{sub_score}"
      values: [gap]
      details: [mean_score]
      about: Each score against the mean of all six.
      finding: extremes
      span: 4
    - title: What guests complain of
      dataset: complaints
      chart: bars
      label: "{topic}"
      values: [complaint_rate]
      details: [complaints]
      is_ranked: true
      period: "{review_year}"
      about: In {english_reviews} reviews written in English.
      notes: ["Found from a list of phrases, so complaints in other words are missed."]
      empty: Fewer than 30 reviews in English are available.
      span: 4

- id: warnings
  title: What changed in the data?
  intro: A warning asks for care in reading a snapshot. It does not keep the snapshot out.
  panels:
    - title: Warnings
      dataset: snapshot_findings
      chart: table
      snapshots: all
      label: "{snapshot_date}"
      values: [warning]
      empty: No snapshot of this city is partial or has a warning.
      span: 12

- id: sources
  navigation: Sources
  title: What is it built from?
  intro: The files have changed over the years, and not every snapshot has every column.
  panels:
    - &metadata
      title: Snapshots
      dataset: snapshot_files
      chart: table
      snapshots: all
      label: "{snapshot_date}"
      values: [listings_file]
      details: [calendar_file, reviews_file, boundaries_file, listings, rejected_rows, notes]
      about: Archived files, and rows rejected as impossible or unreadable.
      span: 12
    - <<: *metadata
      title: Held back
      dataset: held_back
      values: [snapshot_date]
      details: []
      about: New files that failed the audit. They are not in this release.
      empty: No files were held back.
    - title: Columns
      dataset: column_coverage
      chart: grid
      label: "{column_name}"
      date: snapshot_date
      values: [filled_share]
      about: Share of listings with a usable value.
      span: 12
    - <<: *metadata
      title: Input files
      dataset: files
      values: [file_name]
      details: [row_count, sha256]
      about: Each file as received, with its hash.
      is_collapsed: true

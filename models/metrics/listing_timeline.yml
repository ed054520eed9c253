models:
  - name: listing_timeline
    description: >
      How has one listing changed? It has a row for each snapshot that holds it. Grain: city,
      listing and snapshot.
    data_tests:
      - unique_key: {arguments: {columns: [city, listing_id, snapshot_date], is_per_city: true}}
    columns:
      - name: city
        data_type: string
        description: "{{ doc('city') }}"
      - name: listing_id
        data_type: bigint
        description: "{{ doc('listing_id') }}"
      - name: snapshot_date
        data_type: date
        description: "{{ doc('snapshot_date') }}"
      - name: is_partial
        data_type: boolean
        description: "{{ doc('is_partial') }}"
      - name: is_latest
        data_type: boolean
        description: "{{ doc('is_latest') }}"
      - name: previous_snapshot_date
        data_type: date
        description: "{{ doc('previous_snapshot_date') }}"
      - name: host_id
        data_type: bigint
        description: "{{ doc('host_id') }}"
      - name: host_listing_count
        data_type: int
        description: "{{ doc('host_listing_count') }}"
      - name: neighbourhood
        data_type: string
        description: "{{ doc('neighbourhood') }}"
      - name: room_type
        data_type: string
        description: "{{ doc('room_type') }}"
      - name: bedrooms
        data_type: int
        description: "{{ doc('bedrooms') }}"
      - name: is_bedrooms_from_title
        data_type: boolean
        description: "{{ doc('is_bedrooms_from_title') }}"
      - name: minimum_nights
        data_type: int
        description: "{{ doc('minimum_nights') }}"
      - name: licence_class
        data_type: string
        description: "{{ doc('licence_class') }}"
      - name: is_licence_shared
        data_type: boolean
        description: "{{ doc('is_licence_shared') }}"
      - name: activity_status
        data_type: string
        description: "{{ doc('activity_status') }}"
      - name: unavailable_nights_30d
        data_type: int
        description: "{{ doc('unavailable_nights_30d') }}"
      - name: price
        data_type: double
        description: "{{ doc('price') }}"
      - name: price_set_aside_reason
        data_type: string
        description: "{{ doc('price_set_aside_reason') }}"
      - name: currency
        data_type: string
        description: "{{ doc('currency') }}"
      - name: price_basis
        data_type: string
        description: "{{ doc('price_basis') }}"
      - name: review_count
        data_type: int
        description: "{{ doc('review_count') }}"
      - name: rating
        data_type: double
        description: "{{ doc('rating') }}"
      - name: estimated_nights_365d
        data_type: int
        description: "{{ doc('estimated_nights_365d') }}"
      - name: estimated_revenue_365d
        data_type: double
        description: "{{ doc('estimated_revenue_365d') }}"
      - name: unavailable_reason
        data_type: string
        description: "{{ doc('unavailable_reason') }}"

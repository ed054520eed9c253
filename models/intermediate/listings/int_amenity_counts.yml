models:
  - name: int_amenity_counts
    description: >
      The number of listings that name each common amenity. Grain: city, snapshot and amenity.
    data_tests:
      - unique_key: {arguments: {columns: [city, snapshot_date, amenity]}}

unit_tests:
  - name: a_listing_counts_once_for_each_amenity
    description: The 40 amenities need two masks. `x01` and `x33` have the same bit.
    model: int_amenity_counts
    given:
      - input: ref('amenity_phrases')
        format: sql
        rows: |
          select printf('x%02d', range) as amenity, amenity as phrase, true as can_be_rare
          from range(1, 41)
      - input: ref('stg_amenities')
        rows:
          - {city: a, snapshot_date: 2024-01-01, listing_id_text: 1, amenity_list: '["x01", "Shared X01", "x40"]'}
          - {city: a, snapshot_date: 2024-01-01, listing_id_text: 2, amenity_list: '{x01,"x32 and x33"}'}
          - {city: a, snapshot_date: 2024-01-01, listing_id_text: 3, amenity_list: '["x31"]'}
          - {city: a, snapshot_date: 2024-01-01, listing_id_text: null, amenity_list: '["x31"]'}
    expect:
      format: csv
      rows: |
        listings_with_amenity,amenity
        2,x01
        0,x02
        0,x03
        0,x04
        0,x05
        0,x06
        0,x07
        0,x08
        0,x09
        0,x10
        0,x11
        0,x12
        0,x13
        0,x14
        0,x15
        0,x16
        0,x17
        0,x18
        0,x19
        0,x20
        0,x21
        0,x22
        0,x23
        0,x24
        0,x25
        0,x26
        0,x27
        0,x28
        0,x29
        0,x30
        1,x31
        1,x32
        1,x33
        0,x34
        0,x35
        0,x36
        0,x37
        0,x38
        0,x39
        1,x40

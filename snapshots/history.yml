snapshots:
  - name: host_history
    description: >
      Every host version ever built, one row a version and restatement. Rows with no
      `dbt_valid_to` are today's history; the rest were restated by a late, corrected or excluded
      file, or ended by a new one.
    config:
      unique_key: host_key
      strategy: check
      check_cols: [is_superhost, has_profile_photo, is_identity_verified, about_word_count, listing_count, valid_to]
      hard_deletes: invalidate
      meta: {is_per_city: true}
    columns:
      - name: city
    data_tests:
      - unique_key: {arguments: {columns: [city, host_key, dbt_valid_from], is_per_city: true}}

  - name: listing_history
    description: Every listing version ever built, one row a version and restatement, as for `host_history`.
    config:
      unique_key: listing_key
      strategy: check
      check_cols: [host_id, neighbourhood, room_type, property_type, accommodates, bedrooms, valid_to]
      hard_deletes: invalidate
      meta: {is_per_city: true}
    columns:
      - name: city
    data_tests:
      - unique_key: {arguments: {columns: [city, listing_key, dbt_valid_from], is_per_city: true}}

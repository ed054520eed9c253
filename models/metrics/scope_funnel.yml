models:
  - name: scope_funnel
    description: >
      How many listings did each of the host study's scope rules remove? Grain: city, snapshot and
      rule.
    data_tests:
      - unique_key: {arguments: {columns: [city, snapshot_date, step]}}
    columns:
      - name: city
        data_type: string
        description: "{{ doc('city') }}"
      - name: snapshot_date
        data_type: date
        description: "{{ doc('snapshot_date') }}"
      - name: step
        data_type: int
        description: >
          The scope rule's position in the order applied. Step 0 removes every listing of a
          summary-only snapshot.
      - name: rule
        data_type: string
        description: The condition that a listing must meet to stay in the study's scope.
      - name: exclusion_reason
        data_type: string
        description: The code that fct_occupancy gives a listing that this scope rule removes.
      - name: listings_before
        data_type: bigint
        description: The number of listings that passed the earlier scope rules.
      - name: listings_removed
        data_type: bigint
        description: The number of listings that passed the earlier scope rules and fail this one.
      - name: listings_remaining
        data_type: bigint
        description: The number of listings that pass this scope rule and the earlier ones.
      - name: rule_status
        data_type: string
        description: >
          applied; switched_off if a var disables this scope rule; or skipped for the price rule in
          a snapshot that does not report prices.
      - name: is_skipped
        data_type: boolean
        description: >
          True if this scope rule was switched off or skipped, and so removed no listing.
      - name: is_partial
        data_type: boolean
        description: "{{ doc('is_partial') }}"
      - name: unavailable_reason
        data_type: string
        description: "{{ doc('unavailable_reason') }}"

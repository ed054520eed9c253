models:
  - name: snapshot_drift
    description: >
      Sharp changes from a city's previous snapshot in its rows, its median price or how well a
      column is filled. Grain: city, snapshot, column and measure.
    data_tests:
      - unique_key: {arguments: {columns: [city, snapshot_date, column_name, measure]}}
    columns:
      - name: city
        description: "{{ doc('city') }}"
      - name: snapshot_date
        description: "{{ doc('snapshot_date') }}"

models:
  - name: stg_neighbourhoods
    description: >
      Every neighbourhood that a city's lists or boundary files name, with its latest boundary.
      Grain: city and neighbourhood.
    data_tests:
      - unique_key: {arguments: {columns: [city, neighbourhood]}}
    columns:
      - name: city
        description: "{{ doc('city') }}"

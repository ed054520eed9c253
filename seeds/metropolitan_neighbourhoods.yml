seeds:
  - name: metropolitan_neighbourhoods
    description: >
      The neighbourhoods that pass scope rule 3, one row a city and neighbourhood. A city with no
      rows here passes whole. Moreland was renamed Merri-bek, so both are listed.
    config:
      column_types: {city: string, neighbourhood: string}
    data_tests:
      - unique_key: {arguments: {columns: [city, neighbourhood]}}

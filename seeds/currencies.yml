seeds:
  - name: currencies
    description: >
      The currency of each country from a date, one row a place and date. A place can also be a
      city, which then overrides its country, as Hong Kong does.
    config:
      column_types: {place: string, currency: string, valid_from: date}
    data_tests:
      - unique_key: {arguments: {columns: [place, valid_from]}}

models:
  - name: stg_exchange_rates
    description: >
      Units of each currency to the euro: the ECB's rates since 2014, and your own. Grain:
      currency and day.
    data_tests:
      - unique_key: {arguments: {columns: [currency, rate_date]}}
    columns:
      - name: units_per_eur
        description: What one euro buys.

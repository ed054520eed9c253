models:
  - name: forecast_backtest
    description: >
      How wrong has each method been? Each of the last `backtest_months` complete months is forecast
      from 1 to 12 months before. Grain: city and method.
    data_tests:
      - unique_key: {arguments: {columns: [city, forecast_method]}}
    columns:
      - name: city
        data_type: string
        description: "{{ doc('city') }}"
      - name: forecast_method
        data_type: string
        description: >
          `same_month_last_year`, or `seasonal_level`: the last three months' seasonally adjusted
          level times the month's index.
      - name: is_shipped
        data_type: boolean
        description: True for the method with the smaller backtest error in this city.
      - name: first_month
        data_type: date
        description: The first month forecast.
      - name: last_month
        data_type: date
        description: The last month forecast.
      - name: forecasts
        data_type: bigint
        description: Forecasts scored. Both methods are scored on the same ones.
      - name: actual_reviews
        data_type: bigint
        description: The actual counts, summed over the forecasts.
      - name: forecast_reviews
        data_type: double
        description: The forecasts, summed.
      - name: absolute_error
        data_type: double
        description: Their absolute errors, summed.
      - name: intervals
        data_type: bigint
        description: Forecasts that had an 80% interval.
      - name: intervals_hit
        data_type: bigint
        description: Those whose interval held the actual count.
      - name: mean_absolute_error
        data_type: double
        description: Absolute error over forecasts, in reviews a month.
      - name: error_rate
        data_type: double
        description: Absolute error over actual reviews (WAPE).
      - name: bias_rate
        data_type: double
        description: >
          Forecast less actual reviews, over actual reviews. Negative if forecasts ran low.
      - name: coverage_rate
        data_type: double
        description: Intervals hit over intervals. It should be near 0.8.

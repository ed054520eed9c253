packages:
  - package: metaplane/dbt_expectations
    version: 0.10.9
  # Its dependency. With no lock file, dbt wants as many packages listed as are installed.
  - package: godatadriven/dbt_date
    version: [">=0.9.0", "<1.0.0"]

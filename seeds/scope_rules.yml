seeds:
  - name: scope_rules
    description: The scope rules in the order applied, one row a rule, with the reason given to a listing that fails it.
    config:
      column_types: {step: int, exclusion_reason: string, rule: string}
    data_tests:
      - unique_key: {arguments: {columns: [exclusion_reason]}}

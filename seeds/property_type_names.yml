seeds:
  - name: property_type_names
    description: >
      One name for property types that Airbnb has relabelled, one row a label. Labels are in lower
      case and without prefixes such as `Entire`.
    config:
      column_types: {label: string, property_type: string}
    data_tests:
      - unique_key: {arguments: {columns: [label]}}

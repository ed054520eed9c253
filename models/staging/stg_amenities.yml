models:
  - name: stg_amenities
    description: >
      Each listing's amenity list, as text; null if it is empty. Grain: source row of a listings
      file. The view reads bronze, so only dbt can query it: a published file has no bronze.

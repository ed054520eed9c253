seeds:
  - name: complaint_phrases
    description: >
      The English phrases that mark a complaint in a review. Grain: topic and phrase.
    config:
      column_types: {topic: string, phrase: string}
    data_tests:
      - unique_key: {arguments: {columns: [topic, phrase]}}
    columns:
      - name: topic
        description: What the complaint is about. A name with no comma in it.
      - name: phrase
        description: >
          A regular expression in lower case, with no backslashes, matched as whole words. `~`
          stands for a space with any linking or hedging words, so `bed~hard` matches "bed was a
          bit hard".

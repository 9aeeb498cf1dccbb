# The default pipeline and policy stack. A pack's own config.yml overrides it key by key.
language: en

encoder:
  name: sentence_encoder

pipeline:
  - name: builtin_entities
  - name: regex_entities
  - name: lookup_entities
  - name: crf_entities
  - name: synonyms
  - name: intent_classifier
  - name: reader
  - name: repair_cues
  - name: negation
  - name: garbling
  - name: option_matcher

# Asked in order; the first with an opinion decides.
policies:
  - name: rules
  - name: stories
  - name: two_step

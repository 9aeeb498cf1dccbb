# Names come from the knowledge base, whose linker is added by itself, and nothing needs a date.
pipeline:
  - name: intent_classifier
  - name: repair_cues

policies:
  - name: rules
  - name: two_step

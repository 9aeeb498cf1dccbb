recipe: default.v1
assistant_id: workshop
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: CRFEntityExtractor
  - name: KeywordIntentClassifier
  - name: EntitySynonymMapper
  - name: ResponseSelector
    epochs: 40
    random_seed: 1
policies:
  - name: AugmentedMemoizationPolicy
    max_history: 6
  - name: RulePolicy

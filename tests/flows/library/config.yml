# As a Rasa Pro project has it.
pipeline:
  - name: CompactLLMCommandGenerator
    user_input: {max_characters: 200}
policies:
  - name: FlowPolicy
  - name: EnterpriseSearchPolicy

# Model-written. The questions themselves need no examples: these are only for asides.
nlu:
  - intent: start_interview
    examples: |
      - start the interview
      - I'd like to take the interview
      - can I do the questionnaire again
      - let's do the survey
      - ask me the questions
      - I want to take part after all
  - intent: ask_privacy
    examples: |
      - what happens to my answers
      - who will see this
      - is this anonymous
      - do you store my data
      - will you share what I tell you
      - is my information private
      - please delete my data
      - I withdraw my consent
  - intent: ask_length
    examples: |
      - how long will this take
      - how many questions are there
      - are we nearly done
      - how many more questions
      - is this going to take long
      - how much is left
  - intent: ask_medical
    examples: |
      - should I see a doctor about this
      - can you diagnose my rash
      - what medicine should I take for it
      - is this mole dangerous
      - how do I cure my eczema
      - do I need a prescription
  - intent: greet
    examples: |
      - hello
      - hi
      - hey there
      - good morning
      - hi, I'm back
  - intent: goodbye
    examples: |
      - bye
      - ok goodbye
      - see you later
      - bye for now
      - take care
  - intent: thank
    examples: |
      - thanks
      - thank you so much
      - that was helpful, thanks
      - cheers
      - many thanks for the tips

additional_languages: [es]

# Spanish shares the English encoder, which spares a 470 MB download. Without these lines it gets
# the multilingual one, and the reader.
encoder:
  model: sentence-transformers/all-MiniLM-L6-v2

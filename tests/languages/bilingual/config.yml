language: en
additional_languages: [es]

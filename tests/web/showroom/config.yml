pipeline: [{name: synonyms}]
policies: [{name: rules}]

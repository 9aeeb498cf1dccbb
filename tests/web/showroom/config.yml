pipeline: []
policies: [{name: rules}]

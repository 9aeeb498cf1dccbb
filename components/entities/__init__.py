"""Components that find entities, and the phrase matcher and merging rules that they share."""

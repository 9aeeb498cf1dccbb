# With no pipeline and no policies, each server uses its defaults.
recipe: default.v1
assistant_id: speed
language: en

CONFIG = "pipeline:\n- {name: spacy_entities, model: '%s', dimensions: [PERSON]}"


def test_a_pipeline_on_disk(finder, tmp_path):
    import spacy

    nlp = spacy.blank("en")
    patterns = [{"label": "PERSON", "pattern": "Ada Lovelace"}, {"label": "GPE", "pattern": "Oslo"}]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.to_disk(tmp_path)
    [person] = finder("entities: [PERSON]", config=CONFIG % tmp_path)("🎉 pay Ada Lovelace in Oslo")
    assert (person.entity, person.value, person.start) == ("PERSON", "Ada Lovelace", 6)


def test_a_missing_model_is_explained(finder, caplog):
    find = finder("entities: [PERSON]", config=CONFIG % "xx_absent_sm")
    assert find("pay Ada") == ()
    assert caplog.text.count("PERSON") == 1
    assert "spacy download xx_absent_sm" in caplog.text

import pytest


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("not [tomorrow](date), on [Friday](date)", ["tomorrow"]),
        ("[Friday](date) instead of [tomorrow](date)", ["tomorrow"]),
        ("not [tea](drink) but [coffee](drink)", ["tea"]),
        ("anything but [tea](drink)", ["tea"]),
        ("I don't want any [olives](topping) or [ham](topping)", ["olives", "ham"]),
        ("no [olives](topping)", ["olives"]),
        ("swap the [tea](drink) for [coffee](drink)", ["tea"]),
        ("[Friday](date) doesn't work for me", ["Friday"]),
        ("no, [tea](drink)", []),
        ("no from [Oak St](stop)", []),
        ("no [Oak St](stop)", []),
        ("why not [Friday](date)", []),
        ("not before [9](number)", []),
        ("from [Forget Me Not](stop) to [Oak St](stop)", []),
        ("my [printer](device) doesn't work", []),
    ],
)
def test_negated_values(shop, text, negated):
    assert [entity.value for entity in shop(text).entities if entity.negated] == negated


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("I don't want to cancel", "cancel_order"),
        ("do not reset my password", "reset"),
        ("no, please dont reset my password thanks", "reset"),
        ("no need to book a table", "book"),
    ],
)
def test_a_refused_intent(shop, text, intent):
    parse = shop(text)
    assert (parse.intent.name, parse.negated) == (intent, True)


@pytest.mark.parametrize(
    "text",
    [
        "I can't log in",
        "my email isn't working",
        "I don't remember my password",
        "dont know my password",
        "I don't want that",
        "I don't want [olives](topping)",
        "I don't want to queue, book a table",
        "I don't want my order any more",
        "I don't need the delivery please cancel it",
        "I wouldn't mind a table tonight",
    ],
)
def test_a_request_put_negatively_is_not_refused(shop, text):
    assert not shop(text).negated

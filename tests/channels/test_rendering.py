from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.agent.channels.rendering import as_text, bubbles, split, utf16_length, with_buttons
from duologue.agent.core.messages import Reply


def spelled(*replies):
    return [bubble.text for bubble in as_text(bubbles(replies), 1000)]


def titled(*titles):
    return tuple({"title": title, "payload": "/pick"} for title in titles)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.text("ab .\n😀\u0301\u200d語。", max_size=120), st.integers(2, 30))
def test_splitting_loses_only_white_space_and_keeps_to_the_limit(text, limit):
    pieces = split(text, limit)
    assert all(0 < utf16_length(piece) <= limit for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_cut_falls_at_the_largest_break_within_reach():
    assert split("One two three.\n\nFour. Five six", 24) == ["One two three.", "Four. Five six"]
    assert split("One two three. Four five six", 24) == ["One two three.", "Four five six"]
    assert split("one two three four", 15) == ["one two three", "four"]
    assert split("👩‍👩‍👧" * 2, 12) == ["👩‍👩‍👧"] * 2


def test_buttons_are_numbered_through_the_whole_turn():
    first, second = Reply("Drink?", titled("Tea", "Milk")), Reply("Or:", titled("Nothing"))
    assert spelled(first, second) == ["Drink?\n1. Tea\n2. Milk\n\nOr:\n3. Nothing"]


def test_buttons_that_are_numbers_get_no_other_number():
    assert spelled(Reply("How many?", titled("2", "4"))) == ["How many?\n- 2\n- 4"]


def test_a_widget_is_left_to_the_text_beside_it():
    widget = {"widget": "map", "text": "A map", "stops": [{"name": "Mill Lane"}, {"name": "Quay"}]}
    assert bubbles([Reply("Two stops.", custom=widget)], ["text"]) == bubbles([Reply("Two stops.")])
    assert spelled(Reply(custom=widget)) == ["A map\nname: Mill Lane\nname: Quay"]


def test_images_cards_and_attachments_are_spelled_out():
    card = {"title": "Soup", "subtitle": "Hot", "buttons": [{"title": "More", "url": "http://s"}]}
    reply = Reply("Look", image="http://i", elements=(card,), attachment="http://a")
    assert spelled(reply) == ["Look\n\nhttp://i\n\nSoup\nHot\n- More: http://s\n\nhttp://a"]


def test_native_buttons_go_under_the_last_piece_and_overflow_into_more_messages():
    fitted = with_buttons(bubbles([Reply("one two", titled(*"abc"))]), limit=4, most_buttons=2)
    assert [(b.text, len(b.buttons)) for b in fitted] == [("one", 0), ("two", 2), ("…", 1)]


def test_nothing_empty_or_unencodable_is_sent():
    assert spelled(Reply(" \n"), Reply(custom={}, image="")) == []
    assert spelled(Reply("a\ud800\0b")) == ["a\ufffd\ufffdb"]

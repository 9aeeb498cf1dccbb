import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duologue.agent.core.messages import Entity
from duologue.agent.core.words import key, words
from duologue.components.text.negation import NegationScope
from duologue.components.text.plain import WordReader
from duologue.components.text.spelling import Speller, slips
from duologue.components.text.wording import text_wording

ENGLISH = text_wording("en")
READER, SCOPE = WordReader(ENGLISH.spellings), NegationScope(ENGLISH)


def test_clitics_stay_with_their_words_and_unspaced_scripts_are_split():
    assert key("Don’t go to St John's, l'Hôpital or 東京") == (
        "dont go to st johns l hopital or 東 京"
    )
    assert [word.folded for word in words("O'Brien, 東京", as_spaced=True)] == ["obrien", "東京"]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(["not", "only", "but", ",", "'", "s"])).map(" ".join))
def test_words_lie_in_order_and_any_text_has_scopes(text):
    for found in (words(text), words(text, as_spaced=True)):
        edges = [edge for word in found for edge in (word.start, word.end)]
        assert edges == sorted(edges)
    assert all(scope.line in READER.read(text).line for scope in SCOPE.reached(READER.read(text)))


@pytest.mark.parametrize(
    ("typed", "target", "mended"),
    [
        ("fom", "from", True),
        ("tomorow", "tomorrow", True),
        ("form", "from", False),
        ("mourning", "morning", False),
        ("marta", "martha", False),
        ("austria", "australia", False),
    ],
)
def test_no_real_word_or_name_is_respelt(tmp_path, typed, target, mended):
    Speller.write(tmp_path, [target], "en", ())
    assert bool(slips(typed, [target])) == bool(Speller(tmp_path).respellings(typed)) == mended


@pytest.mark.parametrize(
    ("text", "near", "far"),
    [
        ("not tea, coffee", ["tea"], ["tea"]),
        ("no tea, milk or coffee", ["tea", "milk", "coffee"], ["tea", "milk", "coffee"]),
        ("I don't often drink tea but love milk", [], ["tea"]),
        ("I can't live without coffee", [], []),
    ],
)
def test_what_a_negation_reaches(text, near, far):
    drinks = [Entity("drink", m[0], *m.span()) for m in re.finditer("tea|milk|coffee", text)]
    for expected, is_far in ((near, False), (far, True)):
        marked = SCOPE.mark(READER.read(text), drinks, far=is_far)
        assert [drink.value for drink in marked if drink.negated] == expected

import json
from random import Random

import pytest

from duologue.agent.core.errors import DuologueError
from duologue.components.skills.search.pages import Page, passages_of, read_pages

BEES = {
    "title": "Bees",
    "text": "Bees pollinate flowers and live in hives.",
    "url": "https://b.test",
}
GARDEN = {
    "config.yml": "pipeline: []\npolicies: [{name: rules}]",
    "domain.yml": "search: {pages: [pages]}\nresponses: {utter_default: [{text: No idea.}]}",
    "pages/tomatoes.md": """
        # Tomatoes

        Tomatoes are **tender** plants that need sun and a stake.

        ## Watering

        Water them deeply twice a week, and never on the leaves. Keep {curly} <b>notes</b>.

        ## In winter

        Frost kills them, so start again from seed.
        """,
    "pages/insects.jsonl": json.dumps(BEES),
    "pages/shrubs.csv": "Title;Aliases;Text\nRhododendron;azalea;It needs acid soil and shade.\n",
}


@pytest.fixture(scope="module")
def garden(write_pack, load_agent):
    return load_agent(write_pack(GARDEN))


@pytest.fixture
def gardener(garden, chat_with):
    return chat_with(garden)


def test_a_passage_is_quoted_with_its_source(gardener, widget_of):
    assert BEES["text"] in gardener.say("where do bees live?")
    assert widget_of(gardener)["source"] == {"title": "Bees", "url": BEES["url"]}


@pytest.mark.parametrize(
    "text",
    [
        "azalea",
        "rodadendrun",
        "so we moved last spring and theres this big rhododendrum by the gate that my aunt says "
        "is sulking, and i have no idea what sort of ground it likes",
    ],
)
def test_aliases_misspellings_and_rambling_find_the_page(gardener, text):
    assert "acid soil" in gardener.say(text)


def test_follow_ups_stay_on_the_page(gardener):
    assert "Tomatoes are tender plants" in gardener.say("tomatoes")
    assert "Keep {curly} notes." in gardener.say("tell me more")
    assert "Frost kills them" in gardener.say("what about in winter?")
    assert gardener.say("tell me more") == "My page on Tomatoes says nothing more about that."


def test_no_page_is_quoted_when_none_fits(gardener):
    assert gardener.say("how do I renew my passport") == "No idea."


def test_a_follow_up_keeps_its_widget(chat, widget_of):
    chat.say("side effects of metformin")
    assert "Your doctor sets the dose" in chat.say("how much should I take")
    chat.say("tell me more")
    assert widget_of(chat)["widget"] == "drug_information"


def test_an_unlisted_medicine_gets_no_page_about_a_similar_one(chat):
    assert "I don't have a page on that" in chat.say("side effects of naproxen")
    assert "Source: Anxiety" in chat.say("I feel anxious all the time")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"title": "A", "text": "a"}\n{"text": "b"}', r"a.jsonl:2: error: title"),
        ("a.csv", "name,body\nA,a", r"a.csv.*title"),
        ("a.md", "---\nlevel: 9\n---\ntext", r"a.md:1: error: the front matter"),
    ],
)
def test_a_bad_page_is_refused_with_its_place(tmp_path, name, text, message):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(DuologueError, match=message):
        read_pages(tmp_path / name)


def test_missing_pages_are_refused(load_agent, tmp_path):
    with pytest.raises(DuologueError, match="there are no pages here"):
        load_agent("health_search", settings={"pages": str(tmp_path)})


def test_passages_hold_every_word_once_and_in_order():
    random = Random(0)
    joints = [" "] * 12 + [". ", "? ", ", ", "\n", "\n\n", "\n\n- ", "\r\n", " **", "** "]
    for _ in range(100):
        words = [f"W{n}" for n in range(random.randrange(1, 600))]
        page = Page(title="T", text="".join(word + random.choice(joints) for word in words))
        passages = [passage.text for passage in passages_of(page)]
        assert [w.strip(".?,*") for w in " ".join(passages).split() if "W" in w] == words
        assert max(map(len, passages)) < 2000

from duologue.agent.core.data import Dialogue, LoggedTurn
from duologue.agent.core.logged import lessons_from_dialogue, situation_after
from duologue.agent.core.messages import Entity

TURNS = (
    LoggedTurn("agent", "Where to?", "ask"),
    LoggedTurn("user", "to the", intent="inform"),
    LoggedTurn("user", "docks", intent="inform", entities=(Entity("stop", "x", confidence=0.4),)),
    LoggedTurn("agent", "The docks?", "confirm"),
    LoggedTurn("user", "docks", intent="affirm", entities=(Entity("stop", "x"),)),
    LoggedTurn("agent", "find: docks", "query"),
    LoggedTurn("system", "no buses"),
    LoggedTurn("agent", "Sorry.", "apologise"),
    LoggedTurn("agent", "Anything else?", "offer"),
)


def test_each_lesson_is_what_a_live_conversation_would_see(school):
    lessons = lessons_from_dialogue(Dialogue("call", TURNS), school.encode, 0.7)
    places = [place for place, turn in enumerate(TURNS) if turn.action]
    for lesson, place in zip(lessons, places, strict=True):
        assert lesson.action == TURNS[place].action
        assert vars(lesson.situation) == vars(situation_after(TURNS[:place], school.encode, 0.7))


def test_the_register_and_texts_follow_the_turns(school):
    unsure, sure, last = (situation_after(TURNS[:n], school.encode, 0.7) for n in (3, 5, 8))
    assert (unsure.text, unsure.earlier) == ("to the docks", ("", "Where to?"))
    assert (unsure.register["slot:stop"], sure.register["slot:stop"]) == (2, 1)
    assert "intent:affirm" in sure.register
    assert "intent:inform" not in sure.register
    assert (last.text, last.history) == ("no buses", ("ask", "confirm", "query", "apologise"))

"""Yes and no are heard once, as a parse's cues. Whatever needs them asks here."""

from duologue.agent.core.messages import Parse


def yes_or_no(parse: Parse, *, whole: bool = False) -> bool | None:
    """None if the message says neither. With `whole`, also if it says more than that."""
    cue = parse.cue("affirm", "deny")
    return cue.name == "affirm" if cue and (cue.whole or not whole) else None

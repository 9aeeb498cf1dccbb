"""For the frozen dataclasses of which a turn makes dozens of copies."""

from typing import Any, Self


class Frozen:
    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, in a tenth of its time."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

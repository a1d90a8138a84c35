"""The settings of a running program, which the players can change as they play."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from gm.core.fault import Fault
from gm.ui.settings import file
from gm.ui.settings.values import Settings


@dataclass
class Preferences:
    now: Settings = field(default_factory=Settings)
    faults: Sequence[str] = ()
    """What was wrong with the file."""
    first_launch: bool = False

    def change(self, **changes: Any) -> str | None:
        """Takes effect whether or not it can be stored. If it cannot, returns the reason."""
        values = asdict(self.now)
        file.merge(values, changes)
        self.now, self.first_launch = Settings(**values), False
        try:
            file.remember(**changes)
        except Fault as fault:
            return str(fault)
        return None

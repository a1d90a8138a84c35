"""What the players have chosen, kept in a TOML file that may be edited by hand."""

from gm.ui.settings.file import load, path, remember
from gm.ui.settings.preferences import Preferences
from gm.ui.settings.values import Settings

__all__ = ["Preferences", "Settings", "load", "path", "remember"]

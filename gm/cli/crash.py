"""Keeps a bug's traceback off the screen, where it could spoil the story, and in a file."""

import traceback

from platformdirs import user_log_path


def report(error: Exception) -> str:
    message = "whodunit: something went wrong. Your game is saved: `whodunit resume` carries on."
    log = user_log_path("whodunit", appauthor=False) / "last-crash.txt"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text("".join(traceback.format_exception(error)), "utf-8", "replace")
    except OSError:
        return f"{message} The cause was a {type(error).__name__}."
    return f"{message} If you report it, attach {log}."

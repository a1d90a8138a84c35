"""One file of a scenario: its data, and the line on which each part of it stands."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
from ruamel.yaml import YAML, MappingNode, Node, SequenceNode
from ruamel.yaml.error import YAMLError

from gm.core.fault import Fault
from gm.core.text import printable

Where: TypeAlias = tuple[str | int, ...]
T = TypeVar("T")

MOST_VALUES = 200_000
"""Aliases can make a small file unfold without end."""


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
        return printable(data.decode("utf-8-sig").replace("\r\n", "\n").replace("\t", " "))
    except FileNotFoundError:
        raise Fault(f"{path}: this file is missing. See docs/scenarios.md.") from None
    except OSError as error:
        raise Fault(f"{path}: cannot be read ({error.strerror}).") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Fault(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None


def did_you_mean(wrong: str, known: Iterable[str]) -> str:
    close = get_close_matches(wrong, list(known), 1)
    return f'; did you mean "{close[0]}"?' if close else "."


@dataclass
class Source:
    path: Path
    lines: dict[Where, int] = field(default_factory=dict)

    def load(self, shape: type[T]) -> T:
        """Every value is read as text, and only the shape makes a number of it: `no` stays "no"."""
        try:
            return msgspec.convert(self._data, shape, strict=False)
        except YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = getattr(error, "problem", None) or "it cannot be read"
            line = mark.line + 1 if mark else 1
            raise Fault(f"{self.path}:{line}: this is not valid YAML: {problem}.") from None
        except RecursionError:
            raise Fault(self.fault((), "this is nested without end. Remove the alias.")) from None
        except msgspec.ValidationError as error:
            raise Fault(self._explained(str(error))) from None

    def fault(self, where: Where, message: str) -> str:
        while where and where not in self.lines:
            where = where[:-1]
        return f"{self.path}:{self.lines.get(where, 1)}: {message}"

    @cached_property
    def _data(self) -> Any:
        node = YAML(typ="safe").compose(read_text(self.path))
        return self._plain(node, ()) if node else {}

    def _plain(self, node: Node, where: Where) -> Any:
        self.lines.setdefault(where, node.start_mark.line + 1)
        if len(self.lines) > MOST_VALUES:
            raise Fault(self.fault((), "this unfolds to too many values. Use fewer aliases."))
        if isinstance(node, SequenceNode):
            return [self._plain(item, (*where, n)) for n, item in enumerate(node.value)]
        if not isinstance(node, MappingNode):
            return printable(node.value).strip()
        mapping = {}
        for key, value in node.value:
            name = str(key.value)
            self.lines[*where, name] = key.start_mark.line + 1
            if name in mapping:
                raise Fault(self.fault((*where, name), f'"{name}" is given twice. Remove one.'))
            mapping[name] = self._plain(value, (*where, name))
        return mapping

    def _explained(self, complaint: str) -> str:
        message, _, path = complaint.partition(" - at `$")
        steps = re.findall(r"\.(\w+)|\[(\d+)\]", path)
        where = tuple(name or int(index) for name, index in steps)
        if where == ("format",):
            message = "this format is not one that I know. Upgrade Whodunit, or write format: 1"
        elif found := re.search(r"unknown field `(.*)`", message):
            where, message = (*where, found[1]), f'"{found[1]}" is not a known key'
        elif found := re.search(r"missing required field `(.*)`", message):
            message = f'"{found[1]}" is missing'
        elif "matching regex" in message:
            message = "an id is lower-case words joined by hyphens"
        else:
            names = [step for step in where if isinstance(step, str)]
            message = f'"{names[-1]}": {message}' if names else message
        return self.fault(where, f"{message}. See docs/scenarios.md.")

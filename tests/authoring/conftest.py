import shutil

import pytest

from tests.kit import TEAPOT


@pytest.fixture
def original():
    return TEAPOT


@pytest.fixture
def edited(original, tmp_path):
    """Changes a copy of the scenario. Returns its folder, and the change's file and line."""
    folder = shutil.copytree(original, tmp_path / original.name)

    def edit(name, old, new):
        (path,) = folder.glob(f"{name}*")
        text = path.read_text()
        path.write_text(text.replace(old, new, 1))
        return folder, f"{path.name}:{text[: text.index(old)].count(chr(10)) + 1}:"

    return edit

import os

import pytest

from rulewright import RulewrightError
from rulewright.frontends.web.library import Library, NotFound, Recipe
from rulewright.frontends.web.saving import MOST_EDITED_BYTES, ChangedOnDisk, open_file, save


@pytest.fixture
def library(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "folder" / "mine.yaml").write_text("title: Old\n")
    (tmp_path / "outside.yaml").write_text("title: Outside\n")
    return Library(tmp_path / "folder", writable=True)


def everything(library):
    return {path: path.read_bytes() for path in library.folder.parent.rglob("*") if path.is_file()}


def test_a_file_can_be_saved_again_and_again(library):
    version = save(library, "año.yaml", "title: Año\n", None)
    save(library, "año.yaml", "title: Daño\n", version)
    assert (library.folder / "año.yaml").read_bytes() == "title: Daño\n".encode()


def test_a_file_that_was_deleted_is_written_again_and_a_yml_file_is_saved(library):
    opened = open_file(library, "mine.yaml")
    (library.folder / "mine.yaml").unlink()
    save(library, "mine.yaml", "title: Mine\n", opened.version)
    save(library, "short.yml", "title: Short\n", None)
    assert (library.folder / "mine.yaml").read_text() == "title: Mine\n"
    assert (library.folder / "short.yml").read_text() == "title: Short\n"


def test_a_file_that_changed_on_disk_is_left_alone(library):
    opened = open_file(library, "mine.yaml")
    (library.folder / "mine.yaml").write_text("title: New\n")
    before = everything(library)
    with pytest.raises(ChangedOnDisk, match="since you opened it"):
        save(library, "mine.yaml", "title: Mine\n", opened.version)
    assert everything(library) == before


@pytest.mark.parametrize(
    "name",
    [
        "mine.yaml",
        "../new.yaml",
        "..\\new.yaml",
        "ABSOLUTE",
        "new.py",
        ".hidden.yaml",
        "",
        "a\0.yaml",
        "up/new.yaml",
        "out.yaml",
        "script.yaml",
        "nowhere/new.yaml",
        "x" * 300 + ".yaml",
    ],
)
def test_a_new_file_is_yaml_inside_the_folder_and_replaces_nothing(library, tmp_path, name):
    (library.folder / "up").symlink_to(tmp_path)
    (library.folder / "out.yaml").symlink_to(tmp_path / "absent.yaml")
    (library.folder / "script.yaml").symlink_to(library.folder / "script.py")
    before = everything(library)
    with pytest.raises(RulewrightError):
        save(library, name.replace("ABSOLUTE", str(tmp_path / "new.yaml")), "title: Mine\n", None)
    assert everything(library) == before


@pytest.mark.parametrize("name", ["../outside.yaml", "link.yaml"])
def test_a_file_outside_the_folder_is_not_opened(library, tmp_path, name):
    (library.folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    with pytest.raises(RulewrightError, match="your folder"):
        open_file(library, name)


def test_a_read_only_server_saves_nothing(library):
    with pytest.raises(RulewrightError, match="read-only"):
        save(Library(library.folder), "new.yaml", "title: Mine\n", None)
    assert library.own() == ["mine.yaml"]


def test_a_write_that_fails_leaves_the_old_file_and_no_other(library, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    opened, before = open_file(library, "mine.yaml"), everything(library)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RulewrightError, match="no space left"):
        save(library, "mine.yaml", "title: Mine\n", opened.version)
    assert everything(library) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_windows_opens_and_keeps_its_line_ends_and_mode(library, encoding):
    path = library.folder / "mine.yaml"
    path.write_bytes("title: Daño\r\n".encode(encoding))
    path.chmod(0o640)
    mode, opened = path.stat().st_mode, open_file(library, "mine.yaml")
    assert opened.text == "title: Daño\n"
    save(library, "mine.yaml", opened.text, opened.version)
    assert (path.read_bytes(), path.stat().st_mode) == ("title: Daño\r\n".encode(), mode)


@pytest.mark.parametrize(
    ("content", "told"),
    [("title: Daño".encode("latin-1"), "UTF-8"), (b"#" * (MOST_EDITED_BYTES + 1), "limit")],
    ids=["latin", "long"],
)
def test_a_file_that_saving_would_damage_is_not_opened(library, content, told):
    (library.folder / "mine.yaml").write_bytes(content)
    with pytest.raises(RulewrightError, match=told):
        open_file(library, "mine.yaml")


def test_with_no_folder_a_path_is_not_a_ruleset(library, tmp_path):
    with pytest.raises(NotFound):
        Library(None).load(Recipe("sombra", (str(tmp_path / "outside.yaml"),)))

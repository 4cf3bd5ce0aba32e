"""`monster-block lesson`, and what lessons add to a site. The reader's own cases are in Vitest."""

import io
import json
import shutil

import pytest
from fontTools.ttLib import TTFont

from pipeline.games.wizard_battle.lessons import add_lesson, add_lessons
from pipeline.site.output import Output
from pipeline.support.errors import InputError
from pipeline.support.files import read_files

ROWS = [f'{count},我有{count}只鹦鹉。,"Look, I have {count} parrots."' for count in range(2, 14)]


@pytest.fixture
def folder(project):
    return project.assets_dir / "wizard-battle" / "lessons"


def sheet(path, rows):
    path.write_bytes("\r\n".join(["宠物,,", "序号,中文,英文", *rows]).encode("gbk"))
    return path


def test_the_command_adds_a_sheet_and_names_the_rows_that_it_leaves_out(cli, project, folder, tmp_path):
    file = sheet(tmp_path / "Unit 3.csv", [*ROWS, "14,再见,"])
    done = cli("lesson", file, "--project", project.root)
    assert (done.returncode, done.stderr) == (0, "Warning: Unit 3.csv: Row 15: The English is missing.\n")
    lesson = json.loads((folder / "unit-3.json").read_bytes())
    assert (lesson["format"], lesson["title"], len(lesson["sentences"])) == (1, "宠物", 12)
    assert lesson["sentences"][0] == {
        "english": "Look, I have 2 parrots.",
        "chinese": "我有2只鹦鹉。",
        "alternatives": [],
    }


def test_a_refused_lesson_changes_nothing(project, folder, tmp_path):
    whole, before = sheet(tmp_path / "whole.csv", ROWS), read_files(folder)
    for file, lesson_id, message in [
        (sheet(tmp_path / "short.csv", [*ROWS[:9], "1,再见,"]), None, r"has 9\.\nRow 12: .*\nAdd 3 more\."),
        (tmp_path / "absent.csv", None, "no such file"),
        (whole, "../up", "cannot be an id"),
        (whole, "level-1-hello", "--replace"),
    ]:
        with pytest.raises(InputError, match=message):
            add_lesson(project, file, lesson_id, overwrite=False)
    assert read_files(folder) == before
    assert (
        add_lesson(project, whole, "level-1-hello", overwrite=True).path.read_bytes()
        != before["level-1-hello.json"]
    )


def test_a_site_has_the_projects_lessons_first_and_fonts_for_any_common_hanzi(project, folder):
    shutil.rmtree(folder)
    folder.mkdir()
    sheet(folder / "pets.csv", [*ROWS, "14,再见,"])
    (folder / "notes.docx").touch()
    output = Output()
    data = add_lessons(project, output)
    assert [(each["id"], each.get("author")) for each in data["lessons"][:2]] == [
        ("pets", None),
        ("level-1-hello", "model"),
    ]
    assert [warning.split()[0] for warning in project.warnings()] == ["lessons/notes.docx", "pets.csv:"]

    def drawn(file):
        return set(map(chr, TTFont(io.BytesIO(output.files[file["address"]])).getBestCmap()))

    assets = data["lessonAssets"]
    chinese = {letter for each in data["lessons"] for one in each["sentences"] for letter in one["chinese"]}
    assert {letter for letter in chinese if not letter.isascii()} <= set().union(*map(drawn, assets["fonts"]))
    listing = output.files[assets["scripts"]["hanzi"]].decode()
    slices, _ = json.JSONDecoder().raw_decode(listing, listing.index("["))
    gb2312 = bytes(byte for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFA) for byte in (row, cell))
    assert set(gb2312.decode("gb2312")) <= {letter for each in slices for letter in each["letters"]}
    assert "饕" in drawn(next(each for each in slices if "饕" in each["letters"]))

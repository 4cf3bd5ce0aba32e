"""Where a character's report is kept. It claims to show the file that ships, so it goes if that changes."""

import base64
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline.cast.character import Character
from pipeline.project import Project


@dataclass(frozen=True)
class Report:
    page: str
    sheet: bytes


def report_path(project: Project, character_id: str) -> Path:
    return project.reports_dir / f"{character_id}.html"


def sheet_path(project: Project, character_id: str) -> Path:
    return project.reports_dir / f"{character_id}.png"


def delete_report(project: Project, character_id: str) -> None:
    report_path(project, character_id).unlink(missing_ok=True)
    sheet_path(project, character_id).unlink(missing_ok=True)


def delete_outdated_report(project: Project, character: Character[Any]) -> None:
    path = report_path(project, character.id)
    if path.is_file() and base64.b64encode(character.model.read_bytes()) not in path.read_bytes():
        delete_report(project, character.id)

"""A replay must reach the same state in every JavaScript engine. Chromium's turn is in tests/browser."""

import json
import shutil
import subprocess

import pytest

from pipeline.games.monster_block.sim import sim_script
from tests.replays import recorded_rounds


@pytest.mark.parametrize(
    ("shell", "package"), [("js102", "libmozjs-102-dev"), ("jsc", "libjavascriptcoregtk-4.0-bin")]
)
def test_replays_reach_the_states_that_node_does(default_project, tmp_path, shell, package):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed; Debian has it in {package}")
    requests, hashes = recorded_rounds(default_project)
    call = f"print(JSON.stringify({json.dumps(requests)}.map(simJobs.replayHash)))"
    (tmp_path / "replay.js").write_text(
        f"{sim_script().read_text(encoding='utf-8')};\n{call}", encoding="utf-8"
    )
    assert json.loads(subprocess.check_output([shell, tmp_path / "replay.js"])) == hashes

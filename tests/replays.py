from pipeline.prepare import prepare_character
from pipeline.sim import run_sim
from pipeline.site.data import game_tuning


def recorded_rounds(project):
    """Requests for the sim's replayHash job, and the hashes that those rounds reached in Node."""
    monsters = [
        {"id": name, "footprint": prepare_character(project, name).footprint} for name in project.roster()
    ]
    monsters.append({"id": "long", "footprint": [(-2, -4), (2, -4), (2.3, 2), (-1.5, 2.5)]})
    settings = [
        {"block": block, "monster": monster} for monster in monsters for block in ("2026-12-25", "街区", "7")
    ]
    rounds = run_sim("recordBot", project.tuning, settings)
    assert len({played["hash"] for played in rounds}) == len(settings)
    tuning = game_tuning(project.tuning)
    requests = [
        {**setting, "tuning": tuning, "replay": played["replay"]}
        for setting, played in zip(settings, rounds, strict=True)
    ]
    return requests, [played["hash"] for played in rounds]

from pipeline.games.monster_block.profile import load_monster
from pipeline.games.monster_block.sim import run_sim
from pipeline.games.monster_block.tuning import game_tuning, read_tuning


def recorded_rounds(project):
    """Requests for the sim's replayHash job, and the hashes that those rounds reached in Node."""
    monsters = [
        {"id": name, "footprint": load_monster(project, name).details.footprint} for name in project.roster()
    ]
    monsters.append({"id": "long", "footprint": [(-2, -4), (2, -4), (2.3, 2), (-1.5, 2.5)]})
    settings = [
        {"block": block, "monster": monster} for monster in monsters for block in ("2026-12-25", "街区", "7")
    ]
    rounds = run_sim("recordBot", read_tuning(project), settings)
    assert len({played["hash"] for played in rounds}) == len(settings)
    tuning = game_tuning(read_tuning(project))
    requests = [
        {**setting, "tuning": tuning, "replay": played["replay"]}
        for setting, played in zip(settings, rounds, strict=True)
    ]
    return requests, [played["hash"] for played in rounds]

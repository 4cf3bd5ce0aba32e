"""The pastel behind each thing. The names are the palette's."""

_TINTS = {
    "rarities": {
        "common": "mint",
        "uncommon": "teal",
        "rare": "sky",
        "epic": "lilac",
        "legendary": "peach",
        "mythic": "lemon",
    },
    "resources": {"meat": "pink", "plants": "mint", "wood": "peach", "stone": "sky"},
    "trades": {
        "explorer": "lemon",
        "hunter": "pink",
        "gatherer": "mint",
        "woodcutter": "peach",
        "miner": "sky",
        "researcher": "lilac",
        "builder": "sand",
        "breeder": "teal",
    },
    "branches": {"build": "peach", "living": "mint", "explore": "sky", "defend": "pink"},
    "buildings": {
        "meat-store": "pink",
        "plants-store": "mint",
        "wood-store": "peach",
        "stone-store": "sky",
        "pens": "teal",
        "sages": "lilac",
        "outpost": "lemon",
    },
}


def tint(kind: str, name: str) -> str:
    """Sand, for what a designer has added."""
    return _TINTS[kind].get(name, "sand")

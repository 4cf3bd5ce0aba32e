"""Line icons, on a grid of 24, in the colour of the text around them."""

from functools import cache

from markupsafe import Markup


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_PATHS = {
    "home": "M3 12 12 3l9 9M5 10.5V20h5v-5a2 2 0 0 1 4 0v5h5v-9.5",
    "map": "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
    "compass": _circle(12, 12, 9) + "M15.5 8.5l-2 5-5 2 2-5z",
    "paw": "M12 12c-3 0-6 4-6 6.5S10 20 12 20s6 1 6-1.5S15 12 12 12z"
    + "".join(_circle(x, y, 1.6) for x, y in ((4, 11), (9, 5.5), (15, 5.5), (20, 11))),
    "people": _circle(9, 8, 3.5) + "M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 15q3 1.5 3 5",
    "clock": _circle(12, 12, 9) + "M12 7v5l3 2",
    "warning": "M12 3.5 2.5 20h19zM12 10v4M12 17v.1",
    "lock": "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11",
    "heart": "M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3-2 6-9 11z",
    "male": _circle(10, 14, 6) + "M14.5 9.5 20 4M15 4h5v5",
    "female": _circle(12, 9, 6) + "M12 15v7M9 19h6",
    "check": "m5 12.5 5 5 9-11",
    "close": "M6 6l12 12M18 6 6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "back": "m15 5-7 7 7 7",
    "forward": "m9 5 7 7-7 7",
    "down": "m6 9 6 6 6-6",
}


@cache
def icon(name: str) -> Markup:
    return Markup(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{_PATHS[name]}"/></svg>'
    )

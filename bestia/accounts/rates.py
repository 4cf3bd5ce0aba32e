"""The limits that an operator may set. The settings import this, so it imports no model."""

import os
import re
from collections.abc import Mapping

from pipeline.support.errors import InputError

# Tries, and within how many minutes. Those by address leave room for a school behind one.
DEFAULT_RATES = {
    "SIGN_INS": (10, 15),
    "SIGN_INS_BY_ADDRESS": (300, 15),
    "SIGN_INS_BY_ACCOUNT": (100, 15),
    "SIGN_UPS": (300, 60),
    "MAILS": (5, 60),
    "RESETS": (40, 60),
}


def read_rates(environ: Mapping[str, str] = os.environ) -> dict[str, tuple[int, int] | None]:
    rates: dict[str, tuple[int, int] | None] = dict(DEFAULT_RATES)
    for limit, (most, minutes) in DEFAULT_RATES.items():
        variable = f"BESTIA_LIMIT_{limit}"
        given = environ.get(variable, "").strip().lower()
        if found := re.fullmatch(r"([1-9][0-9]{0,8}) */ *([1-9][0-9]{0,5})", given):
            rates[limit] = (int(found[1]), int(found[2]))
        elif given == "off":
            rates[limit] = None
        elif given:
            remedy = f"Write tries/minutes, as in {most}/{minutes}, or off."
            raise InputError(variable, f"{given} cannot be used.", remedy)
    return rates

"""Each report, told in a line or two."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from bestia.display.environment import url
from bestia.display.names import amounts, counted, in_sentence, named, written
from bestia.display.strings import t
from bestia.display.tints import tint
from bestia.rules.reference import Rules
from bestia.rules.scale import Species
from bestia.rules.state import ReportKind

_Values = dict[str, Any]
_SEXES_TOLD = 3


@dataclass(frozen=True)
class Told:
    title: str
    text: str
    picture: str
    tint: str
    link: str


def tell(rules: Rules, kind: ReportKind, values: _Values) -> Told:
    return TELLERS[kind](rules, values)


def _expedition(rules: Rules, values: _Values) -> Told:
    meetings = sorted(values["meetings"], key=lambda each: -rules.species[each["species"]].attack)
    tamed = [each for each in meetings if each["outcome"] == "tamed"]
    wild = [each for each in meetings if each["outcome"] != "tamed"]
    attackers = [each for each in wild if each["outcome"] == "attacked"]
    lead = next(iter(tamed or attackers or wild), None)
    lines = _taming_lines(rules, tamed)
    if lead and not tamed:
        lines.append(t("report.needs", attack=rules.species[lead["species"]].attack))
    others = [each for each in wild if lead and each["species"] != lead["species"]]
    for outcome in ("attacked", "fled"):
        lines.append(
            _too_strong(rules, outcome, (each["species"] for each in others if each["outcome"] == outcome))
        )
    lines += [_listing(loss, rules, values[loss]) for loss in ("killed", "wounded")]
    if new := {each["species"] for each in meetings if each["new"]}:
        lines.append(t("report.new", n=len(new)))
    if values["uncovered"]:
        lines.append(t("report.uncovered", n=values["uncovered"]))
    text = " ".join(filter(None, lines))
    if lead is None:
        title = t("report.recalled" if values["recalled"] else "report.nothing")
        return Told(title, text, "trades/explorer", "sand", url("cell", *values["cell"]))
    species = rules.species[lead["species"]]
    words = {"species": in_sentence(species), "gender": species.gender, "n": len(tamed) or 1}
    return _about(species, t(f"report.{lead['outcome']}", **words), text)


def _taming_lines(rules: Rules, tamed: list[_Values]) -> list[str]:
    if len(tamed) > _SEXES_TOLD:
        return [counted(rules.species, Counter(each["species"] for each in tamed)) + "."]
    if len(tamed) > 1:
        each_one = (
            t(f"report.with_sex.{each['sex']}", name=named(rules.species[each["species"]])) for each in tamed
        )
        return [", ".join(each_one) + "."]
    return [t(f"report.{each['sex']}") for each in tamed]


def _too_strong(rules: Rules, outcome: str, ids: Iterable[str]) -> str:
    kinds = (rules.species[key] for key in dict.fromkeys(ids))
    listed = ", ".join(t("report.with_attack", name=named(each), attack=each.attack) for each in kinds)
    return listed and t(f"report.list.{outcome}", beasts=listed)


def _harvest(rules: Rules, values: _Values) -> Told:
    resource, amount = values["resource"], values["amount"]
    brought = amounts(rules.resources, {resource: amount})
    title = t("report.harvest", amounts=brought) if amount else t("report.empty_handed")
    text = "" if amount else t("report.why_empty")
    return Told(
        title, text, f"resources/{resource}", tint("resources", resource), url("cell", *values["cell"])
    )


def _pair(rules: Rules, values: _Values) -> Told:
    species = rules.species[values["species"]]
    title = t("report.pair", species=named(species))
    return _about(species, title, t("report.pair_opens"), f"{url('beasts')}#beast-{species.id}")


def _bred(rules: Rules, values: _Values) -> Told:
    species = rules.species[values["species"]]
    title = t("report.bred", species=in_sentence(species), gender=species.gender, n=values["count"])
    text = f"{counted(rules.species, {species.id: values['count']})}." if values["count"] > 1 else ""
    return _about(species, title, text, url("beasts"))


def _healed(rules: Rules, values: _Values) -> Told:
    beasts = values["beasts"]
    title = t("report.healed", n=sum(beasts.values()))
    return _about(rules.species[min(beasts)], title, f"{counted(rules.species, beasts)}.", url("beasts"))


def _built(rules: Rules, values: _Values) -> Told:
    building = values["building"]
    look = f"buildings/{building}", tint("buildings", building)
    if "cell" in values:
        return Told(t("report.outpost"), t("report.outpost_yields"), *look, url("cell", *values["cell"]))
    title = t("report.built", building=named(rules.buildings[building]), n=values["level"])
    return Told(title, "", *look, url("buildings"))


def _studied(rules: Rules, values: _Values) -> Told:
    research = rules.research[values["research"]]
    title, branch = t("report.studied", research=named(research)), research.branch
    return Told(
        title, written(research.about), f"branches/{branch}", tint("branches", branch), url("research")
    )


def _famine(rules: Rules, values: _Values) -> Told:
    gone = t("report.inhabitants_left", n=values["inhabitants"]) if values["inhabitants"] else ""
    text = f"{gone} {_listing('beasts_left', rules, values['beasts'])}".strip()
    return Told(t("report.famine"), text, "resources/meat", "pink", url("stores"))


def _trial(rules: Rules, values: _Values) -> Told:
    title = t("report.trial", trial=t(f"trial.{values['trial']}.title"))
    text = t("report.reward", amounts=amounts(rules.resources, values["reward"]))
    return Told(title, text, "buildings/home", "lemon", url("home"))


def _about(species: Species, title: str, text: str, link: str = "") -> Told:
    ground = tint("rarities", species.rarity)
    return Told(title, text, f"species/{species.id}", ground, link or url("species", species.id))


def _listing(label: str, rules: Rules, beasts: dict[str, int]) -> str:
    return t(f"report.list.{label}", beasts=counted(rules.species, beasts)) if beasts else ""


TELLERS: dict[ReportKind, Callable[[Rules, _Values], Told]] = {
    "expedition": _expedition,
    "harvest": _harvest,
    "pair": _pair,
    "bred": _bred,
    "healed": _healed,
    "built": _built,
    "studied": _studied,
    "famine": _famine,
    "trial": _trial,
}

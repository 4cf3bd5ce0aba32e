"""The deployer's logo."""

from xml.etree import ElementTree

from pipeline.project import Project
from pipeline.project.reading import read_text
from pipeline.support.errors import InputError


def logo_svg(project: Project) -> str:
    """The logo's <svg> element, without the prologue that drawing programs put before it."""
    text = read_text(project.logo).strip()
    remedy = "Export the logo as a plain SVG, with its text turned into paths."
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise InputError(project.logo, f"it is not valid SVG ({error}).", remedy) from None
    shapes = {"path", "rect", "circle", "ellipse", "polygon"}
    if "<svg" not in text or not any(element.tag.rpartition("}")[2] in shapes for element in root.iter()):
        raise InputError(project.logo, "it has no shape to build a sign from.", remedy)
    return text[text.index("<svg") :]

"""Whole jobs in the studio, each followed by a look at the game that is then built."""

import base64
import re
import sys
import tomllib

import numpy as np
import pytest
from playwright.sync_api import expect

from devtools.bare_bodies import bare_body
from devtools.figures import HUMANOID, animated, idle, placed, run, slash
from pipeline.games.monster_block.game import GAME
from pipeline.gltf.pose import rest_pose, world_matrices
from pipeline.gltf.read import read_glb
from pipeline.gltf.write import write_glb
from pipeline.project import Project
from pipeline.site.build import build_site
from pipeline.studio.page import make_page
from pipeline.studio.server import serving_studio
from pipeline.support.files import read_files
from pipeline.support.node import packages
from tests.browser.game import Game
from tests.browser.waiting import attached
from tests.playing import playing
from tests.units.parts import with_box

DROP = """([name, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


class Studio:
    def __init__(self, page, address):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "request",
            lambda sent: sent.url.startswith((address, "data:", "blob:")) or self.errors.append(sent.url),
        )
        page.on("response", lambda answer: answer.status == 404 and self.errors.append(answer.url))
        page.goto(address)

    def drop(self, name, content):
        self.page.locator(".card").first.wait_for()
        self.page.evaluate(DROP, [name, base64.b64encode(content).decode()])

    def settle(self, state="ready"):
        attached(self.page.locator(f"body:not([data-busy]) #editor[data-state={state}]:visible"), 180)

    def click(self, selector, then="ready"):
        self.page.click(selector)
        self.settle(then)

    def middle_of(self, selector):
        box = self.page.locator(selector).bounding_box()
        return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def start_saving(self):
        self.page.click("#more summary")
        self.page.click("#save-quickly")

    def save(self):
        self.start_saving()
        self.settle()
        expect(self.page.locator("#status")).to_have_attribute("data-status", "saved")

    def faults(self):
        """What axe finds, and whatever sticks out of the window or is cut off in a button."""
        self.page.evaluate((packages() / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
        return self.page.evaluate(
            """async () => [
                ...(await axe.run({ runOnly: ["wcag2a", "wcag2aa"] })).violations
                    .map((v) => `${v.id} ${v.nodes[0].target}`),
                ...[...document.querySelectorAll("html, button, .row, .toolbar, [role=tabpanel]")]
                    .filter((each) => each.scrollWidth > each.clientWidth + 1)
                    .map((each) => each.outerHTML.slice(0, 80)),
            ]"""
        )


@pytest.fixture(scope="module")
def studio_page(default_project):
    return make_page(default_project)


@pytest.fixture
def address(studio_page, warm_project):
    with serving_studio(warm_project, studio_page) as served:
        yield served


@pytest.fixture
def open_studio(new_page):
    """With reduced motion its clips wait, so it draws only when something changes, and coarsely."""
    opened = []

    def open_(address, **options):
        page = new_page(
            viewport={"width": 1280, "height": 720},
            device_scale_factor=0.5,
            reduced_motion="reduce",
            **options,
        )
        opened.append(Studio(page, address))
        return opened[-1]

    yield open_
    assert [error for studio in opened for error in studio.errors] == []


def recipe_of(project, name):
    return tomllib.loads((project.characters_dir / name / "character.toml").read_text(encoding="utf-8"))


def built(project, name):
    """The model that the game ships."""
    return read_glb(build_site(Project(project.root), GAME).files[f"assets/{name}-animated.glb"], name)


def joints_of(model):
    places = world_matrices(model, rest_pose(model))[0][:, :3, 3]
    return {node.name: place for node, place in zip(model.nodes, places, strict=True)}


def plays(project, name, serve, new_page):
    game = Game.open(new_page(), serve(project.dist_dir))
    game.choose(name)
    snapshot = game.play().smash()
    return (snapshot["monster"]["id"], snapshot["model"], snapshot["score"] > 0, game.errors) == (
        name,
        "animated",
        True,
        [],
    )


def test_a_wrong_facing_and_clip_are_mended(warm_project, address, open_studio, serve, new_page):
    project, studio = warm_project, open_studio(address)
    page, before = studio.page, read_files(project.assets_dir)
    # Its best blow has a name that says nothing, and a twitch has the blow's.
    figure = animated(idle(), run(), slash("attack", 0.5, 0.2), slash("<img src=x>", 5, 2))
    figure = placed(with_box(figure, "Crate", list(HUMANOID).index("Spine"), (0, 0, 0.3), 0.5), 90)
    studio.drop("rex.glb", write_glb(figure))
    studio.settle()
    page.fill("#facing", "270")
    page.keyboard.press("Enter")
    studio.settle()
    expect(page.locator("[data-code=facing-contradicted] button")).to_be_visible()
    assert studio.faults() == []
    studio.click("[data-turn='90']")
    studio.click("[data-turn='90']")
    expect(page.locator("#facing")).to_have_value("90")
    expect(page.locator("[data-code=facing-contradicted]")).to_have_count(0)

    page.focus("#height-slider")
    page.keyboard.press("End")
    expect(page.locator("#fit")).to_have_attribute("data-fit", "none")
    studio.settle("refused")
    studio.click("[data-code=too-large] button >> nth=0")
    page.fill("#height", "4")
    page.keyboard.press("Enter")

    page.click("#tab-parts")
    studio.settle()
    page.click("[data-angle=front]")
    page.evaluate("new Promise(requestAnimationFrame)")
    page.mouse.click(*studio.middle_of("#stage") - [0, 30])
    expect(page.get_by_role("checkbox", name="Crate")).not_to_be_checked()
    page.click("#tab-hand")
    studio.settle()
    studio.click("[data-pane=main] [data-bone=LeftHand] circle")

    page.click("#tab-clips")
    page.locator("#clips").get_by_role("button", name="<img src=x>").click()
    page.locator("#trim-end").fill("2.6")
    page.locator("#trim-start").fill("1.5")
    studio.click("[data-use=claw]")
    contact, track = studio.middle_of("#contact")[0], page.locator(".track").bounding_box()
    assert (contact - track["x"]) / track["width"] * 5 == pytest.approx(2, abs=0.15)
    page.keyboard.press("Control+z")
    expect(page.locator("#claw")).to_have_value("")
    page.reload()
    studio.settle()
    page.keyboard.press("Control+Shift+z")
    expect(page.locator("#claw")).to_have_value("<img src=x>@1.5-2.6")

    page.click("#try")
    frame = page.locator("#trial iframe").element_handle(timeout=180_000).content_frame()
    frame.goto(f"{address}{page.get_attribute('#trial iframe', 'src')}&debug=frozen&quality=low")
    tried = Game(page, frame).ready().play().step(10)
    assert (tried["monster"]["id"], tried["model"]) == ("rex", "animated")
    page.click("#end-trial")
    assert read_files(project.assets_dir) == before
    studio.save()
    page.close()

    wanted = {
        "facing": "+x",
        "height": 4,
        "claw": "<img src=x>@1.5-2.6",
        "hand": "LeftHand",
        "hide": ["Crate"],
    }
    assert wanted.items() <= recipe_of(project, "rex").items()
    model = built(project, "rex")
    joints, names = joints_of(model), [node.name for node in model.nodes]
    assert joints["LeftHand"][0] > 0 > joints["RightHand"][0]
    assert names[model.nodes[names.index("car_grip")].parent] == "LeftHand"
    assert plays(project, "rex", serve, new_page)


def test_a_bare_mesh_has_a_knee_moved(warm_project, address, open_studio, serve, new_page):
    project, studio = warm_project, open_studio(address)
    page, knee = studio.page, "[data-pane=front] [data-bone=LeftLeg] circle"
    page.set_input_files(
        "#choose-files", {"name": "troll.glb", "mimeType": "", "buffer": write_glb(bare_body("biped"))}
    )
    studio.settle()
    page.click("#more summary")
    with page.expect_download() as download:
        page.click("#download-model")
    first = read_glb(download.value.path().read_bytes(), "first")

    page.click("#tab-joints")
    page.locator(knee).hover()
    start, hip = studio.middle_of(knee), studio.middle_of(knee.replace("LeftLeg", "LeftUpLeg"))
    studio.drag(start, start + (hip - start) * [0, 0.3])
    expect(page.locator("#moved li")).to_have_text(["LeftLeg", "RightLeg"])
    studio.settle()
    assert studio.faults() == []
    studio.click("#save")
    assert "Troll" in page.request.get(address + page.get_attribute("#report", "href")).text()
    expect(page.locator("#moved li")).to_have_text(["LeftLeg", "RightLeg"])
    page.close()

    written, model = recipe_of(project, "troll")["joints"], built(project, "troll")
    assert np.multiply(written["LeftLeg"], [-1, 1, 1]) == pytest.approx(written["RightLeg"], abs=0.02)

    def shin(figure):
        """Its share of the leg's length, and of the skin."""
        hip, knee, foot = (joints_of(figure)[name] for name in ("LeftUpLeg", "LeftLeg", "LeftFoot"))
        slot = [figure.nodes[joint].name for joint in figure.skins[0].joints].index("LeftLeg")
        skin = figure.meshes[0].primitives[0].attributes
        lower, upper = np.linalg.norm(foot - knee), np.linalg.norm(knee - hip)
        return lower / (lower + upper), skin["WEIGHTS_0"][skin["JOINTS_0"] == slot].sum()

    assert shin(model)[0] == pytest.approx(1 - 0.7 * (1 - shin(first)[0]), abs=0.03)
    assert shin(model)[1] > 1.05 * shin(first)[1]
    assert (project.characters_dir / "troll" / "preview.png").is_file()
    assert plays(project, "troll", serve, new_page)


def test_a_bad_file_is_refused_and_the_roster_is_edited_by_keyboard_in_chinese(warm_project, open_studio):
    project, before = warm_project, read_files(warm_project.assets_dir)
    with playing([sys.executable, "-m", "pipeline", "studio", "--project", project.root]) as address:
        studio = open_studio(address, locale="zh-CN")
        page = studio.page
        studio.drop("<b>cut.glb", write_glb(animated())[:2000])
        studio.settle("refused")
        expect(page.locator("#refusal h3")).to_contain_text("文件已损坏")
        expect(page.locator("#refusal p")).to_contain_text(["<b>cut.glb: ", "again"])
        expect(page.locator("#save")).to_be_disabled()
        page.get_by_role("link", name="角色列表").press("Enter")
        expect(page.locator(".card")).to_have_count(3)
        expect(page.locator("#works")).to_be_hidden()
        assert read_files(project.assets_dir) == before

        page.locator("[data-key=bolt-earlier]").press("Enter")
        expect(page.locator(".card").nth(1)).to_have_attribute("data-character", "bolt")
        expect(page.locator("[data-key=bolt-earlier]")).to_be_focused()
        page.locator("[data-key=bolt-star]").press("Enter")
        page.locator("[data-key=bongo-remove]").press("Enter")
        expect(page.locator("[data-copy]")).to_have_count(1, timeout=60_000)
        assert studio.faults() == []
    script = b"".join(
        file for name, file in build_site(Project(project.root), GAME).files.items() if name.endswith(".js")
    )
    assert re.findall(rb'"id":"(\w+)","names"', script) == [b"munch", b"bolt"]
    assert b'"defaultMonster":"bolt"' in script


def test_of_two_tabs_that_save_at_once_neither_overwrites_the_other(warm_project, address, open_studio):
    tabs = [open_studio(address), open_studio(address)]
    for tab, (field, value) in zip(tabs, [("#height", "3.6"), ("#name", "Volt")], strict=True):
        tab.click("[data-key=bolt-open]")
        tab.page.fill(field, value)
        tab.page.keyboard.press("Enter")
        tab.settle()
    # Both attempts are made before either may commit.
    with warm_project.lock():
        for tab in tabs:
            tab.start_saving()
        for tab in tabs:
            expect(tab.page.locator("#activity")).to_contain_text("Waiting", timeout=120_000)
    for tab in tabs:
        tab.page.locator("body:not([data-busy])").wait_for()
    (late,) = [tab for tab in tabs if tab.page.locator("[data-code=changed-meanwhile]").count()]
    halfway = recipe_of(warm_project, "bolt")
    assert (halfway["height"] == 3.6, halfway["names"]["en"] == "Volt") == (late is tabs[1], late is tabs[0])

    late.click("[data-code=changed-meanwhile] button >> nth=0")
    late.save()
    files = build_site(Project(warm_project.root), GAME).files
    script = b"".join(content for name, content in files.items() if name.endswith(".js"))
    assert re.search(rb'"id":"bolt","names":\{"en":"Volt"[^}]*\},"height":3.6,', script)

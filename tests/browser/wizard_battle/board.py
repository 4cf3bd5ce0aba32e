"""Team Wizard Battle in a page, with a stepped clock."""

from dataclasses import dataclass

from playwright.sync_api import Page

from pipeline.games.wizard_battle.verify import build_answer, press, step

NO_WEBGL = """const real = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "2d" ? real.call(this, kind, ...rest) : null;
};"""


@dataclass
class Board:
    page: Page

    @property
    def screen(self):
        return self.page.get_attribute("body", "data-screen")

    @property
    def answer(self):
        return self.page.locator(".answer .tile").all_text_contents()

    def step(self, seconds=0):
        return step(self.page.main_frame, seconds)

    def press(self, *actions):
        for action in actions:
            press(self.page.main_frame, action)

    def control(self, action):
        return self.page.locator(f'[data-action="{action}"]:visible').first

    def choose(self, card):
        self.page.click(f'[data-card="{card}"]')
        return self.step()["cards"][card]

    def build(self, card):
        build_answer(self.page.main_frame, card["english"])

    def play(self, place, seconds):
        card = self.choose(place)
        self.step(seconds)
        self.page.keyboard.type(f"{card['english']}\n")
        self.step(2)
        return card

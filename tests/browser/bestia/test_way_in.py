import re

import pytest

from tests.browser.bestia.player import PASSWORD, PHONE
from tests.browser.game import DESK

WIDEST_NAME = "W" * 16


@pytest.mark.parametrize(
    ("size", "locale", "name", "has_script"),
    [
        (PHONE, "fr-FR", WIDEST_NAME, True),
        (DESK, "en-GB", "<b>Ada</b>", True),
        (PHONE, "en-GB", "Zoé", False),
    ],
    ids=["phone", "desk", "no script"],
)
def test_a_newcomer_gets_a_home_gives_trades_and_sees_the_stores_grow(
    new_player, server, size, locale, name, has_script
):
    player = new_player(size, locale, java_script_enabled=has_script)
    page = player.page
    player.check_width()
    player.expect("html").to_have_attribute("lang", locale[:2])
    player.sign_up(name)

    player.go_to("/inhabitants")
    for trade in ("explorer", "woodcutter", "builder"):
        player.act(f"#trade-{trade} .stepper button")
        player.expect(f"#trade-{trade} output").to_have_text("1")
    player.expect("#trade-miner .stepper form:last-child button").to_be_disabled()

    plants = player.stock("plants")
    if has_script:
        player.expect("#stores .plants .amount").not_to_have_text(str(plants))
        assert player.stock("plants") > plants
    wood = player.stock("wood")
    player.stay_away(3 * 3600)
    assert player.stock("wood") >= wood + 3 * 4
    player.go_to("/home")
    player.sees("#away")

    page.goto(re.search(rf"To: {player.email}\s.*?(http\S+)", server.log(), re.DOTALL)[1])
    page.click(".menu summary")
    player.follow(".menu a[href='/account']")
    player.expect("#id_time_zone").to_have_value("Europe/Paris")
    player.expect("form[action='/account/confirm']").to_have_count(0)
    page.click(".menu summary")
    player.follow(".menu button")
    player.follow("main a[href='/sign-in']")
    page.fill("#id_username", player.email)
    page.fill("#id_password", PASSWORD)
    player.follow("main form > button")
    player.expect(".menu summary").to_have_text(name)

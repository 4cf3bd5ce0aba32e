from bestia.rules.actions import SendExpedition, SetTrade
from bestia.world import advancing, reports, sights
from tests.bestia.chiefs import act, new_chief


def test_a_new_chief_tames_a_beast_in_two_minutes(db, clock):
    row = new_chief()
    visit = act(row, SetTrade(trade="explorer", count=1))
    q, r = sights.chart(visit).tracks[0]
    act(row, SendExpedition(q=q, r=r, minutes=30))
    clock.advance(120)
    visit = advancing.visit(row.account_id)
    assert visit.game.territory.herd
    assert [each.kind for each in reports.latest(row)][-2:] == ["trial", "expedition"]

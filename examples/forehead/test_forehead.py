from forehead import FOREHEAD, Bet, Called, Ended, SealedDeal

from naisho.testing import Scene, laws


def redeal(events, seat, rng):
    """A player sees every card but their own, and a spectator sees none."""
    for event in events:
        if event["type"] == "forehead.dealt":
            cards = event["cards"]
            unseen = [seat] if seat else list(cards)
            seen = [cards[player] for player in cards if player not in unseen]
            others = rng.sample([card for card in range(1, 14) if card not in seen], len(unseen))
            cards.update(zip(unseen, others, strict=True))


test_laws = laws(FOREHEAD, redeal)


def test_whoever_calls_rightly_wins():
    scene = Scene(FOREHEAD, players=2).dealt(SealedDeal(cards={"p1": 4, "p2": 9}))
    scene.when("p2", Bet()).then_refused("not_your_turn")
    scene.play("p1", Bet())
    scene.when("p2", Bet()).then(
        Called(player="p2", bets=True), Ended(winner="right_callers", reason="all_called", winners=("p2",))
    )

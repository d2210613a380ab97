"""Word Wolf, for the laws."""

from chalicelib.games.wordwolf import groups

TABLES = {
    "four": (4, {}),
    "two_wolves": (5, {"wolves": 2, "language": "en", "talk_seconds": None}),
}


def redeal(events, seat, rng):
    """A seat knows its word and its votes. Everybody knows the closed ballots, and whether an accused was a wolf."""
    own = [event for event in events if event["type"].startswith("wordwolf.")]
    if own:
        _deal_words_again(own, seat, rng)
        _vote_again(own, seat, rng)


def _deal_words_again(events, seat, rng):
    deal, shown = events[0], {event["wolf"] for event in events if "wolf" in event}
    accused = {event["most"][0] for event in events if len(event.get("most", ())) == 1}
    held = deal["wolves_word" if seat in deal["wolves"] else "citizens_word"]
    wolves = {*shown, *rng.sample([p for p in deal["players"] if p not in accused], len(deal["wolves"]) - len(shown))}
    deal["wolves"] = [player for player in deal["players"] if player in wolves]
    known = groups(deal["language"])
    if seat is None:
        deal["met"][-1] = rng.choice([name for name in known if name not in deal["met"][:-1]])
        held = list(rng.choice(known[deal["met"][-1]]))
    other = list(rng.choice([word for word in known[deal["met"][-1]] if list(word) != held]))
    deal["wolves_word"], deal["citizens_word"] = (held, other) if seat in wolves else (other, held)


def _vote_again(events, seat, rng):
    """Of a closed ballot, only each player's last vote has been shown."""
    candidates, open_ballot = events[0]["players"], []
    for event in events:
        if event["type"] == "wordwolf.voted":
            open_ballot.append(event)
            if event["player"] != seat:
                event["target"] = rng.choice([other for other in candidates if other != event["player"]])
        elif event["type"] == "wordwolf.ballot_closed":
            for voter, last in {vote["player"]: vote for vote in open_ballot}.items():
                last["target"] = event["votes"][voter]
            candidates, open_ballot = event["most"], []


def samples(view):
    return {"target": [*(player["id"] for player in view["players"]), "p99"], "word": ["qzxv", "うどん"]}


def lots(view):
    players, wolves = view["table"]["players"], view["reveal"]["wolves"]
    for player in players:
        yield f"{player} is a wolf", player in wolves, {True: len(wolves), False: len(players) - len(wolves)}
    word = view["reveal"]["words"][wolves[0]]
    (group,) = [words for words in groups(view["options"]["language"]).values() if word in [w[0] for w in words]]
    yield (
        f"the wolves' place among {len(group)} words",
        [w[0] for w in group].index(word),
        dict.fromkeys(range(len(group)), 1),
    )

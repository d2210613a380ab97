"""Playing in a chat by tapping what the bot sent, and typing clues."""

MOVES = ("切る", "cut", "回答", "guess", "パス", "pass", "認める", "concede", "続行", "stand")
COVERS = ("めくる", "cover")
FRIENDS = ("あき", "Ben", "ちか", "Dan", "えみ", "Fay", "ごう", "Hal")


def take_a_turn(chat, rng):
    view = chat.view()
    who, table = chat.waiting_for(), view["table"]
    if view["game"] == "wordwolf":
        vote_or_answer(chat, who, rng)
        return
    if (challenge := chat.board.offers("異議", "challenge")) and rng.random() < 0.4:
        opponent = table["teams"]["blue" if table["turn"] == "red" else "red"]["spymaster"]
        chat.tap(chat.name_of(opponent), challenge[0])
    elif table.get("phase") == "clue":
        chat.say(who, f"clue qzxv {rng.choice([1, 2, 'unlimited'])}")
    elif table.get("phase") == "cover":
        answer = chat.tap(who, rng.choice(chat.tap(who, chat.secret_button()).offers(*COVERS)))
        if answer.private:
            chat.tap(who, chat.board.button("盤面", "board"))
    else:
        chat.tap(who, rng.choice(chat.board.offers(*MOVES)))
    assert chat.view()["step"] == view["step"] + 1


def vote_or_answer(chat, who, rng):
    if ballots := chat.tap(who, chat.secret_button()).offers("投票", "vote"):
        chat.tap(who, rng.choice(ballots))
    else:
        chat.whisper(who, "answer qzxv")
    chat.say(who, "board")


def play_out(chat, rng):
    while chat.view()["status"] == "playing":
        take_a_turn(chat, rng)
    return chat.view()


def spymasters(chat):
    """The one whose turn it is, then the other."""
    table = chat.view()["table"]
    teams = sorted(table["teams"], key=lambda team: team != table["turn"])
    return [chat.name_of(table["teams"][team]["spymaster"]) for team in teams]


def into_a_penalty_cover(chat):
    giver, opponent = spymasters(chat)
    chat.say(giver, "ヒント qzxv 1")
    chat.say(opponent, "異議")
    chat.say(giver, "認める")
    return opponent

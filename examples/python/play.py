"""Plays a match of each game through a client that is generated from the OpenAPI document. In this folder:

openapi-python-client generate --path ../../openapi.yaml --meta none --output-path naisho_client
python play.py http://127.0.0.1:8000
"""

import random
import sys
from typing import TypeVar, get_args

from naisho_client import AuthenticatedClient, Client, models
from naisho_client.api.history import get_replay, list_events
from naisho_client.api.play import get_view, send_action, wait_for_view
from naisho_client.api.seats import create_match, join_match

T = TypeVar("T")
View = models.TimeBombView | models.CodenamesView | models.CodenamesDuetView | models.WordWolfView
NewMatch = models.TimeBombNewMatch | models.CodenamesNewMatch | models.CodenamesDuetNewMatch | models.WordWolfNewMatch
Ready = models.CutOffer | models.GuessOffer | models.VoteOffer | models.StartOffer
Replay = models.TimeBombReplay | models.CodenamesReplay | models.CodenamesDuetReplay | models.WordWolfReplay


def accepted(answer: object, *kinds: type[T]) -> T:
    """Anything else is a problem, with its `code` and `detail`."""
    if not isinstance(answer, kinds):
        raise SystemExit(str(answer))
    return answer


def viewed(answer: object) -> View:
    view: View = accepted(answer, *get_args(View))
    return view


def choose(view: View) -> Ready | models.ClueAction | models.AnswerAction:
    for offer in random.sample(list(view.legal_actions), len(view.legal_actions)):
        # A prompt is filled in...
        if isinstance(offer, models.CluePrompt):
            return models.ClueAction(type_="clue", word="whatever", count=2, step=offer.step)
        if isinstance(offer, models.AnswerPrompt):
            return models.AnswerAction(type_="answer", word="whatever", step=offer.step)
        # ...and any other legal action is posted as it is.
        if isinstance(offer, Ready):
            return offer
    raise SystemExit("It is our turn, but we know none of the legal actions.")


def play(server: str, new: NewMatch) -> None:
    anybody = Client(server)
    tickets = [accepted(create_match.sync(client=anybody, body=new), models.Ticket)]
    match, view = tickets[0].match_id, tickets[0].view
    for name in ("Ben", "Chika", "Dan"):
        joined = join_match.sync(match, client=anybody, body=models.NewPlayer(name=name, bot=True))
        tickets.append(accepted(joined, models.Ticket))
    seats = {ticket.player_id: AuthenticatedClient(server, ticket.token) for ticket in tickets}
    viewed(send_action.sync(match, client=seats["p2"], body=models.SayAction(type_="say", message="Good luck!")))

    while view.waiting_for:
        seat = seats[view.waiting_for[0]]
        view = viewed(
            wait_for_view.sync(match, client=seat, after=view.version - 1, until=models.WaitForViewUntil.TURN)
        )
        view = viewed(send_action.sync(match, client=seat, body=choose(view)))

    viewed(get_view.sync(match, client=seats["p1"], after=0, changes=True, screen=models.GetViewScreenType0.JA))
    for commit in accepted(list_events.sync(match, client=anybody), models.Story).commits:
        for event in commit.events:
            print(f"  {event.text.en}")
    replay: Replay = accepted(get_replay.sync(match, client=anybody), *get_args(Replay))
    print(f"{replay.game} {match}: {replay.outcome and replay.outcome.winner} won, in {len(replay.frames)} frames")


def main(server: str = "http://127.0.0.1:8000") -> None:
    play(server, models.TimeBombNewMatch(game="timebomb", name="Aki", options=models.TimeBombOptionsInput(spy=True)))
    play(server, models.CodenamesNewMatch(game="codenames", name="Aki"))
    play(server, models.CodenamesDuetNewMatch(game="duet", name="Aki"))
    play(server, models.WordWolfNewMatch(game="wordwolf", name="Aki"))


if __name__ == "__main__":
    main(*sys.argv[1:])

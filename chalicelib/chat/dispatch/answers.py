"""Looking at a match in order to answer: as a spectator for the chat, and as its holder for a secret."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from itertools import chain

from chalicelib.chat import refusals
from chalicelib.chat.messages import Aside, Mention, Private, Public
from chalicelib.chat.render.board import board_message, replay_button
from chalicelib.chat.render.calls import YOUR_TURN, call_for
from chalicelib.chat.render.lobby import head_count
from chalicelib.chat.render.news import News
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.chat.render.secret import secret_screen
from chalicelib.chat.render.standings import standings_screen
from chalicelib.chat.session.chats import Told
from chalicelib.chat.session.session import Session
from chalicelib.matches.refusals import NOT_SEATED, OVER
from chalicelib.matches.views.story import PAGE_COMMITS
from chalicelib.matches.views.view import View
from chalicelib.rooms.sheet import Room
from chalicelib.sdk import Buttons, Phrase, Screen, Text

MAX_MENTIONS = 20
"""The most mentions that LINE takes in one message."""
LOOK_BACK = Phrase("See the last match again, secrets and all.", "前の試合を、全員のひみつといっしょに振り返れます。")
WATCHING = timedelta(minutes=2)
"""For so long after a move or a claim, its player is not mentioned for a turn."""


def board(session: Session, before: View, note: Phrase | None = None, *, acted: bool = False) -> Public:
    """Draws all that the chat has not been told, and the table. With nothing new, the last board is told again, since
    it may have been lost."""
    screens, now = session.screens(session.look(before.match_id)), session.access.now()
    match, view = screens.match, screens.view
    turning_point = session.access.turning_point(match.match_id) if match.outcome else None
    if not session.owns(match):
        own = screens.private_parts(session.service.look(match.match_id, session.sender.holder(match))) if acted else []
        news = _news(session, match, before.version - (0 if acted else 1))
        note = note if match.step != before.step or not view.in_play else None
        return board_message(screens, news, now, note, turning_point, own)
    if session.direct and not view.over:
        with session.answering_anyway():
            session.turn_to(match)

    told, untold = _told_so_far(session, before)
    news = _news(session, match, told.until)
    call = call_for(screens, news.events, told.awaited, turn_passed=screens.turn != told.turn)
    same_turn = acted and screens.turn == told.turn and call is None
    in_place = same_turn and session.said.on_board
    brief = same_turn and not in_place and news.is_only(screens.brief) and not (session.direct and view.in_lobby)
    since = told.since if brief or (in_place and view.in_play) or not news.events else told.until
    awaited = tuple(view.awaited_people) if view.in_play else ()
    now_told = Told(match=match.match_id, since=since, until=match.version, turn=screens.turn, awaited=awaited)
    _remember(session, match, now_told)
    if brief:
        line = "\n".join([*news.lines(view), *([view.read(note)] if note else [])])
        line += head_count(view) if view.in_lobby and news.has_any(("joined", "left")) else ""
        return Public(line, line)
    retold = news if since == told.until else _news(session, match, since)
    message = board_message(screens, retold.after(untold), now, note, turning_point)
    return replace(message, in_place=in_place, mention=_mention(session, screens, *call) if call else None)


def secret(session: Session, match: View) -> Private:
    holder = session.sender.holder(match)
    own = session.service.look(match.match_id, holder)
    if own.you is None:
        raise NOT_SEATED()
    if own.verdict:
        raise OVER()
    if session.direct:
        with session.answering_anyway():
            session.turn_to(match)  # What they type here next then has a match.
    token = session.access.token(match.match_id, holder)
    return Private(secret_screen(session.screens(match), own, token))


def replay(session: Session, match: View) -> Aside:
    """Links to the replay of the chat's last match that has ended."""
    earlier = (session.look(other) for other in session.chat.earlier if session.access.exists(other))
    ended = next((other for other in chain([match], earlier) if other.verdict and other.table), None)
    if ended is None:
        raise refusals.NO_REPLAY_YET()
    screens = session.screens(ended)
    return Aside(Screen(screens.title, [Text(screens.view.read(LOOK_BACK)), Buttons([replay_button(screens)])]))


def standings(session: Session, room: Room | None) -> Public:
    if room is None:
        raise refusals.NO_ROOM_YET()
    # The room's link lets anybody into the group's matches, so a 1:1 chat shows it only for its own room.
    if session.direct and session.chat.room != room.room_id:
        raise refusals.FOR_A_GROUP()
    screen = standings_screen(room, session.access.games, session.audience)
    return Public(screen, screen.title)


def _told_so_far(session: Session, match: View) -> tuple[Told, News]:
    """Gives what the chat has been told of this match, and what it has missed of the one before."""
    told = session.chat.entry and session.chat.entry.told
    if told and told.match == match.match_id:
        return told, News()
    start = 0 if told else match.version - 1
    missed = told and not session.direct and session.access.exists(told.match)
    untold = _news(session, session.look(told.match), told.until) if told and missed else News()
    return Told(match=match.match_id, since=start, until=start, turn=""), untold


def _news(session: Session, match: View, after: int) -> News:
    first = max(after, match.version - PAGE_COMMITS)
    commits = session.look(match.match_id, first).commits or []
    return News([event for commit in commits for event in commit.events], whole=first == after)


def _remember(session: Session, match: View, told: Told) -> None:
    said, members = session.said, session.access.members(match.match_id)
    sender = {said.user: said.mention_id} if said.user in members and said.user and said.mention_id else {}

    def mention_ids(known: Mapping[str, str]) -> dict[str, str]:
        kept = {user: raw for user, raw in known.items() if user in members or match.status == "lobby"}
        return {} if session.direct else kept | sender

    with session.answering_anyway():  # The next answer will tell it again.
        session.chat.note(match, told, mention_ids)


def _mention(session: Session, screens: MatchScreens, players: list[str], text: Phrase) -> Mention | None:
    """It leaves out those who are looking already: the sender, and whoever has just played."""
    match, since = screens.match, session.access.now() - WATCHING
    if text is YOUR_TURN:
        commits = session.look(match.match_id, max(match.version - 2 * len(match.players), 0)).commits or []
        moves = (commit for commit in commits if commit.step and not News(commit.events).has_any(["started"]))
        playing = {commit.actor for commit in moves if commit.at > since}
        players = [player for player in players if player not in playing]
    known = {user: raw for user, raw in session.chat.mention_ids.items() if user != session.said.user}
    members = session.access.members(screens.match.match_id)
    ids = [known[user] for user, member in members.items() if member.player in players and user in known]
    return Mention(ids[:MAX_MENTIONS], text.say(session.language)) if ids else None

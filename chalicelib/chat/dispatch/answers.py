"""Looking at a match in order to answer: as a spectator for the chat, and as its holder for a secret."""

from collections.abc import Mapping
from dataclasses import replace

from chalicelib.chat import refusals
from chalicelib.chat.messages import Mention, Private, Public
from chalicelib.chat.render.board import board_message
from chalicelib.chat.render.calls import call_for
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
from chalicelib.sdk import Phrase

MAX_MENTIONS = 20
"""In one message on LINE."""


def board(session: Session, before: View, note: Phrase | None = None, *, acted: bool = False) -> Public:
    """All that the chat has not been told, and the table. With nothing new, the last board is told again, since it
    may have been lost."""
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
    brief = same_turn and not in_place and news.is_only(screens.brief)
    since = told.since if brief or (in_place and view.in_play) or not news.events else told.until
    awaited = tuple(view.awaited_people) if view.in_play else ()
    now_told = Told(match=match.match_id, since=since, until=match.version, turn=screens.turn, awaited=awaited)
    _remember(session, match, now_told)
    if brief:
        line = "\n".join(news.lines(view))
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
            session.turn_to(match)  # So that what they type here next has a match.
    token = session.access.token(match.match_id, holder)
    return Private(secret_screen(session.screens(match), own, token))


def standings(session: Session, room: Room | None) -> Public:
    if room is None:
        raise refusals.NO_ROOM_YET()
    # The room's link lets anybody into the group's matches, so a 1:1 chat shows it only for its own room.
    if session.direct and session.chat.room != room.room_id:
        raise refusals.FOR_A_GROUP()
    screen = standings_screen(room, session.access.games, session.audience)
    return Public(screen, screen.title)


def _told_so_far(session: Session, match: View) -> tuple[Told, News]:
    """Of this match, and what the chat has missed of the one before it."""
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
    """Never of the sender, who is looking already."""
    known = {user: raw for user, raw in session.chat.mention_ids.items() if user != session.said.user}
    members = session.access.members(screens.match.match_id)
    ids = [known[user] for user, member in members.items() if member.player in players and user in known]
    return Mention(ids[:MAX_MENTIONS], text.say(session.language)) if ids else None

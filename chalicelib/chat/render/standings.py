"""A room's score sheet."""

from chalicelib.chat.messages import link
from chalicelib.chat.render.screens import Audience
from chalicelib.rooms.sheet import Room
from chalicelib.sdk import Phrase, Screen, listed
from chalicelib.sdk.game import Games
from chalicelib.sdk.screens import Buttons, Part, Text

SHOWN = 32
TITLE = Phrase("Standings", "成績")
ROW = Phrase("{place}. {name}: {wins} won of {played}", "{place}位 {name}　{played}戦{wins}勝")
BY_GAME = Phrase("{title} {wins}/{played}", "{title} {played}戦{wins}勝")
NONE_YET = Phrase("No match has been finished here yet.", "終わった試合はまだありません。")
MORE = Phrase("The room's page has {count} more.", "ほかの{count}人は部屋のページで見られます。")
OPEN = Phrase("Open the room", "部屋のページを開く")


def standings_screen(room: Room, games: Games, audience: Audience) -> Screen:
    language, rows = audience.language, room.standings
    parts: list[Part] = [] if rows else [Text(NONE_YET.say(language))]
    several_games = len({game for row in rows for game in row.games}) > 1
    for row in rows[:SHOWN]:
        place, name = 1 + sum(other.wins > row.wins for other in rows), "🤖" * (row.computer or row.bot) + row.name
        line = ROW.fill(place=place, name=name, wins=row.wins, played=row.played)
        by_game = listed(
            BY_GAME.fill(title=games[game].title if game in games else game, **dict(score))
            for game, score in row.games.items()
        )
        both = Phrase("{line} ({games})", "{line}（{games}）").fill(line=line, games=by_game)
        parts.append(Text((both if several_games else line).say(language)))
    if len(rows) > SHOWN:
        parts.append(Text(MORE.fill(count=len(rows) - SHOWN).say(language), "note"))
    return Screen(
        TITLE.say(language), [*parts, Buttons([link(OPEN.say(language), audience.link("room", room.room_id))])]
    )

"""The greeting, and the help, which also holds the buttons that are too rare or too risky for the board."""

from collections.abc import Iterator

from chalicelib.chat.messages import Platform, link
from chalicelib.chat.parse import commands
from chalicelib.chat.parse.parser import opening_verb
from chalicelib.chat.render.news import clock_rule
from chalicelib.chat.render.options import option_grid
from chalicelib.chat.render.screens import MatchScreens
from chalicelib.matches.views.screen import tidied
from chalicelib.sdk import Language, Paragraph, Phrase, Screen
from chalicelib.sdk.game import AnyGame, Games
from chalicelib.sdk.screens import Button, Buttons, Part, Text

RULES_IN_THE_HELP = 2
"""How many rules the help shows. It picks those that depend on the options, which a group is the likeliest to get
wrong."""
TITLE = Phrase("How to play", "あそびかた")
PICK_ONE = Phrase("Pick a game, and I'll be your game master.", "ゲームを選んでください。進行はおまかせを。")
PLAYERS = Phrase("{title} ({fewest}–{most} players)", "{title}（{fewest}〜{most}人）")
PLAY_NOW = Phrase("Play now with computers", "コンピュータとすぐ遊ぶ")
SOLO = Phrase("{game} solo", "{game} ひとりで")
FOR_THE_HOST = Phrase("For the host", "ホスト用")
OTHER_LANGUAGE = Phrase("日本語", "English")
BEFRIEND = Phrase("Add me, to get your secrets", "友だち追加（役職やお題の確認に必要）")
WELCOME = Screen(
    "naisho",
    [
        Text(
            "友だち追加ありがとうございます。グループに招待して、「ヘルプ」と送ってください。あなたのひみつは、このトークでお伝えします。ここで「ヘルプ」と送れば、コンピュータとも遊べます。"
        ),
        Text(
            "Thanks for adding me. Invite me to a group and send “help”. Here I tell you your secrets, and you can play with computers.",
            "note",
        ),
    ],
)


def greeting(games: Games, platform: Platform) -> Screen:
    """The greeting is in Japanese, with a way into English, because a group has no language until it opens a match."""
    return Screen("こんにちは、naishoです", [*_menu(games, "ja", platform)])


def general_help(games: Games, language: Language, platform: Platform, *, direct: bool) -> Screen:
    return Screen(TITLE.say(language), [*_menu(games, language, platform, direct=direct)])


def match_help(screens: MatchScreens) -> Screen:
    view, language = screens.view, screens.view.language
    particular = [view.say(rule.en, rule.ja) for rule in _rules(screens) if rule.when][:RULES_IN_THE_HELP]
    listed = (command for command in (*screens.script.commands, *commands.COMMANDS) if command.helps(view))
    usage = "\n".join(
        " — ".join(filter(None, (view.how_to_type(command), view.read(command.does)))) for command in listed
    )
    looking = [commands.RULES, commands.BOARD, commands.STANDINGS, *([commands.JOIN] if view.in_play else [])]
    parts: list[Part] = [Text(line) for line in (screens.game.pitch.say(language), *particular)]
    parts += [Text(usage, "note")] if usage else []
    parts += [Buttons([view.button(command) for command in looking]), *([] if view.over else _for_the_host(screens))]
    return Screen(f"{screens.title} | {TITLE.say(language)}", tidied(parts))


def rules_screen(screens: MatchScreens) -> Screen:
    view = screens.view
    parts = [*(Text(view.say(rule.en, rule.ja)) for rule in _rules(screens)), Text(clock_rule(view), "note")]
    return Screen(f"{screens.title} | {commands.RULES.verb.say(view.language).capitalize()}", parts)


def opening_button(game: AnyGame, language: Language, *, primary: bool = False) -> Button:
    return Button(game.title.say(language), {"sends": opening_verb(game).say(language)}, primary)


def _rules(screens: MatchScreens) -> list[Paragraph]:
    view = screens.view
    facts = {**dict(view.options), **dict(view.table or ()), "players": len(view.names)}
    return [rule for rule in screens.game.rulebook if rule.holds(facts)]


def _menu(games: Games, language: Language, platform: Platform, *, direct: bool = False) -> Iterator[Part]:
    yield Text(PICK_ONE.say(language))
    for game in games.values():
        yield Text(PLAYERS.fill(title=game.title, fewest=game.min_players, most=game.max_players).say(language), "lead")
        yield Text(game.pitch.say(language), "note")
        buttons = [opening_button(game, language, primary=not direct)]
        if direct and game.computer:
            solo = SOLO.fill(game=opening_verb(game)).say(language)
            buttons.append(Button(PLAY_NOW.say(language), {"sends": solo}, primary=True))
        yield Buttons(buttons)
    other_help = commands.HELP.verb.say("en" if language == "ja" else "ja")
    yield Buttons([Button(OTHER_LANGUAGE.say(language), {"sends": other_help})])
    if platform.befriend and not direct:
        yield Buttons([link(BEFRIEND.say(language), platform.befriend)])


def _for_the_host(screens: MatchScreens) -> Iterator[Part]:
    view = screens.view
    yield Text(FOR_THE_HOST.say(view.language), "lead")
    if view.in_lobby:
        yield Buttons([view.button(commands.KICK, name) for player, name in view.names.items() if player != view.host])
    else:
        yield option_grid(view)
    yield Buttons([view.button(commands.ABORT)])

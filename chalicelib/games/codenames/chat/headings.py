"""Who is next in Codenames, and what they are to do in the chat."""

from chalicelib.games.codenames.chat.commands import CodenamesView
from chalicelib.games.codenames.text import TEAM_NAMES
from chalicelib.games.codenames.view import CodenamesTable
from chalicelib.sdk.chat.script import Heading
from chalicelib.wordgames.chat_screens import call_to_clue, call_to_guess


def heading(view: CodenamesView, table: CodenamesTable) -> Heading:
    team = TEAM_NAMES[table.turn].say(view.language)
    enemy = table.teams[table.turn].spymaster is None
    title = view.say("The enemy's turn", "敵のターン") if enemy else view.say(f"{team}'s turn", f"{team}のターン")
    return Heading(title, table.turn, _call(view, table))


def _call(view: CodenamesView, table: CodenamesTable) -> str:
    who = view.who(*view.awaited_people)
    match table.phase:
        case "clue":
            return call_to_clue(view)
        case "guess":
            return call_to_guess(view)
        case "challenge":
            return view.say(f"{who}, do you concede or stand?", f"{who}、異議を認めますか？それとも続行しますか？")
        case "cover" if table.mode == "coop":
            return view.say(
                f"{who}, tap Secret and cover an enemy agent.",
                f"{who}、「ひみつ」から敵のエージェントを1枚覆ってください。",
            )
        case "cover":
            return view.say(
                f"{who}, you may cover one of your agents. Tap Secret to choose.",
                f"{who}、味方のエージェントを1枚覆えます。「ひみつ」から選んでください。",
            )

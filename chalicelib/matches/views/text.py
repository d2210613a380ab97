"""Public events as sentences: those of every match here, and a game's by its own wording."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from chalicelib.matches.views import public
from chalicelib.sdk.game import AnyGame
from chalicelib.sdk.models import Bilingual, Outcome, PublicEvent, Shown
from chalicelib.sdk.phrases import Phrase, listed, polite
from chalicelib.sdk.wording import Ending, Witness

ABORTED = Ending(Phrase("Aborted", "中止"), Phrase("The match was aborted.", "試合は中止になりました。"))


class Verdict(Shown):
    """How the match ended, in words."""

    title: Bilingual
    reason: Bilingual


def verdict(game: AnyGame, outcome: Outcome | None, table: Shown | None) -> Verdict:
    title, reason = game.text.ending(outcome, table) if outcome else ABORTED
    return Verdict(title=Bilingual.of(title), reason=Bilingual.of(reason))


def sentences(
    events: Iterable[PublicEvent], game: AnyGame, names: Mapping[str, str], table: Shown | None
) -> Iterator[Bilingual]:
    """For the events of one commit."""
    witness = Witness(names, table)
    for event in events:
        yield Bilingual.of(_tell(event, witness, game))
        witness = witness._replace(timed_out=isinstance(event, public.TimeCalled))


def _tell(event: PublicEvent, witness: Witness[Any], game: AnyGame) -> Phrase:
    who, title = witness.who, game.text.title
    match event:
        case public.Opened() if event.left_out:
            said = Phrase(
                "{who} opened a match of {title}, with no seat left for {others}.",
                "{who}が{title}の募集を始めました（{others}の席は用意できませんでした）。",
            )
            return said.fill(who=who(event.host), title=title, others=listed(map(polite, event.left_out)))
        case public.Opened():
            said = Phrase("{who} opened a match of {title}.", "{who}が{title}の募集を始めました。")
            return said.fill(who=who(event.host), title=title)
        case public.Joined(computer=True):
            return Phrase("The computer {name} joined.", "コンピュータの{name}が参加しました。").fill(
                name=polite(event.name)
            )
        case public.Joined():
            return Phrase("{who} joined.", "{who}が参加しました。").fill(who=polite(event.name))
        case public.Left(kicked=True):
            return Phrase("The host removed {who}.", "ホストが{who}を外しました。").fill(who=who(event.player))
        case public.Left(displaced=True):
            return Phrase("{who} made way for a person.", "{who}が席をゆずりました。").fill(who=who(event.player))
        case public.Left():
            return Phrase("{who} left.", "{who}が退出しました。").fill(who=who(event.player))
        case public.HostChanged():
            return Phrase("{who} is now the host.", "{who}がホストになりました。").fill(who=who(event.player))
        case public.HostBid():
            return Phrase("{who} asked to be the host.", "{who}がホストに立候補しました。").fill(who=who(event.player))
        case public.HostKept():
            return Phrase("{who} stays the host.", "{who}がホストを続けます。").fill(who=who(event.player))
        case public.ClockPaused():
            return Phrase("{who} paused the clock.", "{who}がタイマーを一時停止しました。").fill(who=who(event.by))
        case public.ClockResumed():
            return Phrase("{who} resumed the clock.", "{who}がタイマーを再開しました。").fill(who=who(event.by))
        case public.Nudged():
            return Phrase("{who} told the computer to go on.", "{who}がコンピュータに続きを促しました。").fill(
                who=who(event.by)
            )
        case public.Configured():
            return Phrase("The host changed the settings ({title}).", "ホストが設定を変えました（{title}）。").fill(
                title=title
            )
        case public.Started():
            return Phrase("The match began.", "試合開始です！")
        case public.TimeCalled():
            return Phrase("{who} called time.", "{who}が時間切れを宣言しました。").fill(who=who(event.by))
        case public.SeatRequested():
            return _request(event, witness)
        case public.RequestDeclined():
            said = Phrase("{who}'s request was declined.", "{who}のリクエストは見送られました。")
            return said.fill(who=who(event.request))
        case public.RequestWithdrawn():
            return Phrase("{who} withdrew their request.", "{who}がリクエストを取り消しました。").fill(
                who=who(event.request)
            )
        case public.SeatHandedOver(computer=True):
            said = Phrase(
                "The computer {name} took over {other}'s seat.", "コンピュータの{name}が{other}の席を引き継ぎました。"
            )
            return said.fill(name=polite(event.name), other=who(event.player))
        case public.SeatHandedOver() if witness.names.get(event.player) == event.name:
            return Phrase("{who} is back in their seat.", "{who}が席に戻りました。").fill(who=who(event.player))
        case public.SeatHandedOver():
            said = Phrase("{who} took over {other}'s seat.", "{who}が{other}の席を引き継ぎました。")
            return said.fill(who=polite(event.name), other=who(event.player))
        case public.Aborted():
            return ABORTED.reason
        case public.RematchOpened():
            return Phrase("{who} opened the next match.", "{who}が次の試合の募集を始めました。").fill(who=who(event.by))
        case public.RoomMovedOn():
            return Phrase("The next match is open.", "次の試合の募集が始まりました。")
    return game.text.tell(event, witness)


def _request(asked: public.SeatRequested, witness: Witness[Any]) -> Phrase:
    if asked.replaces is None:
        return Phrase("{who} asked to join.", "{who}が参加をリクエストしました。").fill(who=polite(asked.name))
    said = Phrase("{who} asked for {other}'s seat.", "{who}が{other}の席をリクエストしました。")
    if asked.computer:
        said = Phrase(
            "A computer was asked to take over {other}'s seat.",
            "{other}の席をコンピュータに任せるリクエストが出ました。",
        )
    elif witness.names.get(asked.replaces) == asked.name:
        said = Phrase("Another device asked for {other}'s seat.", "別の端末から{other}の席がリクエストされました。")
    return said.fill(who=polite(asked.name), other=witness.who(asked.replaces))

"""Who sits where: choices are kept, and the rest are spread at random over even, playable teams."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import permutations

from chalicelib.games.codenames.actions import CodenamesOptions
from chalicelib.games.codenames.events import OTHER, Crew, CrewsFormed, Mode, OperativeJoined, SeatChosen, Team
from chalicelib.games.codenames.state import State
from chalicelib.sdk import Context, PlayerId, Reason

Crews = dict[Team, Crew]
Post = tuple[Team, ...]
"""A spymaster's seat, as the teams that it serves."""

MIN_PLAYERS: dict[Mode, int] = {"coop": 2, "shared_spymaster": 3, "shared_operative": 3, "teams": 4}

SEAT_TAKEN = Reason(
    "illegal_move",
    "That team already has a spymaster. Choose another seat.",
    "そのチームのスパイマスターはもう決まっています。別の席を選んでください。",
)
TOO_FEW = Reason(
    "not_enough_players",
    "This mode needs {needed} players or more. Wait for more, or change the mode.",
    "このモードには{needed}人以上必要です。人が集まるのを待つか、モードを変えてください。",
)
TOO_MANY_SPYMASTERS = Reason(
    "illegal_move",
    "{chosen} players chose to be spymaster, but this mode has {seats}. Somebody has to change seats.",
    "スパイマスターの席は{seats}つですが、希望者が{chosen}人います。どなたか席を変えてください。",
)
NO_SPYMASTER = Reason(
    "illegal_move",
    "The chosen seats leave a team without a spymaster. Somebody has to change seats.",
    "このままではスパイマスターのいないチームができてしまいます。どなたか席を変えてください。",
)
NO_OPERATIVE = Reason(
    "illegal_move",
    "The chosen seats leave a team without an operative. Somebody has to change seats.",
    "このままでは諜報員のいないチームができてしまいます。どなたか席を変えてください。",
)
ONE_TEAM = Reason(
    "illegal_move",
    "In co-op everybody is on one team, but both colours were chosen. Agree on one, or change the mode.",
    "協力モードでは全員が同じチームです。色をそろえるか、モードを変えてください。",
)


def check_start(state: State, players: Sequence[PlayerId], options: CodenamesOptions) -> None:
    mode = _mode(options, players)
    if len(players) < MIN_PLAYERS[mode]:
        raise TOO_FEW(needed=MIN_PLAYERS[mode])
    staffed = False
    for crews in _tables(mode, _wishes(state, players), list(OTHER)):
        if _playable(crews):
            return
        staffed = True
    raise NO_OPERATIVE() if staffed else NO_SPYMASTER()


def form_teams(state: State, context: Context[CodenamesOptions]) -> CrewsFormed:
    mode, remembered = _mode(context.options, context.players), context.memory.get("spymasters", ())
    # An older log remembers them by id.
    last_spymasters = {*remembered, *(player for player, person in context.persons.items() if person in remembered)}

    def unevenness_then_repeats(crews: Crews) -> tuple[int, int]:
        sizes = [len(crew.operatives) for crew in crews.values()]
        return max(sizes) - min(sizes), sum(crew.spymaster in last_spymasters for crew in crews.values())

    # A tie goes to whatever comes first, so shuffling the players and the colours makes it random.
    wishes = _wishes(state, context.rng.sample(context.players, len(context.players)))
    tables = _tables(mode, wishes, context.rng.sample(list(OTHER), 2), last_spymasters)
    best = min(filter(_playable, tables), key=unevenness_then_repeats)
    enemy = Crew(spymaster=None, operatives=())
    return CrewsFormed(mode=mode, crews={team: _in_order(best.get(team, enemy), context.players) for team in OTHER})


def seat_latecomer(state: State, player: PlayerId) -> list[OperativeJoined]:
    playing = tuple(team for team in OTHER if state.crews[team].spymaster)
    smaller = min(playing, key=lambda team: len(state.crews[team].operatives))
    return [OperativeJoined(player=player, teams=playing if state.mode == "shared_operative" else (smaller,))]


def _mode(options: CodenamesOptions, players: Sequence[PlayerId]) -> Mode:
    if options.mode != "auto":
        return options.mode
    return "teams" if len(players) >= MIN_PLAYERS["teams"] else "coop"


def _wishes(state: State, players: Sequence[PlayerId]) -> list[SeatChosen]:
    return [state.choices.get(player) or SeatChosen(player=player, team=None, role=None) for player in players]


def _tables(
    mode: Mode, wishes: Sequence[SeatChosen], colours: Sequence[Team], last_spymasters: Container[PlayerId] = ()
) -> Iterator[Crews]:
    # Players who are alike make equally good spymasters, so the first two of each kind stand for the rest.
    seen: Counter[object] = Counter()
    candidates = []
    for wish in wishes:
        seen[kind := (wish.team, wish.role, wish.player in last_spymasters)] += 1
        if seen[kind] <= len(OTHER) or wish.role == "spymaster":
            candidates.append(wish)
    return (_fill(mode, spymasters, wishes) for spymasters in _appointments(_posts(mode, wishes, colours), candidates))


def _playable(crews: Crews) -> bool:
    return all(crew.operatives for crew in crews.values())


def _posts(mode: Mode, wishes: Sequence[SeatChosen], colours: Sequence[Team]) -> list[Post]:
    match mode:
        case "teams" | "shared_operative":
            return [(team,) for team in colours]
        case "shared_spymaster":
            return [tuple(colours)]
        case "coop":
            chosen = [team for team in colours if any(wish.team == team for wish in wishes)]
            if len(chosen) > 1:
                raise ONE_TEAM()
            return [((chosen or colours)[0],)]


def _appointments(posts: Sequence[Post], wishes: Sequence[SeatChosen]) -> Iterator[dict[Team, PlayerId]]:
    """Every way of filling the spymasters' seats that keeps the choices."""
    keen = {wish.player for wish in wishes if wish.role == "spymaster"}
    if len(keen) > len(posts):
        raise TOO_MANY_SPYMASTERS(chosen=len(keen), seats=len(posts))
    for picked in permutations((wish for wish in wishes if wish.role != "operative"), len(posts)):
        seated = list(zip(picked, posts, strict=True))
        if keen <= {wish.player for wish in picked} and all(wish.team in (None, *post) for wish, post in seated):
            yield {team: wish.player for wish, post in seated for team in post}


def _fill(mode: Mode, spymasters: Mapping[Team, PlayerId], wishes: Sequence[SeatChosen]) -> Crews:
    operatives: dict[Team, list[PlayerId]] = {team: [] for team in spymasters}
    rest = [wish for wish in wishes if wish.player not in spymasters.values()]
    for wish in sorted(rest, key=lambda wish: wish.team is None):
        own = wish.team or min(operatives, key=lambda team: len(operatives[team]))
        for team in operatives if mode == "shared_operative" else [own]:
            operatives[team].append(wish.player)
    return {team: Crew(spymaster=spymasters[team], operatives=tuple(operatives[team])) for team in spymasters}


def _in_order(crew: Crew, players: Sequence[PlayerId]) -> Crew:
    return Crew(spymaster=crew.spymaster, operatives=tuple(p for p in players if p in crew.operatives))

"""A group of friends in one match, who play it through the API."""

TALK = {"claim", "suggest", "sit", "nudge"}
HOUSEKEEPING = {
    "configure",
    "leave",
    "kick",
    "abort",
    "admit",
    "decline",
    "make_host",
    "take_host",
    "keep_host",
    "pause",
    "resume",
    "add_computer",
    "say",
    "rename",
    "lock",
    "unlock",
}


class Group:
    """`tokens` holds each player's under their id, and each seat request's under its own."""

    def __init__(self, api, match_id, tokens):
        self.api, self.id, self.tokens = api, match_id, tokens
        self.path = f"/v1/matches/{match_id}"

    @classmethod
    def gather(cls, api, game, players, **options):
        ticket = api.post("/v1/matches", {"game": game, "name": "n1", "options": options}).ok(201)
        group = cls(api, ticket["match_id"], {"p1": ticket["token"]})
        for number in range(2, players + 1):
            group.join(f"n{number}")
        return group

    def through(self, api):
        """The same group, talking to another instance."""
        return Group(api, self.id, self.tokens)

    def join(self, name):
        return self._keep(self.api.post(f"{self.path}/players", {"name": name}).ok(201))

    def ask(self, name, replaces=None):
        return self._keep(self.api.post(f"{self.path}/requests", {"name": name, "replaces": replaces}).ok(201))

    def look(self, who=None, **more):
        return self.api.get(self.path, token=self.tokens[who] if who else None, **more)

    def view(self, who=None):
        return self.look(who).ok()

    def send(self, who, action, headers=None, **fields):
        body = {"type": action, **fields} if isinstance(action, str) else action
        return self.api.post(f"{self.path}/actions", body, token=self.tokens[who], headers=headers)

    def act(self, who, action, **fields):
        return self.send(who, action, **fields).ok()

    def start(self):
        self.act(self.view()["waiting_for"][0], "start")
        return self

    def next_move(self, rng):
        """A player whose move it is and one of their legal moves, or `None` once the match is over."""
        if not (waiting := self.view()["waiting_for"]):
            return None
        if not set(waiting) & self.tokens.keys():
            return next(iter(self.tokens)), {"type": "nudge"}
        who = rng.choice([player for player in waiting if player in self.tokens])
        moves = [offer for offer in self.view(who)["legal_actions"] if offer["type"] not in TALK | HOUSEKEEPING]
        return who, filled_in(rng.choice(moves), rng)

    def play_out(self, rng):
        while move := self.next_move(rng):
            self.act(*move)
        return self.view()

    def call_rematch(self, who, **more):
        return self.api.post(f"{self.path}/rematch", token=self.tokens[who], **more)

    def rematch(self, host="p1"):
        """The follow-up, with everybody who gets a ticket for it."""
        follow_up = Group(self.api, self.call_rematch(host).ok(201)["match_id"], {})
        for answer in map(self.call_rematch, self.tokens):
            if answer.status == 201:
                follow_up._keep(answer.json)
        return follow_up

    def commits(self, changes=False):
        return self._pages("events?", "commits", changes)

    def frames(self, seat="all", changes=False):
        return self._pages(f"replay?as={seat}&", "frames", changes)

    def _pages(self, route, field, changes):
        route += "changes=true&" if changes else ""
        entries, after = [], 0
        while after is not None:
            page = self.api.get(f"{self.path}/{route}after={after}").ok()
            entries, after = entries + page[field], page["next"]
        return entries

    def _keep(self, ticket):
        name = ticket["player_id"] or ticket["request_id"]
        self.tokens[name] = ticket["token"]
        return name


def filled_in(offer, rng):
    """A legal action with whatever it `needs`."""
    choices = {
        "word": ["qzxv"],
        "count": [0, 1, 2, 3, "unlimited"],
        "defuse": [0, 1],
        "boom": [False],
        "options": [{}],
        "message": ["hm"],
        "name": ["another name"],
    }
    return offer | {field: rng.choice(choices[field]) for field in offer.get("needs", ())}

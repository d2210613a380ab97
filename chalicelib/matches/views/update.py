"""One version of a match for many readers at once. What they all see is built and written once."""

from functools import cached_property

from pydantic_core import to_json

from chalicelib.matches.log.history import History
from chalicelib.matches.refusals import require_known
from chalicelib.matches.state import Holder
from chalicelib.matches.views.screen import with_screen
from chalicelib.matches.views.story import NO_EXTRAS, PAGE_COMMITS, Extras, commit_with_changes, public_commit
from chalicelib.matches.views.view import View, own_part, view
from chalicelib.sdk import PlayerId


class Update:
    """The views that `Service.look` gives, except that their commits always end at the newest. If there are more
    than a page of them, or than the history holds, the earliest are left out."""

    def __init__(self, history: History, after: int | None, extras: Extras = NO_EXTRAS) -> None:
        self._language = extras.screen
        self._tell = commit_with_changes if extras.changes else public_commit
        self._match = history.match
        self.match_id, self.version = self._match.id, self._match.version
        wanted = 0 if after is None else min(self.version - after, PAGE_COMMITS)
        self._moments = history.tail[-wanted:] if wanted > 0 else ()

    def seat_of(self, viewer: Holder | None) -> PlayerId | None:
        """Gives `None` for a spectator or a waiting requester. A holder who has lost their place is refused."""
        seat = self._match.player_of(viewer)
        if viewer and not seat:
            require_known(self._match, viewer)
        return seat

    def json(self, seat: PlayerId | None) -> bytes:
        """Joins the JSON that all share to the reader's own. The benchmark's `crowd` row shows what that saves."""
        own = own_part(self._match, seat)
        if self._language:
            own["screen"] = with_screen(self._public.model_copy(update=own), self._match.game, self._language).screen
        return b"%b,%b" % (self._public_json[:-1], to_json(own)[1:])

    @cached_property
    def _public(self) -> View:
        return view(self._match, None, commits=[self._tell(moment) for moment in self._moments])

    @cached_property
    def _public_json(self) -> bytes:
        return self._public.model_dump_json(exclude=set(own_part(self._match, None))).encode()

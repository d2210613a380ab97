"""A match's public story: its commits as the whole table saw them, a page at a time."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, NamedTuple, TypeVar

from pydantic import ConfigDict, Field

from chalicelib.matches.latest import keeping_the_latest
from chalicelib.matches.log.history import Moment
from chalicelib.matches.views.changes import Change, changes
from chalicelib.matches.views.public import PublicEvent, publish, told
from chalicelib.sdk import Language, Omitted, PlayerId, Shown
from chalicelib.sdk.models import Model

PAGE_BYTES = 1_000_000
PAGE_COMMITS = 200


class Extras(NamedTuple):
    """What a reader may ask for beside the view. Those who do not ask pay nothing for it."""

    changes: bool = False
    screen: Language | None = None


NO_EXTRAS = Extras()


class Query(Model):
    """Read from a query string, where numbers are text and other parameters are not ours."""

    model_config = ConfigDict(extra="ignore")

    changes: bool = False
    """With `true`, each commit says what each of its events changed on the table."""


class ViewQuery(Query):
    screen: Language | None = None
    """A language. With it, a view has `screen`: the reader's whole board, ready to draw."""

    @property
    def extras(self) -> Extras:
        return Extras(self.changes, self.screen)


class Since(ViewQuery):
    after: Annotated[int | None, Field(ge=0)] = None
    """A version. With it, the view has `commits`: the public commits after that one."""


class Page(Query):
    after: Annotated[int, Field(ge=0)] = 0
    """A version. Pass the previous page's `next`."""
    limit: Annotated[int, Field(ge=1, le=500)] = PAGE_COMMITS
    """A page also ends before it passes 1 MB."""


class PublicCommit(Shown):
    version: int
    step: int
    at: datetime
    actor: PlayerId | None
    events: list[PublicEvent]
    changes: Annotated[list[list[Change]] | None, Omitted] = None
    """This is present only when asked for. It has a list for each of `events`: what that event changed. Apply them in
    order."""


class Story(Shown):
    """The public story of a match, the same for everybody."""

    commits: list[PublicCommit]
    next: int | None
    """The `after` of the following page. Only `null` means the end."""


EntryT = TypeVar("EntryT", bound=PublicCommit)
_NO_STORY = Story.model_construct(commits=[], next=None)


def story(moments: Iterable[Moment], version: int, limit: int = PAGE_COMMITS, with_changes: bool = False) -> Story:
    commits, following = paged(
        map(commit_with_changes if with_changes else public_commit, moments), limit, version, beside=_NO_STORY
    )
    return Story(commits=commits, next=following)


@keeping_the_latest
def public_commit(moment: Moment) -> PublicCommit:
    before, commit, after, _ = moment
    seen = filter(None, (publish(event, after) for event in commit.events))
    events = list(told(seen, after.game, after.names | before.names, after.table))
    return PublicCommit.of(commit, version=after.version, events=events)


def commit_with_changes(moment: Moment, seen_as: str = "public") -> PublicCommit:
    return public_commit(moment).model_copy(update={"changes": changes(moment, seen_as)})


def paged(entries: Iterable[EntryT], limit: int, version: int, beside: Shown) -> tuple[list[EntryT], int | None]:
    """Gives as many as fit `beside` the rest of the answer, and the `after` of the following page."""
    taken: list[EntryT] = []
    size = _size(beside) + len(str(version))
    for entry in entries:
        size += _size(entry) + len(",")
        if taken and size > PAGE_BYTES:
            break
        taken.append(entry)
        if len(taken) == limit:
            break
    return taken, taken[-1].version if taken and taken[-1].version < version else None


def _size(shown: Shown) -> int:
    return len(shown.model_dump_json().encode())

"""Judges a clue against the words still showing. It is never told the key, so no verdict can betray it.

It refuses only what is certain. A missed foul can still be challenged; an honest clue that is refused is lost.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from chalicelib.sdk import Phrase, Refusal
from chalicelib.wordgames.packs import PackNotes, pack_notes
from chalicelib.wordgames.referee.disguises import undressed, without_count
from chalicelib.wordgames.referee.forms import Forms, clue_forms, forms, is_japanese, is_kana, phrase_pieces
from chalicelib.wordgames.referee.fouls import Foul, foul
from chalicelib.wordgames.referee.giveaways import tells_position, tells_spelling
from chalicelib.wordgames.referee.languages import GRAMMARS
from chalicelib.wordgames.referee.notes import list_notes
from chalicelib.wordgames.words import ClueCheck, PackLanguage, Rule, Word

__all__ = ["Foul", "check_clue", "judge"]

MAX_WORDS = 4

MAY_BE_RELAXED = Phrase(
    "The host can allow such clues by making the referee more lenient.",
    "ホストが設定で「判定ゆるめ」を選べば使えます。",
)


def check_clue(clue: str, showing: Sequence[Word], check: ClueCheck, language: PackLanguage = "en") -> Foul | None:
    """The foul to penalise, if any. Where a foul only costs another try, it is raised as a refusal."""
    found = None if check == "off" else judge(clue, showing, language, relaxed=check == "relaxed")
    if found is None or check == "penalise":
        return found
    passes_relaxed = judge(clue, showing, language, relaxed=True) is None
    detail = found.detail.then(MAY_BE_RELAXED) if passes_relaxed else found.detail
    raise Refusal("invalid_clue", detail, rule=found.rule)


def judge(clue: str, showing: Sequence[Word], language: PackLanguage = "en", *, relaxed: bool = False) -> Foul | None:
    """The first rule that the clue breaks against any word, with or without a count or a disguise."""
    return next(_fouls([clue, *without_count(clue)], showing, language, relaxed), None)


def _fouls(clues: list[str], showing: Sequence[Word], language: PackLanguage, relaxed: bool) -> Iterator[Foul]:
    said = {clue: clue_forms(clue, language) for clue in clues}

    def against_each(rule: Rule, breaks: Callable[[Forms, Word], bool]) -> Iterator[Foul]:
        return (foul(rule, clue, card.word) for clue in said for card in showing if breaks(said[clue], card))

    def by_itself(rule: Rule, breaks: Callable[[str], bool]) -> Iterator[Foul]:
        return (foul(rule, clue) for clue in said if breaks(said[clue].plain))

    yield from against_each("board_word", _is_the_word)
    yield from against_each("spelling", _is_its_initial)
    yield from by_itself("spelling", tells_spelling)
    yield from by_itself("position", tells_position)
    yield from against_each("part_of_word", partial(_is_a_piece, relaxed=relaxed))
    yield from against_each("reading", partial(_is_a_reading, relaxed=relaxed))
    yield from against_each("homophone", _sounds_the_same)
    yield from against_each("translation", _is_a_translation)
    yield from _in_disguise(clues, showing, language)
    if sum(any(map(str.isalnum, word)) for word in clues[-1].split()) > MAX_WORDS:
        yield foul("sentence", clues[-1])


def _in_disguise(clues: list[str], showing: Sequence[Word], language: PackLanguage) -> Iterator[Foul]:
    for clue in clues:
        for said, card in product([clue_forms(text, language) for text in undressed(clue)], showing):
            if _is_the_word(said, card):
                yield foul("board_word", clue, card.word)
            elif list_notes(card).has_reading(said) or _names(said, pack_notes(card.word, said.language).readings[:1]):
                yield foul("reading", said.plain, card.word)


def _is_the_word(said: Forms, card: Word) -> bool:
    return _inflects(said, (card.word, *pack_notes(card.word, said.language).spellings))


def _is_its_initial(said: Forms, card: Word) -> bool:
    is_letter = len(said.plain) == 1 and (said.plain.islower() or tells_spelling(said.plain))
    return is_letter and forms(card.word).plain.startswith(said.plain)


def _is_a_piece(said: Forms, card: Word, relaxed: bool) -> bool:
    if list_notes(card).has_part(said) or _inflects(said, pack_notes(card.word, said.language).parts):
        return True
    if relaxed and all(map(is_kana, said.plain)):
        return False
    is_a_run = said.plain in forms(card.word).plain and any(map(is_japanese, said.plain))
    return is_a_run or not said.stems.isdisjoint(phrase_pieces(card.word, said.language))


def _is_a_reading(said: Forms, card: Word, relaxed: bool) -> bool:
    notes = pack_notes(card.word, said.language)
    readings = notes.readings[:1] + notes.alone if relaxed else notes.readings
    if list_notes(card).has_reading(said) or _names(said, readings):
        return True
    return _names(forms(card.word), _clue_notes(said).spellings)


def _sounds_the_same(said: Forms, card: Word) -> bool:
    notes, clue_notes = pack_notes(card.word, said.language), _clue_notes(said)
    if _names(said, notes.homophones):
        return True
    # The rest is inferred from the clue's own notes, which gives way to what the list's author wrote down.
    if not any(clue_notes) or list_notes(card).forbids(said):
        return False
    # Only a pack word's first reading is its sound. The others are heard in compounds: 橋 is no homophone of 鏡.
    sounds_alike = any(
        list_notes(card).has_reading(sound) or _names(sound, (card.word, *notes.readings[:1]))
        for sound in map(forms, clue_notes.readings[:1])
    )
    return sounds_alike or _names(forms(card.word), clue_notes.homophones)


def _is_a_translation(said: Forms, card: Word) -> bool:
    if list_notes(card).forbids(said) or _names(said, _translations(card.word, said.language)):
        return True
    # The clue's own notes count too, but not their loanwords: the board's ホース may be a hose, not a horse.
    both_japanese = all(any(map(is_japanese, text)) for text in (said.plain, card.word))
    return not both_japanese and _names(forms(card.word), _clue_notes(said).translations)


def _translations(word: str, language: PackLanguage) -> Iterator[str]:
    """Each also as it is otherwise written: BRIDGE is 橋, and so はし."""
    for translation in pack_notes(word, language).translations:
        notes = pack_notes(translation)
        yield from (translation, *notes.spellings, *notes.readings[:1])


def _clue_notes(said: Forms) -> PackNotes:
    """A Chinese 鼻 does not sound like 花, nor is a French “pain” an English one."""
    return PackNotes() if said.language in GRAMMARS else pack_notes(said.plain)


def _inflects(said: Forms, words: Iterable[str]) -> bool:
    return any(not said.stems.isdisjoint(forms(word, said.language).stems) for word in words)


def _names(said: Forms, words: Iterable[str]) -> bool:
    """Stricter than `_inflects`: "boxes" is 箱, but "boxing" is not."""
    return any(forms(word).plain in said.nouns for word in words)

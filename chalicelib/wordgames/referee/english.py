"""English endings, undone without a dictionary.

An ending is undone only where spelling rules allow it: "caring" leads to "care" and never to "car". Some of
the stems found are no words at all, which is harmless, as they are only compared with words on the board.
"""

import re

_VOWEL = re.compile("[aeiouy]")
# One short syllable doubles its last letter before an ending: "hopping" is from "hop", and "hoping" is not.
_MUST_DOUBLE = re.compile("(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_DOUBLED = re.compile(r".*(qu|[^aeiou])[aeiou]([^aeiouwxy])\2")
_SHORT_STEMS = {"ax", "cd", "dj", "do", "go", "ox", "pc", "tv"}

_ONLY_LOOK_INFLECTED = frozenset(
    """
    alas amos andes athens atlas bellows besides bias billiards blues canvas chaos checkers corps cosmos customs
    economics ethics frances goods hers james jeans lens mars means morales mrs news odds ours pants paris
    physics politics series shorts sometimes species summons texas thames tights venus wales yours

    alfred breed creed crooked deed dogged feed greed hatred heed jagged jared moped naked need ragged reed
    rugged sacred seed speed steed tweed weed wicked wretched

    awning being boeing browning bunting ceiling cunning darling downing dumpling during earring evening fleeting
    fleming harding herring inning irving lansing lemming morning offing outing peking pudding shilling
    starling sterling stocking turing viking wyoming
    """.split()  # noqa: SIM905
)
# These did come from the shorter word, but have a meaning of their own: icing is not ice, nor bowling a bowl.
_WORDS_OF_THEIR_OWN = frozenset(
    """
    accounting backing batting bearing bedding belonging blessing booking bowling boxing briefing building
    canning casing casting catering clearing coating cupping curling dashing dressing engineering facing fencing
    filing filling fitting flooring footing frosting grounding heading housing icing inkling ironing
    landing legging lining listing lodging longing marketing meaning molding moulding netting padding paging
    parking piping plumbing posting pressing railing rating roofing rowing sapling seasoning seating serving
    setting shipping shortening siding spelling sporting staging striking stuffing timing topping training
    trimming tubing undertaking wedding whiting willing

    armed bored gifted grounded learned loaded noted pointed spirited stoned tired
    """.split()  # noqa: SIM905
)
# The silent e that the rules cannot see: "united" is not from "unit".
_END_IN_E = {
    "bathe",
    "breathe",
    "browse",
    "clothe",
    "corpse",
    "lapse",
    "lunge",
    "paste",
    "please",
    "range",
    "tease",
    "tense",
    "unite",
}
# The rules wrongly see a silent e after these stems: "suited" is not from "suite".
_NO_SILENT_E = {"cast", "do", "sever", "sing", "suit"}
_IRREGULAR_SPELLINGS = {"dying": "die", "lying": "lie", "tying": "tie", "singed": "singe", "skied": "ski"}
_IRREGULAR_PLURALS = {
    "cacti": "cactus",
    "calves": "calf",
    "children": "child",
    "elves": "elf",
    "feet": "foot",
    "geese": "goose",
    "halves": "half",
    "hooves": "hoof",
    "knives": "knife",
    "leaves": "leaf",
    "lives": "life",
    "loaves": "loaf",
    "men": "man",
    "mice": "mouse",
    "oxen": "ox",
    "quizzes": "quiz",
    "scarves": "scarf",
    "shelves": "shelf",
    "teeth": "tooth",
    "thieves": "thief",
    "wives": "wife",
    "wolves": "wolf",
    "women": "woman",
}


def singulars(word: str) -> set[str]:
    """The word, and whatever it may be the plural or possessive of."""
    found = {_IRREGULAR_PLURALS.get(word, word), word.removesuffix("'s")}
    if word.endswith("s") and not word.endswith("ss"):
        found.add(word[:-1])
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        found |= _unless_silent_e(word[:-2])
    if word.endswith("ies"):
        found.add(word[:-3] + "y")
    if word.endswith("men") and len(word) > len("ramen"):
        found.add(word[:-3] + "man")
    return _plausible(word, found)


def verb_stems(word: str) -> set[str]:
    """The word, and whatever it may be the -ed or -ing form of."""
    if word in _IRREGULAR_SPELLINGS:
        return {word, _IRREGULAR_SPELLINGS[word]}
    stem = word.removesuffix("ing") if word.endswith("ing") else word.removesuffix("ed")
    if stem == word or not _VOWEL.search(stem):
        return {word}
    found = set() if stem in _NO_SILENT_E else {stem + "e"}
    if not _MUST_DOUBLE.fullmatch(stem) and not word.endswith("eed"):
        found |= _unless_silent_e(stem)
    if _DOUBLED.fullmatch(stem) or stem.endswith(("nick", "mick", "ffick")):
        found.add(stem[:-1])
    if word.endswith("ied"):
        found.add(word[:-3] + "y")
    return _plausible(word, found)


def _unless_silent_e(stem: str) -> set[str]:
    return set() if stem + "e" in _END_IN_E else {stem}


def _plausible(word: str, stems: set[str]) -> set[str]:
    if word in _ONLY_LOOK_INFLECTED or word in _WORDS_OF_THEIR_OWN:
        return {word}
    return {word} | {stem for stem in stems if len(stem) > 2 or stem in _SHORT_STEMS}

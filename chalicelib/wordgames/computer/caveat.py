"""What a computer does not know, for players to read before they rely on it."""

from chalicelib.sdk import Company, Phrase, PlayerId
from chalicelib.wordgames.computer.lexicon import language_of, lexicon_for
from chalicelib.wordgames.computer.vectors import vectors
from chalicelib.wordgames.options import WordOptions
from chalicelib.wordgames.words import CARDS, WordTable

FEW_CLUES = Phrase(
    "This server has no word vectors. Computers give clues as usual, but as guessers they know only a few thousand"
    " everyday words, and guess at random on any other clue.",
    "このサーバーには単語データが入っていません。コンピュータはヒントをいつもどおり出せますが、"
    "回答では日常的な数千語しかわからず、それ以外のヒントには当てずっぽうで答えます。",
)
NO_CUSTOM_WORDS = Phrase(
    "This server has no word vectors, so computers know few of your own words. Their clues and guesses for those"
    " are mostly random.",
    "このサーバーには単語データが入っていないため、コンピュータは自作の単語をほとんど知りません。"
    "その単語へのヒントや回答は、ほぼ当てずっぽうになります。",
)
OTHER_LANGUAGE = Phrase(
    "Computers know only Japanese and English. With this pack, their clues and guesses are mostly random.",
    "コンピュータがわかるのは日本語と英語だけです。この単語パックでは、ヒントも回答もほぼ当てずっぽうになります。",
)
UNKNOWN_CLUE = Phrase(
    "I don't get “{clue}”, so I can only take a chance.", "「{clue}」はわからないので、勘で答えます。"
)


def remark(company: Company[WordTable], computer: PlayerId) -> str | None:
    """Before its first answer to a clue that it does not understand, a computer says so in the board's language."""
    table = company.table
    if table.phase != "guess" or table.clues[-1].guesses or computer in table.suggestions:
        return None
    words, clue = [card.word for card in table.cards], table.clues[-1].word
    return None if lexicon_for(words).understands(clue, words) else UNKNOWN_CLUE.fill(clue=clue).say(language_of(words))


def caveat(options: WordOptions) -> Phrase | None:
    if options.language != "ja" and options.language != "en":
        return OTHER_LANGUAGE
    language = language_of([entry.word for entry in options.words[:CARDS]]) if options.words else options.language
    if vectors(language):
        return None
    return NO_CUSTOM_WORDS if options.words or options.extra_words else FEW_CLUES

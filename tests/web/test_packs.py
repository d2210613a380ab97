"""The packs' longest words can be read on a phone."""

import pytest
from playwright.sync_api import expect

from chalicelib.wordgames.packs import pack_words
from chalicelib.wordgames.referee.languages import GRAMMARS
from tests.support.group import Group
from tests.web.tables import mover

pytestmark = pytest.mark.browser

MISFITS = """(cards) => cards.flatMap((card) => {
  const word = card.querySelector(".word");
  const [text, size] = [word.getBoundingClientRect(), parseFloat(getComputedStyle(word).fontSize)];
  const fits = text.width <= card.offsetWidth && word.scrollWidth <= word.clientWidth && text.height < 2 * size;
  return fits ? [] : word.textContent;
})"""


@pytest.mark.parametrize("language", GRAMMARS)
def test_the_longest_words_of_a_pack_fit_on_one_line_at_360_pixels(server, phone, language):
    longest = sorted(pack_words(language), key=lambda word: len(word) + sum(map(word.count, "MW")) / 2)[-25:]
    group = Group.gather(server, "codenames", 4, language=language, words=longest).start()
    spymaster = phone(locale="ja").sit(group, mover(group))
    expect(spymaster.find(".card")).to_have_count(25)
    assert spymaster.find(".card").evaluate_all(MISFITS) == []
    expect(spymaster.find(f".card .word:lang({language})")).to_have_count(25)

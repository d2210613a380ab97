// Playing without a pointer. A board is one stop for Tab, the arrows move within it, and a move does not drop the focus.

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A board's `onkeydown`. @param {Element} board @param {KeyboardEvent} event */
export function steer(board, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const cards = [...board.querySelectorAll("button")];
  const from = /** @type {HTMLButtonElement} */ (event.target);
  // The browser goes on from wherever the focus is once this returns.
  if (event.key === "Tab") cards.at(event.shiftKey ? 0 : -1)?.focus({ preventScroll: true });
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  neighbour(from, cards, ARROWS[event.key])?.focus();
}

/**
 * The nearest card that way on the screen, as hands lie in one column or in two.
 * @param {HTMLElement} from @param {HTMLElement[]} cards @param {[number, number]} way
 */
function neighbour(from, cards, [right, down]) {
  const here = from.getBoundingClientRect();
  const ahead = cards.flatMap((card) => {
    const there = card.getBoundingClientRect();
    const [x, y] = [there.x + there.width / 2 - here.x - here.width / 2, there.y - here.y];
    const [along, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    const inLine = right ? along > here.width / 2 && aside < here.height / 2 : along > here.height / 2;
    return inLine ? { card, distance: along + aside / 2 } : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.card;
}

/**
 * When the control that has the focus leaves the dock, the focus moves to the card that was last used.
 * @param {HTMLElement} play
 */
export function keepFocus(play) {
  /** @type {HTMLElement[]} */
  let [focused, card] = [];
  play.addEventListener("focusin", ({ target }) => {
    focused = /** @type {HTMLElement} */ (target);
  });
  play.addEventListener("click", ({ target }) => {
    card = /** @type {Element} */ (target).closest("[role=group] button") ?? card;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    (card?.isConnected ? card : /** @type {HTMLElement | null} */ (play.querySelector("h2")))?.focus({ preventScroll: true });
  }).observe(play, { childList: true, subtree: true });
}

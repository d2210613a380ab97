// Choosing a team and a role in the lobby.

import { h } from "../../dom.js";
import { list, marked, t } from "../../language.js";
import { button, fold } from "../../widgets.js";
import { mark } from "../../wordgames/pieces.js";
import { roleName, seatName, TEAMS, teamName } from "./pieces.js";

/** @import { Scene } from "../../types.js" */
/** @import { Codenames, Role, Team } from "./types.js" */

/** @param {Codenames["seat"]} seat */
export const seatLabel = (seat) =>
  h("span.wordgame", {}, h("span.tag", { class: seat.team }, seat.team && mark(seat.team), seatName(seat)));

/** @param {Scene<Codenames>} scene */
export function seatPicker({ view, controls }) {
  const chair = (/** @type {Team | null} */ team, /** @type {Role | null} */ role) => {
    const sitters = view.players.filter(({ seat }) => (seat?.team ?? null) === team && (seat?.role ?? null) === role);
    const sit = controls?.offer("sit", { team, role });
    const label = role ? roleName(role) : t("Either role", "おまかせ");
    return button(".chair", sit && (() => controls?.send(sit)), [h("small", {}, label), list(sitters.map(marked))], {
      "aria-pressed": sitters.some(({ id }) => id === view.you),
    });
  };
  const bench = (/** @type {Team | null} */ team) =>
    h(
      "fieldset.crew",
      { class: team },
      h("legend", {}, team ? [mark(team), teamName(team)] : t("Either team", "どちらのチームでも")),
      h("div.chairs", {}, chair(team, "spymaster"), chair(team, "operative"), chair(team, null)),
    );
  return fold(
    "seats",
    t("Take a seat", "席を選ぶ"),
    h("small", {}, t("Whatever you leave open is drawn at the start.", "選ばなければ、スタート時に自動で決まります。")),
    h("div.wordgame.stack", {}, [...TEAMS, null].map(bench)),
  );
}

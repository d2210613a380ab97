// The ways in that are offered to somebody without a seat.

import { tokenFor, visit } from "../device.js";
import { h } from "../dom.js";
import { folded, t } from "../language.js";
import { isOver } from "../place.js";
import { parting, recovery, request, seatForm } from "../seat-request.js";
import { button, fold, ownName, panel } from "../widgets.js";
import { absentees } from "./computers.js";

/** @import { Place } from "../place.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Place} place @param {Sitting} sitting @param {boolean} onlyWatches whether they came to watch */
export function visitor(place, sitting, onlyWatches) {
  const view = sitting.latest;
  if (tokenFor(view.match_id)) return backToSeat(place);
  if (isOver(view)) return parting(view.match_id);
  const absent = absentees(sitting);
  const own = Object.keys(absent).find((seat) => folded(absent[seat]) === folded(visit(view.match_id).name ?? ownName()));
  const title = t("You are watching. Join in?", "観戦中です。参加しますか？");
  const ways = [seatForm(place, view, absent), recovery(view, absent)];
  return [
    own
      ? h(
          "div.aside.inline",
          {},
          h("p.grow", { role: "status" }, t("A computer is playing your seat.", "あなたの席はコンピュータが担当しています。")),
          button(".small.accent.armed", () => request(view, absent[own], own), t("Get it back", "席に戻る")),
        )
      : parting(view.match_id),
    onlyWatches || own ? fold("join", title, ways) : panel(title, ways),
  ];
}

/** @param {Place} place */
const backToSeat = (place) =>
  h(
    "div.aside.inline",
    {},
    h("p.grow", {}, t("You are watching, with no secrets on show.", "観戦中です。ひみつは表示されません。")),
    h("a.button.small", { href: `#${place.address}` }, t("To my seat", "自分の席へ")),
  );

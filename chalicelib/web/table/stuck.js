// Going on when somebody has gone, or when everybody has.

import { now } from "../api.js";
import { h } from "../dom.js";
import { listing } from "../folders.js";
import { san, t } from "../language.js";
import { join } from "../seat-request.js";
import { button, confirmed, fold, nameField, ownName } from "../widgets.js";
import { standIn } from "./computers.js";
import { bidButton } from "./hosting.js";
import { youHost } from "./roster.js";

/** @import { Place } from "../place.js" */
/** @import { Controls, Player, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** For how long nobody must have acted before the server lets a room's match be abandoned. */
const IDLE_MS = 3_600_000;

/** @param {View} view @param {Controls} controls */
export function somebodyGone(view, controls) {
  const others = view.players.filter(({ id, computer }) => !computer && id !== view.you);
  if (others.length === 0) return null;
  const replace = (/** @type {Player} */ player) => {
    const ask = standIn(player, view, controls);
    return ask && button(".small", ask, t(`${player.name}’s seat`, `${san(player.name)}の席`), { key: player.id });
  };
  const byTheClock = t(
    "Once the clock has run out, anybody can go on without them. The host can set one under “Players and settings”.",
    "制限時間が過ぎれば、その人を待たずに先へ進められます。制限時間は、ホストが「参加者と設定」で変えられます。",
  );
  const advice = youHost(view)
    ? t("Let a computer play for whoever is not coming back.", "戻ってこない人の席は、コンピュータに任せられます。")
    : t(
        "The host can give their seat to a computer. If the host has gone, you can become host.",
        "戻ってこない人の席は、ホストがコンピュータに任せられます。ホストがいなければ、あなたが代われます。",
      );
  return fold(
    "gone",
    t("Has somebody gone?", "いなくなった人がいるとき"),
    h("p", {}, listing(view.game).computers ? advice : byTheClock),
    h("div.row", {}, youHost(view) ? others.map(replace) : bidButton(view, controls)),
    h(
      "small",
      {},
      t(
        "Whoever has lost their device can come back by the invitation.",
        "スマホが使えなくなった人は、別の端末で招待リンクを開けば席に戻れます。",
      ),
    ),
  );
}

/** Last week's match, left half played, must not block tonight's. @param {Place} place @param {Sitting} sitting */
export function abandoning(place, { latest, commits }) {
  if (!place.room || latest.status !== "playing" || commits.length < latest.version) return null;
  const moved = commits.findLast(({ actor }) => actor)?.at;
  if (now() < Math.max(...[moved, latest.deadline].map((time) => (time ? Date.parse(time) : 0))) + IDLE_MS) return null;
  const seated = latest.players.find(({ id }) => id === latest.you)?.name;
  const label = t("Start a new match", "新しい試合を始める");
  const question = t("Abort this match, and open the next?", "この試合を中止して、次の試合の募集を始めますか？");
  return h(
    "form.aside.stack",
    { onsubmit: confirmed(question, label, () => join(place, { name: seated ?? ownName(), abandon: true })) },
    h("p", {}, t("Nobody has moved for over an hour.", "この試合は1時間以上止まっています。")),
    !seated && nameField(),
    h("button.small", {}, label),
  );
}

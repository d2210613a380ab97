// The controls under the thumb: beside clues and guesses, covers and challenges.

import { h } from "../../dom.js";
import { t } from "../../language.js";
import { button } from "../../widgets.js";
import { asking, clueOrGuess, picked, sending } from "../../wordgames/dock.js";
import { seatName } from "./pieces.js";

/** @import { Controls, Scene } from "../../types.js" */
/** @import { Codenames } from "./types.js" */

/** @param {Scene<Codenames>} scene @param {Controls<Codenames>} controls */
export function dock(scene, controls) {
  const usual = clueOrGuess(scene, controls);
  if (usual) return usual;
  const { view } = scene;
  const { offer } = controls;
  const card = picked(controls);
  const word = card === null ? "" : view.table.cards[card].word;
  const [challenge, concede] = [offer("challenge"), offer("concede")];
  if (offer("cover")) {
    const skip = offer("cover", { card: null });
    const label = word ? t(`Cover “${word}”`, `「${word}」をめくる`) : t("Tap an agent", "エージェントを選ぼう");
    return h(
      "div.inline",
      {},
      button(".primary.grow.armed", card !== null && sending(controls, offer("cover", { card })), label, { key: card }),
      skip && asking(controls, skip, t("Let the free cover go?", "めくらずにヒントへ進みますか？"), t("Skip", "めくらない")),
    );
  }
  if (concede) {
    return h(
      "div.row",
      {},
      asking(
        controls,
        concede,
        t(
          "Concede? Your turn ends, and they may cover an agent.",
          "反則を認めますか？ ターンが終わり、相手はエージェントを1枚めくれます。",
        ),
        t("Concede", "反則を認める"),
      ),
      button(".primary.armed", sending(controls, offer("stand")), t("Stand by it", "このまま続ける")),
    );
  }
  const seat = view.players.find(({ id }) => id === view.you)?.seat;
  return h(
    "div.inline",
    {},
    h("p.idle.grow", {}, seat && t(`You: ${seatName(seat)}`, `あなたは${seatName(seat)}`)),
    challenge &&
      asking(
        controls,
        challenge,
        t(
          "Challenge this clue as a foul? Its giver then concedes, which ends their turn, or stands by it.",
          "反則だと異議を出しますか？ 相手が認めればそのターンは終わり、認めなければ続きます。",
        ),
        t("Challenge", "異議あり"),
      ),
  );
}

// The replay viewer, for a match that is over or for a file.

import { asProblem } from "../api.js";
import { tokenFor } from "../device.js";
import { h } from "../dom.js";
import { mascot } from "../folders.js";
import { marked, say, t } from "../language.js";
import { withNews } from "../room/news.js";
import { copy, copyByHand, copyResultButton, lastMove, linkTo, result } from "../stage/result.js";
import { namesIn, paragraph } from "../stage/story.js";
import { button, filePicker, fold } from "../widgets.js";
import { Analyst } from "./analyst.js";
import { Projector } from "./projector.js";
import { download, fetchReel, readReel } from "./reel.js";
import { press, transport } from "./transport.js";

/** @import { Moments, Page } from "../types.js" */

/** Safari throws if the address changes too often, as it would while somebody drags the slider. */
const ADDRESS_MS = 350;

/** @param {URLSearchParams} address @returns {Promise<Page>} */
export async function openReplay(address) {
  const id = address.get("replay");
  if (!id) return openFilePicker();
  const projector = new Projector(await fetchReel(id), Number(address.get("at")));
  const as = address.get("as") ?? "all";
  if (as === "public" || projector.reel.replay.players.some((player) => player.id === as)) await projector.seeAs(as);
  return withNews(viewer(projector), projector.reel.replay.frames[projector.last - 1].view);
}

/** @returns {Page} */
function openFilePicker() {
  /** @type {Page | undefined} */
  let opened;
  let refusal = "";
  const take = async (/** @type {File} */ file) => {
    try {
      opened = viewer(new Projector(await readReel(file), 0));
    } catch (error) {
      refusal = asProblem(error).message;
    }
  };
  const title = () => t("Open a replay file", "リプレイのファイルを開く");
  return {
    title: () => opened?.title() ?? title(),
    close: () => opened?.close?.(),
    draw: () =>
      opened?.draw() ??
      h(
        "div.interlude",
        {},
        h("img", { src: mascot, alt: "" }),
        h("h1", {}, title()),
        h(
          "p.soft",
          {},
          t(
            "The file is read on this device. For an older one, the server words its public moves, and keeps nothing.",
            "ファイルはこの端末で読み込みます。古いファイルは、字幕を付けるために公開情報だけをサーバーに送ります（保存はされません）。",
          ),
        ),
        h("div.faults", { role: "alert" }, refusal && h("p", {}, refusal)),
        filePicker(t("Choose a file", "ファイルを選ぶ"), ".json,application/json", take),
      ),
  };
}

/** @param {Projector} projector @returns {Page} */
function viewer(projector) {
  const { replay, game, linkable } = projector.reel;
  const analyst = new Analyst(projector.reel);
  const closed = new AbortController();
  addEventListener("keydown", (event) => press(projector, event), closed);

  const moment = () => linkTo({ replay: replay.match_id, at: String(projector.at), as: projector.as });
  let written = moment();
  const timer = setInterval(() => {
    if (!linkable || written === moment()) return;
    written = moment();
    history.replaceState(null, "", written);
  }, ADDRESS_MS);

  const title = () => t(`${game.title()} replay`, `${game.title()}のリプレイ`);
  return {
    title,
    close() {
      closed.abort();
      clearInterval(timer);
      projector.goTo(projector.at);
    },
    draw: () =>
      h("div.columns", {}, h("h1.spoken", {}, title()), screen(projector), afterword(projector, analyst, moment), copyByHand()),
  };
}

/** @param {Projector} projector */
function screen(projector) {
  const { stage } = projector;
  const { game, view } = stage;
  const lobby = () =>
    h(
      "ul.panel.tags",
      { "aria-label": t("Players", "参加者") },
      view.players.map((player) => h("li.tag", {}, marked(player))),
    );
  // In a replay the headline is what just happened, and the prompt comes second.
  const news = stage.caption() ?? paragraph(projector.commit);
  const next = view.verdict ? say(view.verdict.title) : view.status === "playing" && game.prompt(stage.scene(null));
  return h(
    "div.play",
    {},
    h(
      "div.banner.subtitles",
      {},
      h("div", { "aria-live": "polite" }, h("h2.prompt", {}, news), h("p.news", {}, !stage.playing && next)),
    ),
    view.table
      ? game.board({ ...stage.scene(null), review: projector.as === "all" ? projector.reel.replay.review : null })
      : lobby(),
    transport(projector),
  );
}

/** @param {Projector} projector @param {Analyst} analyst @param {() => string} moment */
function afterword(projector, analyst, moment) {
  const { replay, game, linkable } = projector.reel;
  const { view } = replay.frames[projector.last - 1];
  const seated = linkable && tokenFor(replay.match_id);
  /** @type {Moments} */
  const moments = {
    at: projector.at,
    namesAt: (version) => namesIn(game, replay.frames[version - 1].view),
    link(classes, version, label) {
      const goThere = () => {
        projector.goTo(version);
        document.querySelector(".play")?.scrollIntoView({ block: "nearest" });
      };
      return button(classes, goThere, label, { "aria-current": version === projector.at ? "step" : null });
    },
  };
  const told = [
    result(
      game,
      view,
      lastMove(projector.lines),
      h(
        "div.row",
        {},
        copyResultButton(game, view),
        linkable && button("", () => copy(moment()), t("Link to this moment", "この場面のリンク")),
        button("", () => download(replay), t("Download", "ダウンロード")),
        seated && h("a.button", { href: `#match=${replay.match_id}` }, t("Back to the table", "テーブルに戻る")),
      ),
    ),
    view.table !== null && [analyst.note(), game.review(replay, moments, analyst.analysis)],
  ];
  // Somebody who watches from one seat wants to know no more than that seat did, so the result stays folded.
  const spoils = projector.as !== "all" && projector.view.status !== view.status;
  const title = t("Show the result and the review", "結果と感想戦を見る（ネタバレ）");
  return h("div.stack.afterword", { tabindex: -1 }, spoils ? fold(projector.as, title, h("div.stack", {}, told)) : told);
}

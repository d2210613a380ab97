// The replay viewer, for a match that is over or for a file.

import { asProblem } from "../api.js";
import { embedded, tokenFor } from "../device.js";
import { h } from "../dom.js";
import { isPlain, mascot } from "../folders.js";
import { language, marked, say, t } from "../language.js";
import { reopen, replayInPath } from "../place.js";
import { withNews } from "../room/news.js";
import { analystOf } from "../stage/analysis.js";
import { linesOf, namesIn, paragraph } from "../stage/lines.js";
import { copy, copyByHand, copyResultButton, lastMove, linkTo, replayLink, result } from "../stage/result.js";
import { button, filePicker, fold } from "../widgets.js";
import { Projector } from "./projector.js";
import { analysisOf, download, fetchReel, readReel } from "./reel.js";
import { viewpointsOf } from "./screens.js";
import { noStory, story } from "./story.js";
import { press, transport } from "./transport.js";

/** @import { Child, Moments, Page } from "../types.js" */

/** Safari throws if the address changes too often, as it would while somebody drags the slider. */
const ADDRESS_MS = 350;

/** @param {URLSearchParams} address @returns {Promise<Page>} */
export async function openReplay(address) {
  const id = address.get("replay");
  if (!id) return openFilePicker();
  const askedIn = language();
  const reel = await fetchReel(id);
  const { frames } = reel.replay;
  const projector = new Projector(reel, address.get("at"));
  const as = address.get("as") ?? "all";
  if (viewpointsOf(reel.replay).includes(as)) await projector.seeAs(as);
  // The viewer listens for a change of language, but one may have come while the screens were on their way.
  if (isPlain(reel.replay.game) && language() !== askedIn) return openReplay(address);
  return embedded ? viewer(projector) : withNews(viewer(projector), frames[frames.length - 1].view);
}

/** @returns {Page} */
function openFilePicker() {
  /** @type {Page | undefined} */
  let opened;
  let refusal = "";
  const take = async (/** @type {File} */ file) => {
    try {
      opened = viewer(new Projector(await readReel(file), null));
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
  const closed = new AbortController();
  addEventListener("keydown", (event) => press(projector, event), closed);

  // The address keeps the form in which it was opened.
  const isAPath = replayInPath() !== null;
  const moment = () => (isAPath ? projector.link : linkTo({ replay: replay.match_id, at: projector.address, as: projector.as }));
  let written = moment();
  function writeAddress() {
    if (!linkable || embedded || written === moment()) return;
    written = moment();
    history.replaceState(null, "", written);
  }
  const timer = setInterval(writeAddress, ADDRESS_MS);
  // The server words its screens, so a change of language takes a new replay.
  if (linkable && isPlain(replay.game)) {
    for (const then of [writeAddress, reopen]) addEventListener("languagechange", then, closed);
  }

  const title = () => t(`${game.title()} replay`, `${game.title()}のリプレイ`);
  return {
    title,
    close() {
      closed.abort();
      clearInterval(timer);
      projector.goTo(projector.at);
    },
    draw: () =>
      h("div.columns", {}, h("h1.spoken", {}, title()), screen(projector), !embedded && afterword(projector), copyByHand()),
  };
}

/** @param {Projector} projector */
function screen(projector) {
  const { stage, stop } = projector;
  const { game, view } = stage;
  const lobby = () =>
    h(
      "ul.panel.tags",
      { "aria-label": t("Players", "参加者") },
      view.players.map((player) => h("li.tag", {}, marked(player))),
    );
  // In a replay the headline is what just happened, and the prompt comes second. Inside a commit, nobody has a turn.
  const news = stage.caption() ?? paragraph(stop.shots.map(({ line }) => line));
  const next = view.verdict
    ? say(view.verdict.title)
    : view.status === "playing" && !stop.inside && game.prompt(stage.scene(null));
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

/** @param {Projector} projector */
function afterword(projector) {
  const { replay, game, linkable } = projector.reel;
  const { view } = replay.frames[replay.frames.length - 1];
  const seated = linkable && tokenFor(replay.match_id);
  const analysis = analysisOf(projector.reel);
  /** @param {string} classes @param {number} at @param {Child} label */
  function toStop(classes, at, label) {
    const goThere = () => {
      projector.goTo(at);
      document.querySelector(".play")?.scrollIntoView({ block: "nearest" });
    };
    return button(classes, goThere, label, { "aria-current": at === projector.at ? "step" : null });
  }
  /** @type {Moments} */
  const moments = {
    at: projector.stop.version,
    namesAt: (version) => namesIn(game, replay.frames[version - 1].view),
    link: (classes, version, label, place = 0) => toStop(classes, projector.stopOf(version, place), label),
  };
  const frame = `<iframe src="${replayLink(replay.match_id, "?embed")}" title="naisho" width="400" height="680"></iframe>`;
  const told = [
    result(
      game,
      view,
      lastMove(linesOf(replay.frames)),
      h(
        "div.row",
        {},
        copyResultButton(game, view),
        linkable && button("", () => copy(frame), t("Embed in a blog", "ブログに埋め込む")),
        button("", () => download(projector.reel), t("Download", "ダウンロード")),
        seated && h("a.button", { href: `#match=${replay.match_id}` }, t("Back to the table", "テーブルに戻る")),
      ),
    ),
    view.table !== null && [
      analysis
        ? story(analysis, (version, label) => toStop(".entry", projector.stopOfMove(version), label))
        : noStory(linkable ? analystOf(replay.match_id) : null),
      game.review(replay, moments, analysis),
    ],
  ];
  // Somebody who watches from one seat wants to know no more than that seat did, so the result stays folded.
  const spoils = projector.as !== "all" && projector.stop.view.status !== view.status;
  const title = t("Show the result and the review", "結果と感想戦を見る（ネタバレ）");
  return h("div.stack.afterword", { tabindex: -1 }, spoils ? fold(projector.as, title, h("div.stack", {}, told)) : told);
}

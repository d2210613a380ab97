// The invitation as a link, a share sheet, a code to type and a QR code.

import { h } from "../dom.js";
import { t } from "../language.js";
import { copy, linkTo } from "../stage/result.js";
import { button } from "../widgets.js";

/** @import { Place } from "../place.js" */

const THIS_COMPUTER = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]"];

/** @param {Place} place */
export const qrCode = ({ path }) =>
  h("img.qr", { src: `v1/${path}/invitation.svg`, loading: "lazy", alt: t("The invitation as a QR code", "招待のQRコード") });

/** @param {Place} place */
export const code = ({ room, view }) =>
  h(
    "p.code",
    {},
    h("small", {}, room ? t("Room code", "部屋のコード") : t("Match code", "試合のコード")),
    h("b", { translate: "no" }, (room?.room_id ?? view?.match_id)?.replace(/(.{4})(?=.)/g, "$1-")),
  );

/** The big screen opens in a tab of its own, which can be cast or dragged to the television. @param {Place} place */
export const screenLink = ({ address }) =>
  h("a.button.small", { href: `#${address}&screen`, target: "_blank" }, t("Big screen", "大画面で表示"));

/** @param {Place} place */
export function invitation(place) {
  const url = linkTo(place.address);
  const share = async () => {
    try {
      await navigator.share({ text: t("Come and play!", "いっしょに遊ぼう！"), url });
    } catch (error) {
      // A share sheet that the player closes is not a failure, but a browser that cannot open one is.
      if (/** @type {Error} */ (error).name !== "AbortError") await copy(url);
    }
  };
  const onfocus = (/** @type {HTMLInputElement} */ input) => input.select();
  return h(
    "div.invitation",
    {},
    qrCode(place),
    h(
      "div.stack",
      {},
      code(place),
      h(
        "div.row",
        {},
        button(".small.accent", share, t("Share", "招待を送る")),
        button(".small", () => copy(url), t("Copy", "コピー")),
      ),
    ),
    h("input", { readonly: true, value: url, onfocus, "aria-label": t("Invitation link", "招待リンク") }),
    THIS_COMPUTER.includes(location.hostname) &&
      h(
        "small",
        {},
        t(
          "This link works only on this computer. For phones, serve with --host 0.0.0.0 and open this page at the computer’s IP address.",
          "このリンクはこのパソコンでしか開けません。スマホを招待するには --host 0.0.0.0 で起動し、パソコンのIPアドレスで開いてください。",
        ),
      ),
  );
}

import { h } from "../dom.js";
import { t } from "../language.js";

/** @type {import("../types.js").Cover} */
export default {
  title: () => t("Codenames", "コードネーム"),
  otherSolo: () => t("as the spymaster", "スパイマスター役"),
  emblem: () =>
    h(
      "svg.emblem",
      { viewBox: "0 0 64 64", "aria-hidden": true },
      h("path.indigo", { d: "M9 62 14 44l18 8 18-8 5 18Z" }),
      h("path.paper", { d: "M17 27h30v8c0 10-7 17-15 17s-15-7-15-17Z" }),
      h("path.ink", { d: "M19 33h11c0 9-11 9-11 0Zm15 0h11c0 9-11 9-11 0Zm-4 1h4" }),
      h("path.vermilion", { d: "M17 22 21 4l11 3 11-3 4 18c8 0 13 1 13 3 0 5-56 5-56 0 0-2 5-3 13-3Z" }),
      h("path.gold", { d: "M18.4 16h27.2l1.4 6H17Z" }),
    ),
};

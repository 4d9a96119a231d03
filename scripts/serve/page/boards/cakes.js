// Pieces of cake, with the lines along which they are cut.

/** @import {CakesScene} from "../types.js" */
/** @import {Pen} from "./index.js" */
import { h, range } from "../dom.js";
import { words } from "../words/index.js";

/**
 * @param {CakesScene} scene
 * @param {Pen} pen
 */
export function drawCakes({ sizes }, pen) {
  const cakes = sizes.map(([rows, columns], index) => {
    const title = words.cake(index + 1);
    /**
     * @param {number} length
     * @param {"|" | "-"} sign
     * @param {"column" | "row"} after
     */
    const cuts = (length, sign, after) =>
      range(length)
        .filter((at) => pen.isPicked(`${index}${sign}${at}`))
        .map((at) =>
          pen.spot(`${index}${sign}${at}`, `${title}, ${words.cutAfter(words[after](at))}`, {
            class: `cut after-${after}`,
            "--at": at,
          }),
        );
    return h(
      "div",
      { role: "group", "aria-label": `${title}: ${rows} × ${columns}` },
      h("p", { class: "heap-title" }, index + 1),
      h(
        "div",
        { class: "cake", "--rows": rows, "--columns": columns },
        cuts(columns, "|", "column"),
        cuts(rows, "-", "row"),
      ),
    );
  });
  return h("div", { class: "cakes" }, cakes);
}

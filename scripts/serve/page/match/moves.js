// Moves in words: the list of all that can be made, and why a position is won or lost.

/** @import {Gesture, View, Why, Worth} from "../types.js" */
import { h } from "../dom.js";
import { words } from "../words/index.js";

/** A longer list would be slow to draw, and no use to read. */
const MOST_LISTED = 200;

/** @param {Worth} worth */
export function worthText({ verdict, value }) {
  return words.worth[verdict] + (value === null ? "" : ` (${value})`);
}

/**
 * @param {Gesture} gesture
 * @param {(text: string) => void} onMove
 */
export function moveButton({ text, worth }, onMove) {
  const note =
    worth && h("span", { class: `tag ${worth.verdict}` }, `${words.sign[worth.verdict]} ${worthText(worth)}`);
  return h(
    "button",
    { type: "button", class: "move small", onclick: () => onMove(text) },
    h("span", {}, words.move(text)),
    note && " ",
    note,
  );
}

/**
 * @param {Gesture[]} gestures
 * @param {(text: string) => void} onMove
 * @param {(gesture?: Gesture) => void} preview
 */
export function moveList(gestures, onMove, preview) {
  const distinct = [...new Map(gestures.map((gesture) => [gesture.text, gesture])).values()];
  const items = distinct.slice(0, MOST_LISTED).map((gesture) => {
    const [show, hide] = [() => preview(gesture), () => preview()];
    return h(
      "li",
      { onpointerenter: show, onfocusin: show, onpointerleave: hide, onfocusout: hide },
      moveButton(gesture, onMove),
    );
  });
  return [
    h("ul", { class: "move-list" }, items),
    distinct.length > MOST_LISTED && h("p", { class: "muted" }, words.more(distinct.length - MOST_LISTED)),
  ];
}

/**
 * @param {Why} why
 * @param {View} view
 */
export function explanation({ verdict, value, best, reason, working }, view) {
  const valueName = words.valueName[view.points ? "lead" : view.partisan ? "partisan" : "grundy"];
  return [
    h("p", {}, h("strong", {}, words.prospect[verdict]), value !== null && ` ${valueName}: ${value}.`),
    best !== null && h("p", {}, `${words.bestMove}: `, h("strong", {}, words.move(best)), "."),
    h("p", {}, words.reason(reason)),
    working.length > 0 && h("pre", { tabindex: 0 }, working.join("\n")),
  ];
}

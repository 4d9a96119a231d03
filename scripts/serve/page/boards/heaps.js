// Heaps, rows and rings of pieces.

/** @import {Heap, HeapsScene} from "../types.js" */
/** @import {Pen} from "./index.js" */
import { h, range } from "../dom.js";
import { words } from "../words/index.js";

/**
 * @param {HeapsScene} scene
 * @param {HeapsScene} frame
 * @param {Pen} pen
 */
export function drawHeaps(scene, frame, pen) {
  const { heaps, arrangement, gauge } = scene;
  const longest = Math.max(0, ...frame.heaps.map(({ size }) => size));
  const drawn = heaps.map((heap, index) => drawHeap(scene, heap, index, pen));
  return h(
    "div",
    { class: "heaps-board" },
    h("div", { class: `heaps ${arrangement}`, "--count": heaps.length, "--longest": longest }, drawn),
    gauge && h("p", { class: "gauge" }, words.gauge[gauge.kind](gauge.count)),
  );
}

/**
 * @param {HeapsScene} scene
 * @param {Heap} heap
 * @param {number} index
 * @param {Pen} pen
 */
function drawHeap({ piece, heaps }, { kind, size }, index, pen) {
  const title = words.heap[kind](index + 1);
  const pieces = range(size).flatMap((place) => {
    const [name, gap] = [`${index}.${place}`, `${index}^${place}`];
    const isNew = piece === "stone" && pen.latest.has(name);
    return [
      pen.isPicked(gap) && pen.spot(gap, `${title}, ${words.gapAfter(place)}`, { class: "gap" }),
      pen.spot(name, `${title}, ${words.piece[piece](place + 1)}`, {
        class: `piece ${piece}${isNew ? " latest" : ""}`,
        "--turn": place / size,
      }),
    ];
  });
  const next = `${index}.${size}`;
  const taken = range(pen.latest.size).filter((offset) => pen.latest.has(`${index}.${size + offset}`));
  return h(
    "div",
    {
      class: `heap ${kind}`,
      role: "group",
      "aria-label": `${title}: ${size}`,
      "--size": size,
      "--index": index,
      "--turn": index / heaps.length,
    },
    h("div", { class: "heap-title" }, h("span", {}, title), h("b", {}, size)),
    h(
      "div",
      { class: "pieces" },
      pieces,
      pen.isPicked(next) && pen.spot(next, `${title}, ${words.freePlace}`, { class: "piece vacancy" }, "+"),
      taken.map(() => h("span", { class: `piece ${piece} ghost` })),
    ),
  );
}

// Drawing a scene. Each kind of board lays out its spots, and knows nothing of moves.

/** @import {Attributes, Child} from "../dom.js" */
/** @import {Gesture, HeapsScene, Scene, SquaresScene} from "../types.js" */
import { h } from "../dom.js";
import { words } from "../words/index.js";
import { drawCakes } from "./cakes.js";
import { drawGraph } from "./graph.js";
import { drawHeaps } from "./heaps.js";
import { drawSquares } from "./squares.js";

/**
 * What a board is drawn with.
 * @typedef {object} Pen
 * @property {(name: string, label: string, attributes: Attributes, ...children: Child[]) => HTMLElement} spot Makes a thing to point at.
 * @property {(name: string, shape: SVGElement) => SVGElement} echo Lets a shape stand for a spot too.
 * @property {(name: string) => boolean} isPicked Whether some move is made by pointing at it.
 * @property {string[][]} trail The spots that each move on this board has changed.
 * @property {Set<string>} latest Those of the last move, if it was on this board.
 */

/**
 * @param {Scene} scene
 * @param {Scene | null} frame The scene at the start, which keeps things in their places.
 * @param {Pen} pen
 */
export function drawScene(scene, frame, pen) {
  switch (scene.kind) {
    case "heaps":
      return drawHeaps(scene, frame?.kind === "heaps" ? frame : scene, pen);
    case "squares":
      return drawSquares(scene, frame?.kind === "squares" ? frame : scene, pen);
    case "graph":
      return drawGraph(scene, frame?.kind === "graph" ? frame : scene, pen);
    case "cakes":
      return drawCakes(scene, pen);
  }
}

/**
 * A small picture that is not played on.
 * @param {Scene} scene
 */
export function thumbnail(scene) {
  /** @type {Pen} */
  const pen = {
    spot: (_name, _label, attributes, ...children) => h("span", attributes, ...children),
    echo: (_name, shape) => shape,
    isPicked: () => false,
    trail: [],
    latest: new Set(),
  };
  return h("div", { class: "thumbnail", "aria-hidden": "true" }, drawScene(scene, null, pen));
}

/**
 * How to point at a move on this kind of board.
 * @param {Scene} scene
 * @param {Gesture[]} gestures The moves on it.
 */
export function guidance(scene, gestures) {
  switch (scene.kind) {
    case "heaps":
      return heapGuidance(scene, gestures);
    case "squares":
      return squareGuidance(scene);
    case "graph":
      return words.pointing[scene.token === null ? scene.target : "token"];
    case "cakes":
      return words.pointing.cakes;
  }
}

/**
 * @param {HeapsScene} scene
 * @param {Gesture[]} gestures
 */
function heapGuidance({ gauge, arrangement, piece }, gestures) {
  if (gauge?.kind === "supply") return words.pointing.supply;
  if (arrangement === "stairs") return words.pointing.stairs;
  const splits = gestures.filter(({ picks }) => picks[0]?.includes("^")).length;
  const spansHeaps = piece === "stone" && gestures.some(({ picks }) => picks.length > 1);
  return [
    splits < gestures.length && words.pointing[piece],
    spansHeaps && words.pointing.heaps,
    splits > 0 && words.pointing.gap,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {SquaresScene} scene */
function squareGuidance({ pointing, cells }) {
  if (pointing !== "all") return words.pointing[pointing];
  const has = (/** @type {string[]} */ ...faces) => cells.some(([, { face }]) => faces.includes(face));
  if (has("head")) return words.pointing.coins;
  return has("left", "right", "toad", "frog") ? words.pointing.step : words.pointing.all;
}

// Boards, and rows of coins or numbers.

/** @import {Face, FaceName, Place, SquaresScene} from "../types.js" */
/** @import {Pen} from "./index.js" */
import { h, range } from "../dom.js";
import { words } from "../words/index.js";

/** @type {Partial<Record<FaceName, string>>} */
const LETTERS = { poison: "✕", head: "H", tail: "T", left: "x", right: "o", toad: "T›", frog: "‹F" };

/** @param {Place} place */
const nameOf = ({ layer, row, column }) => `${layer}:${row},${column}`;

/**
 * @param {SquaresScene} scene
 * @param {SquaresScene} frame
 * @param {Pen} pen
 */
export function drawSquares(scene, frame, pen) {
  // A row that closes up has no places to keep.
  const keepsPlaces = scene.pointing !== "outermost";
  const places = [...scene.cells, ...(keepsPlaces ? frame.cells : [])].map(([place]) => place);
  const faces = new Map(scene.cells.map(([place, face]) => [nameOf(place), face]));
  const [rows, columns] = [
    Math.max(-1, ...places.map(({ row }) => row)) + 1,
    Math.max(-1, ...places.map(({ column }) => column)) + 1,
  ];
  const { first } = scene;
  const hasRowNumbers = first !== null && rows > 1;

  /** @param {Place} place */
  const square = (place) => {
    const name = nameOf(place);
    const face = faces.get(name) ?? scene.blank;
    const classes = [
      "square",
      face.face,
      keepsPlaces && pen.latest.has(name) && "latest",
      face.face === "covered" && half(place, pen),
    ];
    const attributes = { class: classes.filter(Boolean).join(" ") };
    if (face.face === "void") return h("span", attributes);
    return pen.spot(
      name,
      labelOf(place, face, first, rows),
      attributes,
      h("span", { class: "face" }, face.label ?? LETTERS[face.face]),
    );
  };
  /** @param {number} number */
  const axis = (number) => h("span", { class: "axis", "aria-hidden": "true" }, number + (first ?? 0));
  /** @param {string} layer */
  const grid = (layer) =>
    h(
      "div",
      { class: "layer" },
      layer && h("p", { class: "heap-title" }, words.layer(layer)),
      h(
        "div",
        { class: `squares${hasRowNumbers ? " numbered" : ""}`, "--columns": columns },
        first !== null && [hasRowNumbers && h("span"), ...range(columns).map(axis)],
        range(rows).map((row) => [
          hasRowNumbers && axis(row),
          ...range(columns).map((column) => square({ layer, row, column })),
        ]),
      ),
    );
  return h("div", { class: "layers" }, [...new Set(places.map(({ layer }) => layer))].toSorted().map(grid));
}

/**
 * @param {Place} place
 * @param {Face} face
 * @param {number | null} first
 * @param {number} rows
 */
function labelOf({ layer, row, column }, { face, label }, first, rows) {
  if (first === null) return words.face[face] + ` ${label}`;
  const where = [
    layer && words.layer(layer),
    rows > 1 && words.row(row + first),
    words.column(column + first),
  ];
  return [...where, words.face[face]].filter(Boolean).join(", ");
}

/**
 * Which half of a domino a covered square is, if one move covered it and one other.
 * @param {Place} place
 * @param {Pen} pen
 */
function half(place, pen) {
  const marks = pen.trail.find((spots) => spots.includes(nameOf(place))) ?? [];
  const neighbours = { top: [1, 0], bottom: [-1, 0], start: [0, 1], end: [0, -1] };
  const found = Object.entries(neighbours).find(([, [down, right]]) =>
    marks.includes(nameOf({ ...place, row: place.row + down, column: place.column + right })),
  );
  return found && `domino ${found[0]}`;
}

// A table of values as a picture, which names the value under the pointer or the arrow keys.

/** @import {Table} from "../types.js" */
import { field, fill, h } from "../dom.js";
import { words } from "../words/index.js";

/** @typedef {{numbers: string[], value: string, row: string, column: string}} Cell */

const USUAL_WIDTH = 20;
/** With more columns than this, the cells are too small for their values. */
const MOST_LABELLED = 34;
/** A longer value is shown only under the pointer. */
const LONGEST_LABEL = 6;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class TablePicture {
  #reading = h("output", { class: "reading" });
  #maps = h("div", { class: "maps" });
  #width = h("input", { type: "number", min: 1, max: 200, value: USUAL_WIDTH, oninput: () => this.#draw() });
  #widthField = field(words.rowLength, this.#width);
  #notes = h("div", { class: "muted" });
  element = h(
    "div",
    {},
    h("div", { class: "table-tools" }, this.#reading, this.#widthField),
    this.#maps,
    this.#notes,
  );
  /** @type {Table} */
  #table = { header: [], rows: [], left_out: 0, notes: "" };

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    this.#widthField.hidden = table.rows.some(([numbers]) => numbers.length !== 1);
    fill(this.#reading, words.pointAtCell);
    fill(
      this.#notes,
      h("p", {}, words.legend),
      table.left_out > 0 && h("p", {}, words.more(table.left_out)),
      table.notes && h("pre", { lang: "en" }, table.notes),
    );
    this.#draw();
  }

  /**
   * Makes each row a whole number of periods, so that the columns repeat.
   * @param {number} period
   */
  wrapAt(period) {
    this.#width.valueAsNumber = period * Math.max(1, Math.floor(USUAL_WIDTH / period));
    this.#draw();
  }

  /** Single numbers are wrapped into rows. Of several, the last two make a map for each choice of the others. */
  #draw() {
    const width = BigInt(Math.max(1, Math.min(200, Math.trunc(this.#width.valueAsNumber) || USUAL_WIDTH)));
    const cells = this.#table.rows.map(([numbers, value]) => {
      const only = BigInt(numbers[0] ?? 0);
      const [row, column] =
        numbers.length > 1 ? numbers.slice(-2) : [only - (only % width), only % width].map(String);
      return { numbers, value, row, column };
    });
    const largest = Math.max(1, ...cells.map(({ value }) => Math.abs(Number(value)) || 0));
    const maps = Map.groupBy(cells, ({ numbers }) =>
      numbers.length > 2 ? `(${[...numbers.slice(0, -2), "↓", "→"].join(", ")})` : " ".repeat(numbers.length),
    );
    fill(
      this.#maps,
      [...maps].map(([caption, own]) => this.#map(caption.trim(), own, largest)),
    );
  }

  /**
   * @param {string} caption
   * @param {Cell[]} cells
   * @param {number} largest
   */
  #map(caption, cells, largest) {
    const [rows, columns] = /** @type {const} */ (["row", "column"]).map((axis) =>
      [...new Set(cells.map((cell) => cell[axis]))].toSorted((a, b) => Number(a) - Number(b)),
    );
    const byPlace = new Map(cells.map((cell) => [`${cell.row} ${cell.column}`, cell]));
    let [atRow, atColumn] = [0, 0];
    /**
     * @param {number} row
     * @param {number} column
     */
    const point = (row, column) => {
      [atRow, atColumn] = [
        Math.max(0, Math.min(rows.length - 1, row)),
        Math.max(0, Math.min(columns.length - 1, column)),
      ];
      this.#maps.querySelector(".current")?.classList.remove("current");
      body.rows[atRow].cells[atColumn + 1].classList.add("current");
      const cell = byPlace.get(`${rows[atRow]} ${columns[atColumn]}`);
      fill(this.#reading, cell ? this.#describe(cell) : words.pointAtCell);
    };
    const line = (/** @type {string} */ row, /** @type {number} */ rowIndex) =>
      columns.map((column, columnIndex) => {
        const { value = "" } = byPlace.get(`${row} ${column}`) ?? {};
        const heat = value === "D" ? 1 : Math.sqrt(Math.abs(Number(value)) / largest) || 0.2;
        return h(
          "td",
          {
            class: value === "0" || value === "L" ? "lost" : value && "valued",
            "--heat": heat,
            onpointerenter: () => point(rowIndex, columnIndex),
          },
          value.length > LONGEST_LABEL ? "…" : value,
        );
      });
    const body = h(
      "tbody",
      {},
      rows.map((row, index) => h("tr", {}, h("th", { scope: "row" }, row), line(row, index))),
    );
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      point(atRow + arrow[0], atColumn + arrow[1]);
    };
    return h(
      "table",
      {
        class: `map${columns.length > MOST_LABELLED ? " dense" : ""}`,
        tabindex: 0,
        "aria-label": caption || words.table,
        onkeydown,
        onfocus: () => point(atRow, atColumn),
      },
      caption && h("caption", {}, caption),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("td"),
          columns.map((column) => h("th", { scope: "col" }, column)),
        ),
      ),
      body,
    );
  }

  /** @param {Cell} cell */
  #describe({ numbers, value }) {
    const position = `(${numbers.join(", ")})`;
    const outcome = words.outcomes[value];
    return outcome
      ? `${position}: ${outcome}`
      : `${this.#table.header.at(-1) === "grundy" ? "g" : "f"}${position} = ${value}`;
  }
}

// Making a move by pointing. The server lists each move with the spots that make it, and every
// spot that the user picks narrows that list.

/** @import {Pen} from "../boards/index.js" */
/** @import {Gesture, View} from "../types.js" */
import { button, fill, h } from "../dom.js";
import { words } from "../words/index.js";
import { moveButton, worthText } from "./moves.js";

/** @typedef {{board: number, name: string, label: string, element: HTMLButtonElement}} Spot */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Pointer {
  /** Says what pointing would do, and offers the moves that the picked spots make. */
  prompt = h("div", { class: "prompt" });
  /** @type {Map<string, Spot>} */
  #spots = new Map();
  /** @type {[string, SVGElement][]} */
  #echoes = [];
  /** @type {Spot[]} */
  #picked = [];
  /** The moves that each spot is a part of. @type {Map<string, Gesture[]>} */
  #moves = new Map();
  #view;
  #hint;
  #onMove;

  /**
   * @param {View} view
   * @param {string} hint What the prompt says while nothing is picked.
   * @param {(text: string) => void} onMove
   */
  constructor(view, hint, onMove) {
    this.#view = view;
    this.#hint = hint;
    this.#onMove = onMove;
    for (const gesture of view.gestures ?? []) {
      for (const key of gesture.picks.map((name) => keyOf(gesture.board, name))) {
        this.#moves.set(key, [...(this.#moves.get(key) ?? []), gesture]);
      }
    }
  }

  /**
   * @param {number} board
   * @returns {Pen}
   */
  pen(board) {
    const { history } = this.#view;
    return {
      spot: (name, label, attributes, ...children) => {
        const key = keyOf(board, name);
        const element = h(
          "button",
          { type: "button", disabled: !this.#moves.has(key), "data-spot": key, ...attributes },
          ...children,
        );
        this.#spots.set(key, { board, name, label, element });
        element.addEventListener("keydown", (event) => this.#onKey(event, element));
        return this.#listen(key, element);
      },
      echo: (name, shape) => {
        this.#echoes.push([keyOf(board, name), shape]);
        return this.#listen(keyOf(board, name), shape);
      },
      isPicked: (name) => this.#moves.has(keyOf(board, name)),
      trail: history.filter((step) => step.board === board).map((step) => step.marks),
      latest: new Set(history.at(-1)?.board === board ? history.at(-1)?.marks : []),
    };
  }

  /** Shows what is picked, and what can be. Call it once the boards are drawn. */
  refresh() {
    for (const spot of this.#spots.values()) {
      const { element, label } = spot;
      const isPicked = this.#picked.includes(spot);
      const fitting = this.#fitting(isPicked ? this.#picked : [...this.#picked, spot]);
      const made = fitting.filter(({ picks }) => picks.length === this.#picked.length + (isPicked ? 0 : 1));
      const { text, worth } = made.length === 1 ? made[0] : { text: null, worth: null };
      // Else a board whose winning moves all need several picks would look lost.
      const leadsToWin = !isPicked && !isWin({ worth }) && fitting.some(isWin);
      element.ariaLabel = [
        label + (text ? `: ${words.move(text)}` : ""),
        worth && worthText(worth),
        leadsToWin && words.partOfWin,
      ]
        .filter(Boolean)
        .join(", ");
      element.ariaPressed = isPicked ? "true" : null;
      element.classList.toggle("follows", this.#picked.length > 0 && !isPicked && fitting.length > 0);
      for (const badge of element.querySelectorAll(".worth, .onward")) badge.remove();
      if (worth)
        element.append(
          h("span", { class: `worth ${worth.verdict}` }, words.sign[worth.verdict], worth.value),
        );
      if (leadsToWin) element.append(h("span", { class: "onward" }, `${words.sign.win}…`));
    }
    const made = this.#made();
    if (this.#picked.length === 0) fill(this.prompt, h("span", {}, this.#hint));
    else {
      const advice =
        made.length === 0 ? words.pickMore : made.length > 1 ? words.chooseMove : words.pickMoreOrPlay;
      const offers = made.map((gesture) => moveButton(gesture, (text) => this.#play(text)));
      fill(
        this.prompt,
        h("span", { role: "status" }, advice),
        offers,
        button(words.clear, () => this.#clear(), { class: "small quiet" }),
      );
    }
  }

  /**
   * Puts the focus on the spot `key`, or else on the last one before it that can be picked.
   * @param {string | undefined} key
   */
  focus(key) {
    const live = [...this.#spots].filter(([, { element }]) => !element.disabled);
    const found =
      live.findLast(([other]) => key && other.localeCompare(key, "en", { numeric: true }) <= 0) ?? live[0];
    found?.[1].element.focus({ preventScroll: true });
    return found !== undefined;
  }

  /**
   * Marks all that a move would change.
   * @param {Gesture | undefined} gesture
   */
  preview(gesture) {
    const marked = new Set(gesture?.marks.map((name) => keyOf(gesture.board, name)));
    for (const [key, { element }] of this.#spots) element.classList.toggle("doomed", marked.has(key));
    for (const [key, shape] of this.#echoes) shape.classList.toggle("doomed", marked.has(key));
  }

  /**
   * @template {Element} E
   * @param {string} key
   * @param {E} element
   */
  #listen(key, element) {
    if (!this.#moves.has(key)) return element;
    const spot = () => /** @type {Spot} */ (this.#spots.get(key));
    const show = () => this.preview(this.#made(this.#pickedWith(spot()))[0]);
    element.classList.add("live");
    element.addEventListener("click", () => this.#pick(spot()));
    element.addEventListener("pointerenter", show);
    element.addEventListener("focus", () => element.matches(":focus-visible") && show());
    for (const type of ["pointerleave", "blur"])
      element.addEventListener(type, () => this.preview(undefined));
    return element;
  }

  /**
   * The moves that `spots` are a part of.
   * @param {Spot[]} spots
   */
  #fitting(spots) {
    const [first = [], ...others] = spots.map(({ board, name }) => this.#moves.get(keyOf(board, name)) ?? []);
    return first.filter((gesture) => others.every((moves) => moves.includes(gesture)));
  }

  /** The moves that `spots` make with no others. */
  #made(spots = this.#picked) {
    return this.#fitting(spots).filter(({ picks }) => picks.length === spots.length);
  }

  /**
   * A spot that does not go with those that are picked starts afresh.
   * @param {Spot} spot
   */
  #pickedWith(spot) {
    const together = [...new Set([...this.#picked, spot])];
    return this.#fitting(together).length > 0 ? together : [spot];
  }

  /** @param {Spot} spot */
  #pick(spot) {
    const isAgain = this.#picked.includes(spot);
    this.#picked = this.#pickedWith(spot);
    const made = this.#made();
    if (made.length === 1 && (isAgain || this.#fitting(this.#picked).length === 1)) {
      this.#play(made[0].text);
      return;
    }
    if (isAgain) this.#picked = this.#picked.filter((other) => other !== spot);
    this.refresh();
  }

  /** @param {string} text */
  #play(text) {
    this.#clear();
    this.#onMove(text);
  }

  #clear() {
    this.#picked.at(-1)?.element.focus({ preventScroll: true });
    this.#picked = [];
    this.refresh();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {HTMLElement} from
   */
  #onKey(event, from) {
    if (event.key === "Escape") this.#clear();
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    const [[right, down], [x, y]] = [arrow, centreOf(from)];
    const ahead = [...this.#spots.values()].flatMap(({ element }) => {
      const [otherX, otherY] = centreOf(element);
      const [along, across] = [
        (otherX - x) * right + (otherY - y) * down,
        (otherX - x) * down + (otherY - y) * right,
      ];
      return element.disabled || along < 4 ? [] : [{ element, cost: along + 2 * Math.abs(across) }];
    });
    ahead.toSorted((a, b) => a.cost - b.cost)[0]?.element.focus();
  }
}

/**
 * @param {number} board
 * @param {string} name
 */
function keyOf(board, name) {
  return `${board}/${name}`;
}

/** @param {Pick<Gesture, "worth">} gesture */
function isWin({ worth }) {
  return worth?.verdict === "win";
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

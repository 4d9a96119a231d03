// Scoring Nim's slider for the bonus, under the graph of the payoff.

import { field, fill, h, svg } from "../dom.js";
import { words } from "../words/index.js";

const [WIDTH, HEIGHT, MARGIN] = [280, 130, 12];
/** How far the slider goes where there is no graph. */
const USUAL_REACH = 10;
const BONUS = /(?<=^\s*\w+:)\S+/;

/**
 * The bonus in a name such as `scoring:1/2`, as it is written and as a number.
 * @param {string} start
 */
function bonusOf(start) {
  const text = BONUS.exec(start)?.[0] ?? "0";
  const [numerator, denominator = 1] = text.replace("inf", "Infinity").split("/").map(Number);
  return { text, bonus: numerator / denominator };
}

export class BonusSlider {
  #graph = svg("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    class: "payoff",
    role: "img",
    "aria-label": words.payoff,
  });
  #slider = h("input", { type: "range", step: 0.5 });
  #reading = h("p", { class: "reading" });
  element = h(
    "section",
    { class: "card", hidden: true },
    h("h2", {}, words.payoff),
    this.#graph,
    field(words.bonus, this.#slider),
    this.#reading,
  );
  #start = "";

  /** @param {(start: string) => unknown} onSlide */
  constructor(onSlide) {
    this.#slider.addEventListener("input", () => onSlide(this.#start.replace(BONUS, this.#slider.value)));
  }

  /**
   * @param {string} start
   * @param {[number, number][] | null} payoff The lead at each whole bonus.
   */
  show(start, payoff) {
    this.#start = start;
    this.element.hidden = payoff === null;
    if (payoff === null) return;
    const [{ text, bonus }, reach] = [bonusOf(start), payoff.at(-1)?.[0] ?? USUAL_REACH];
    Object.assign(this.#slider, { min: -reach, max: reach });
    const shown = Math.max(-reach, Math.min(reach, bonus));
    // The user may have dragged on since this position was asked for.
    if (document.activeElement !== this.#slider) this.#slider.valueAsNumber = shown;

    const leads = payoff.map(([, lead]) => lead);
    const [low, high] = [Math.min(0, ...leads), Math.max(1, ...leads)];
    const x = (/** @type {number} */ at) => MARGIN + ((at + reach) / (2 * reach)) * (WIDTH - 2 * MARGIN);
    const y = (/** @type {number} */ lead) =>
      HEIGHT - MARGIN - ((lead - low) / (high - low)) * (HEIGHT - 2 * MARGIN);
    const [before, after] = [leads[Math.floor(shown) + reach], leads[Math.ceil(shown) + reach]];
    const lead = before + (after - before) * (shown - Math.floor(shown));
    const isOnGraph = payoff.length > 0 && shown === bonus;
    fill(
      this.#graph,
      svg("path", { class: "axes", d: `M ${MARGIN} ${y(0)} H ${WIDTH - MARGIN} M ${x(0)} 0 V ${HEIGHT}` }),
      svg("text", { x: x(0) + 4, y: MARGIN }, high),
      [-reach, reach].map((at) => svg("text", { x: x(at), y: y(0) + 11, "text-anchor": "middle" }, at)),
      svg("polyline", { points: payoff.map(([at, value]) => `${x(at)},${y(value)}`).join(" ") }),
      isOnGraph && svg("circle", { cx: x(bonus), cy: y(lead), r: 5 }),
    );
    fill(this.#reading, words.bonusIs(text), isOnGraph && ` ${words.leadIs(Number(lead.toFixed(3)))}`);
  }
}

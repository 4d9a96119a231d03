// The lost positions of three-heap Nim, growing beside the Ulam-Warburton automaton.

/** @import {Growth, Triple, Visit} from "../types.js" */
import { address, remember } from "../address.js";
import { button, field, fill, h, svg } from "../dom.js";
import { ask } from "../server.js";
import { words } from "../words/index.js";

const STEP_MS = 350;
const USUAL_STEP = 7;

/**
 * Seen along (1, 1, 1), where no lost position hides another.
 * @param {Triple} heaps
 */
function project([a, b, c]) {
  return [(a - b) * Math.sin(Math.PI / 3), c - (a + b) / 2];
}

/** @param {[number, number]} cell */
const isInFourthBranch = ([x, y]) => y < -Math.abs(x);

/** @param {Growth[]} steps */
function nimTree(steps) {
  const lost = steps.flatMap((step) => step.lost);
  const links = lost.map(
    ({ heaps, parent }) => `M ${project(parent ?? heaps).join(" ")} L ${project(heaps).join(" ")}`,
  );
  const dots = steps.flatMap((step, index) =>
    step.lost.map(({ heaps }) => {
      const [cx, cy] = project(heaps);
      return svg(
        "circle",
        { cx, cy, r: 0.3, class: index === steps.length - 1 && "newest" },
        svg("title", {}, `(${heaps.join(", ")})`),
      );
    }),
  );
  return [svg("path", { d: links.join(" ") }), ...dots];
}

/** @param {Growth[]} steps */
function litCells(steps) {
  return steps.flatMap((step, index) =>
    step.cells.map((cell) =>
      svg("rect", {
        x: cell[0] - 0.45,
        y: -cell[1] - 0.45,
        width: 0.9,
        height: 0.9,
        rx: 0.15,
        class: isInFourthBranch(cell) ? "fourth" : index === steps.length - 1 && "newest",
      }),
    ),
  );
}

/** @param {Visit} visit */
export async function automaton({ query, signal }) {
  const steps = await ask("automaton", {}, signal);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: steps.length - 1,
    value: query.get("step") ?? USUAL_STEP,
  });
  const [tree, grid] = [words.nimTree, words.automaton].map((label) =>
    svg("svg", { class: "growth", role: "img", "aria-label": label }),
  );
  const [treeCount, gridCount, newest] = [h("p"), h("p"), h("p", { class: "muted" })];
  const draw = () => {
    const step = slider.valueAsNumber;
    const shown = steps.slice(0, step + 1);
    // The view widens at each power of two, where the pattern starts afresh.
    const reach = 2 ** Math.ceil(Math.log2(Math.max(4, step + 1)));
    for (const picture of [tree, grid])
      picture.setAttribute("viewBox", `${-reach} ${-reach} ${2 * reach} ${2 * reach}`);
    fill(tree, nimTree(shown));
    fill(grid, litCells(shown));
    fill(treeCount, words.lostCount(shown.flatMap(({ lost }) => lost).length, 2 * step));
    fill(
      gridCount,
      words.cellCount(
        shown.flatMap(({ cells }) => cells).filter((cell) => !isInFourthBranch(cell)).length,
        step,
      ),
    );
    fill(
      newest,
      `${words.newest}: ${steps[step].lost.map(({ heaps }) => `(${heaps.join(", ")})`).join(" ")}`,
    );
    remember("automaton", { step: String(step) });
  };

  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  const pause = () => {
    clearInterval(timer);
    timer = undefined;
    fill(grow, words.grow);
  };
  const advance = () => {
    slider.stepUp();
    draw();
    if (slider.value === slider.max) pause();
  };
  const grow = button(
    words.grow,
    () => {
      if (timer) return pause();
      if (slider.value === slider.max) slider.value = "0";
      timer = setInterval(advance, STEP_MS);
      fill(grow, words.pause);
    },
    { class: "primary" },
  );
  signal.addEventListener("abort", pause);
  slider.addEventListener("input", draw);
  draw();
  return [
    h("p", { class: "eyebrow" }, h("a", { href: address("games") }, words.games)),
    h("h1", {}, words.automatonTitle),
    h("p", { class: "lead" }, words.automatonLead),
    h("div", { class: "inline" }, grow, field(words.step, slider)),
    h(
      "div",
      { class: "columns even halves" },
      h("section", { class: "card" }, h("h2", {}, words.nimTree), tree, treeCount),
      h("section", { class: "card" }, h("h2", {}, words.automaton), grid, gridCount),
    ),
    newest,
  ];
}

// Drills: find the winning move. Each right answer raises the level, and each wrong one lowers it.

/** @import {View, Visit} from "../types.js" */
import { Activity } from "../activity.js";
import { address, remember } from "../address.js";
import { button, fill, h, range } from "../dom.js";
import { explanation } from "../match/moves.js";
import { rulesOf, Surface } from "../match/surface.js";
import { ask, job } from "../server.js";
import { words } from "../words/index.js";

const ROUND = 8;

/** @param {string} name */
const titleOf = (name) => words.drillNames[name]?.[0] ?? name;
const freshSeed = () => 1 + Math.floor(Math.random() * 1e9);

/** @param {Visit} visit */
export async function drills({ signal }) {
  const names = (await ask("catalogue", {}, signal)).drills;
  const tiles = names.map((name) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "tile card", href: address(`drill/${name}`) },
        h("strong", {}, titleOf(name)),
        h("span", { class: "muted" }, words.drillNames[name]?.[1]),
      ),
    ),
  );
  return [
    h("h1", {}, words.drills),
    h("p", { class: "lead" }, words.drillsLead(ROUND)),
    h("ul", { class: "tiles" }, tiles),
  ];
}

/** @param {Visit} visit */
export async function drill({ name, query, signal }) {
  let seed = Math.trunc(Math.abs(Number(query.get("seed")))) || freshSeed();
  let base = Math.trunc(Math.abs(Number(query.get("from")))) || 1;
  /** A 1 for each right answer so far, and a 0 for each wrong one. */
  let answers = (query.get("answers") ?? "").replaceAll(/[^01]/g, "").slice(0, ROUND);
  const level = () =>
    answers.split("").reduce((reached, answer) => Math.max(1, reached + (answer === "1" ? 1 : -1)), base);
  const [activity, marks, body] = [new Activity(signal), h("ol", { class: "marks" }), h("div")];

  const record = () => {
    remember(`drill/${name}`, { seed, from: base > 1 && base, answers });
    const mark = (/** @type {number} */ index) => {
      if (index >= answers.length)
        return h("li", { "aria-current": index === answers.length && "step" }, index + 1);
      const isRight = answers[index] === "1";
      return h(
        "li",
        { class: isRight ? "win" : "loss", "aria-label": isRight ? words.right : words.wrong },
        isRight ? "✓" : "✗",
      );
    };
    fill(marks, range(ROUND).map(mark));
  };

  const summary = () => {
    const again = button(
      words.anotherRound,
      () => {
        [base, seed, answers] = [level(), freshSeed(), ""];
        return pose();
      },
      { class: "primary" },
    );
    fill(
      body,
      h(
        "p",
        { class: "status", role: "status" },
        h("strong", { class: "result" }, words.roundDone(answers.replaceAll("0", "").length, ROUND)),
      ),
      h("p", { class: "tools" }, again, h("a", { href: address("drills") }, words.otherDrills)),
    );
    again.focus();
  };

  const pose = () =>
    activity.run(words.loading, async (working) => {
      record();
      if (answers.length === ROUND) return summary();
      const {
        start,
        misere,
        level: reached,
      } = await job("drill", { name, level: level(), seed: seed + answers.length }, working);
      const view = await job("play", { start, misere }, working);
      const [status, feedback] = [
        h("div", { class: "status", role: "status", tabindex: -1 }),
        h("div", { class: "panel why" }),
      ];
      const surface = new Surface((text) =>
        activity.run(words.thinking, async (judging) => {
          const [after, before] = await Promise.all([
            job("play", { start, misere, moves: [text], review: true }, judging),
            job("play", { start, misere, why: true }, judging),
          ]);
          const isRight = after.mistakes?.length === 0;
          answers += isRight ? "1" : "0";
          record();
          surface.show({ ...after, gestures: [] });
          const next = button(answers.length < ROUND ? words.nextPosition : words.seeResult, pose, {
            class: "primary",
          });
          fill(
            status,
            h(
              "strong",
              { class: `result ${isRight ? "win" : "loss"}` },
              isRight ? `✓ ${words.right}` : `✗ ${words.wrong}`,
            ),
            h("span", {}, `${words.you}: ${words.move(after.history[0].text)}`),
          );
          fill(
            feedback,
            h("p", { class: "muted" }, words.before, h("code", {}, start)),
            reasonFor(before, isRight ? after.history[0].text : null),
            h(
              "p",
              { class: "tools" },
              next,
              h("a", { href: address("play", { game: start, misere }) }, words.playItOut),
            ),
          );
          next.focus();
        }),
      );
      surface.show(view);
      fill(
        status,
        h("strong", {}, words.findMove + (view.partisan ? ` ${words.youAre(words.side.left)}` : "")),
        h("span", { class: "tag" }, words.level(reached)),
      );
      const hadFocus = body.contains(document.activeElement);
      fill(body, h("p", { class: "rules" }, rulesOf(view)), status, surface.element, feedback);
      if (hadFocus) status.focus();
    });

  void pose();
  return h(
    "div",
    { class: "reading-width" },
    h("p", { class: "eyebrow" }, h("a", { href: address("drills") }, words.drills)),
    h("h1", {}, titleOf(name)),
    marks,
    h("section", { class: "match card" }, body, activity.element),
  );
}

/**
 * @param {View} before
 * @param {string | null} found The user's move, if it wins: it is as good as the engine's.
 */
function reasonFor(before, found) {
  return before.why && explanation({ ...before.why, best: found ?? before.why.best }, before);
}

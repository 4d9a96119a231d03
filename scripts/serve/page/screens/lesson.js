// A lesson with its games, and a page of the manual.

/** @import {ProseElement, Visit} from "../types.js" */
import { Activity } from "../activity.js";
import { address } from "../address.js";
import { button, fill, h } from "../dom.js";
import { Match } from "../match/match.js";
import { queryOf, setupOfCommand, setupOfQuery } from "../match/setup.js";
import { prose, textOf } from "../prose.js";
import { ask } from "../server.js";
import { language, words } from "../words/index.js";
import { loadCourse, markLesson, problemList, problemsOf } from "./course.js";

const GAME = /^nimkit play (.+)\n?$/;

/** The drill that practises a topic. */
const DRILLS = new Map([
  ["nim", "nim"],
  ["subtraction", "subtraction"],
  ["misere", "misere"],
  ["grundy", "sums"],
  ["splitting", "kayles"],
  ["staircase", "staircase"],
  ["wythoff-fibonacci", "wythoff"],
  ["xor-algebra", "coins"],
  ["hackenbush", "hackenbush"],
  ["partisan", "domineering"],
]);

/**
 * A game in place of its command. The tab keeps its moves, so they survive a reload.
 * @param {string} line What follows `nimkit play`.
 * @param {AbortSignal} signal
 */
function playable(line, signal) {
  const [link, kept] = [h("a", { class: "aside" }, words.openGame), sessionStorage.getItem(line)];
  const match = new Match(
    kept ? setupOfQuery(new URLSearchParams(kept)) : setupOfCommand(line),
    signal,
    () => {
      link.href = address("play", queryOf(match.setup));
      sessionStorage.setItem(line, link.hash.slice(link.hash.indexOf("?")));
    },
  );
  match.tools.append(link);
  return match;
}

/** @param {Visit} visit */
export async function lesson({ name: topic, signal }) {
  const [outline, page] = await Promise.all([loadCourse(signal), ask("lesson", { topic, language }, signal)]);
  const index = outline.lessons.findIndex((other) => other.topic === topic);
  const [own, next] = [outline.lessons[index], outline.lessons.at(index + 1)];
  const problemTable = page.body.findLast((node) => typeof node !== "string" && node.tag === "table");

  /** @type {Match[]} */
  const matches = [];
  /** @param {ProseElement} node */
  const replacement = (node) => {
    if (node === problemTable) return problemList(problemsOf(outline, topic));
    const game = node.tag === "pre" && node.detail === "sh" ? GAME.exec(textOf(node)) : null;
    if (!game) return undefined;
    const match = playable(game[1], signal);
    matches.push(match);
    return match.element;
  };
  const text = prose(page.body, replacement);
  // A board that came later would push the text away from under the reader.
  await Promise.all(matches.map((match) => match.change({})));

  const [saving, state] = [new Activity(signal), h("span", { role: "status" })];
  const showMark = () => {
    fill(mark, own.finished ? words.markUnfinished : words.markFinished).classList.toggle(
      "primary",
      !own.finished,
    );
    fill(state, own.finished && h("span", { class: "tag win" }, `✓ ${words.finished}`));
  };
  const mark = button("", () =>
    saving.run(words.saving, async (working) => {
      await markLesson(outline, topic, !own.finished, working);
      own.finished = !own.finished;
      showMark();
    }),
  );
  showMark();
  return h(
    "div",
    { class: "reading-width" },
    h(
      "p",
      { class: "eyebrow" },
      h("a", { href: address("course") }, words.course),
      ` · ${words.lessonOf(index + 1, outline.lessons.length)}`,
    ),
    page.language !== language && h("p", { class: "notice" }, words.inEnglish),
    h("article", { class: "prose", lang: page.language }, text),
    h(
      "footer",
      { class: "tools" },
      mark,
      state,
      DRILLS.has(topic) &&
        h("a", { class: "button", href: address(`drill/${DRILLS.get(topic)}`) }, words.tryDrill),
      next &&
        h(
          "a",
          { class: "aside", href: address(`lesson/${next.topic}`) },
          `${words.next(next.title ?? next.topic)} →`,
        ),
    ),
    saving.element,
  );
}

/** @param {Visit} visit */
export async function manual({ name, signal }) {
  const page = await ask("manual", { name }, signal);
  return h("article", { class: "prose reading-width", lang: page.language }, prose(page.body));
}

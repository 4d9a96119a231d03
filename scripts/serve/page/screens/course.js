// The course at a glance, and what its screens share.

/** @import {Course, Listing, Visit} from "../types.js" */
import { address } from "../address.js";
import { h, withCode } from "../dom.js";
import { ask } from "../server.js";
import { language, words } from "../words/index.js";

const HARDEST = 5;

/**
 * Without a workspace, the browser remembers which lessons are finished.
 * @param {AbortSignal} signal
 */
export async function loadCourse(signal) {
  const outline = await ask("course", { language }, signal);
  if (outline.workspace === null) {
    for (const lesson of outline.lessons)
      lesson.finished = localStorage.getItem(`finished ${lesson.topic}`) === "true";
  }
  return outline;
}

/**
 * @param {Course} outline
 * @param {string} topic
 * @param {boolean} finished
 * @param {AbortSignal} signal
 */
export async function markLesson(outline, topic, finished, signal) {
  if (outline.workspace === null) localStorage.setItem(`finished ${topic}`, String(finished));
  else await ask("finish", { topic, finished }, signal);
}

/**
 * The problems of a lesson. The last lesson takes those whose topic has none.
 * @param {Course} outline
 * @param {string} topic
 */
export function problemsOf({ lessons, problems }, topic) {
  const topics = lessons.map((lesson) => lesson.topic);
  return problems.filter(
    (problem) =>
      problem.is_model && topic === (topics.find((known) => known === problem.topic) ?? topics.at(-1)),
  );
}

/** @param {Listing} problem */
export function statusTag({ status }) {
  return (
    status !== "new" &&
    h("span", { class: `tag ${status === "solved" ? "win" : "draw"}` }, words.status[status])
  );
}

/** @param {Listing} problem */
export function difficulty({ difficulty: level }) {
  return (
    level !== null &&
    h(
      "span",
      {
        class: "difficulty",
        role: "img",
        "aria-label": words.difficulty(level),
        title: words.difficulty(level),
      },
      "●".repeat(level).padEnd(HARDEST, "○"),
    )
  );
}

/** @param {Listing[]} problems */
export function problemList(problems) {
  const items = problems.map((problem) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: address(`problem/${problem.id}`) },
        h("span", { class: "name" }, problem.title ?? problem.id),
        " ",
        h("code", {}, problem.id),
      ),
      statusTag(problem),
      difficulty(problem),
    ),
  );
  return h("ul", { class: "problems" }, items);
}

/** @param {Listing[]} problems */
function tally(problems) {
  const solved = problems.filter(({ status }) => status === "solved").length;
  const text = words.solvedOf(solved, problems.length);
  return h(
    "span",
    { class: "tally" },
    h("span", {}, text),
    h("meter", { value: solved, max: problems.length, "aria-hidden": "true" }),
  );
}

/** @param {Visit} visit */
export async function course({ signal }) {
  const outline = await loadCourse(signal);
  const { workspace, lessons, problems, warnings } = outline;
  const next = lessons.find(({ finished }) => !finished);
  const models = problems.filter((problem) => problem.is_model);
  const own = problems.filter(
    (problem) => !problem.is_model && !models.some(({ id }) => problem.id === `${id}-try`),
  );
  const chapters = lessons.map(({ topic, title, finished }, index) =>
    h(
      "li",
      { class: `chapter card${finished ? " finished" : ""}` },
      h("span", { class: "number", "aria-hidden": "true" }, finished ? "✓" : index + 1),
      h(
        "h2",
        {},
        h("a", { href: address(`lesson/${topic}`) }, title ?? topic),
        finished && h("span", { class: "tag win" }, words.finished),
      ),
      h(
        "details",
        {},
        h("summary", {}, tally(problemsOf(outline, topic))),
        problemList(problemsOf(outline, topic)),
      ),
    ),
  );
  return h(
    "div",
    { class: "reading-width" },
    h("h1", {}, words.courseTitle),
    h("p", { class: "lead" }, words.courseLead),
    h(
      "p",
      { class: "tools" },
      next &&
        h(
          "a",
          { class: "button primary", href: address(`lesson/${next.topic}`) },
          (next === lessons[0] ? words.begin : words.goOn)(next.title ?? next.topic),
        ),
      h(
        "span",
        { class: "muted" },
        words.lessonsOf(lessons.filter(({ finished }) => finished).length, lessons.length),
      ),
      tally(models),
    ),
    workspace === null && h("p", { class: "notice" }, h("span", {}, withCode(words.noWorkspace))),
    warnings.map((warning) => h("div", { class: "notice bad", role: "alert" }, h("pre", {}, warning))),
    h("ol", { class: "chapters" }, chapters),
    own.length > 0 && [h("h2", {}, words.ownProblems), problemList(own)],
    h("p", { class: "muted" }, words.labelled),
  );
}

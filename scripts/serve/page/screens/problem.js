// A problem: its task, samples and hints, and the verdict on the user's attempt.

/** @import {Judgement, Sample, Sheet, Visit} from "../types.js" */
import { Activity, following } from "../activity.js";
import { address } from "../address.js";
import { button, fill, h, withCode } from "../dom.js";
import { copyable, prose } from "../prose.js";
import { ask, job } from "../server.js";
import { words } from "../words/index.js";
import { difficulty, loadCourse, statusTag } from "./course.js";

/** @param {Sample} sample */
function sampleView({ input, answer }) {
  const part = (/** @type {string} */ caption, /** @type {string} */ text) =>
    h("figure", {}, h("figcaption", {}, caption), h("pre", { tabindex: 0 }, text));
  return h(
    "div",
    { class: "sample" },
    part(words.input, input),
    answer !== null && part(words.output, answer),
  );
}

/** @param {Judgement} judgement */
function verdictView({ passed, cases, notes }) {
  const failed = cases.find(({ reason }) => reason !== null);
  const code = failed?.verdict ?? "AC";
  const chips = cases.map(({ name, verdict, time_ms, reason }) =>
    h(
      "li",
      { class: `tag ${reason === null ? "win" : "loss"}`, title: `${time_ms} ms` },
      `${name} ${verdict}`,
    ),
  );
  return [
    h(
      "p",
      {},
      h(
        "strong",
        { class: `result ${passed ? "win" : "loss"}` },
        `${passed ? "✓" : "✗"} ${words.verdicts[code] ?? code}`,
      ),
    ),
    code !== "CE" && [
      h("ul", { class: "cases" }, chips),
      failed && h("p", {}, `${words.test(failed.name)}: ${failed.reason}`),
    ],
    failed?.details && h("pre", { lang: "en", tabindex: 0 }, failed.details),
    notes && h("pre", { lang: "en", tabindex: 0 }, notes),
  ];
}

/**
 * Judges the attempt whenever it is saved.
 * @param {{id: string, path: string}} attempt
 * @param {boolean} isUntouched
 * @param {AbortSignal} signal
 * @param {(signal: AbortSignal) => Promise<unknown>} onPass
 */
function judging({ id, path }, isUntouched, signal, onPass) {
  const [activity, verdict] = [new Activity(signal), h("div", { class: "verdict", role: "status" })];
  const judge = () =>
    activity.run(words.judging, async (working) => {
      fill(verdict);
      const judgement = await job("verdict", { id }, working);
      fill(verdict, verdictView(judgement));
      if (judgement.passed) await onPass(working);
    });
  if (!isUntouched) void judge();
  return [
    h("p", {}, words.editFile),
    copyable(path),
    h("p", {}, button(words.judgeNow, judge)),
    following(id, signal, judge),
    activity.element,
    verdict,
  ];
}

/** @param {Visit} visit */
export async function problem({ name: id, signal }) {
  /** @param {number} hints */
  const load = (hints, working = signal) => ask("problem", { id, hints }, working);
  const [outline, first] = await Promise.all([loadCourse(signal), load(0)]);
  let sheet = first;
  const { listing, samples, hint_count: hintCount } = sheet;
  const lesson = outline.lessons.find(({ topic }) => topic === listing.topic);
  const [status, hints, attempt] = [
    h("span"),
    h("ol", { class: "hints", "aria-live": "polite" }),
    h("div", { tabindex: -1 }),
  ];
  const [hinting, starting] = [new Activity(signal), new Activity(signal)];

  /** @param {Sheet} latest */
  const show = (latest) => {
    sheet = latest;
    const taken = sheet.hints.length;
    fill(status, statusTag(sheet.listing));
    fill(
      hints,
      sheet.hints.map((hint) => h("li", { lang: "en" }, prose(hint))),
    );
    fill(
      nextHint,
      taken < hintCount ? words.showHint(taken + 1, hintCount) : words.noMoreHints,
    ).ariaDisabled = String(taken >= hintCount);
  };
  /** @param {AbortSignal} working */
  const refresh = async (working, taken = sheet.hints.length) => show(await load(taken, working));
  const nextHint = button("", () =>
    hinting.run(words.loading, async (working) => {
      if (listing.in_workspace && listing.is_model) await ask("hint", { id }, working);
      await refresh(working, sheet.hints.length + 1);
    }),
  );
  const start = () =>
    starting.run(words.saving, async (working) => {
      await ask("attempt", { id }, working);
      await refresh(working);
      fill(attempt, sheet.attempt && judging(sheet.attempt, true, signal, refresh)).focus();
    });

  show(sheet);
  if (sheet.attempt) fill(attempt, judging(sheet.attempt, false, signal, refresh));
  else if (listing.in_workspace)
    fill(attempt, h("p", {}, words.attemptLead), button(words.startAttempt, start, { class: "primary" }));
  else
    fill(
      attempt,
      h("p", {}, withCode(outline.workspace === null ? words.noWorkspace : words.notInWorkspace)),
    );

  const task = sheet.task.filter((node) => typeof node === "string" || node.tag !== "h1");
  const isLinked = listing.url !== null && task.length === 0;
  return [
    h(
      "p",
      { class: "eyebrow" },
      h("a", { href: address("course") }, words.course),
      lesson && [" · ", h("a", { href: address(`lesson/${lesson.topic}`) }, lesson.title ?? lesson.topic)],
    ),
    h("h1", {}, listing.title ?? listing.id),
    h(
      "p",
      { class: "tools" },
      h("code", {}, listing.id),
      difficulty(listing),
      status,
      listing.has_rules && h("a", { href: address("lab", { game: `rules:${listing.id}` }) }, words.seeTable),
    ),
    h(
      "div",
      { class: "columns even" },
      h(
        "article",
        { class: "prose" },
        isLinked &&
          h("p", {}, h("a", { href: listing.url, target: "_blank", rel: "noreferrer" }, listing.url)),
        h("div", { lang: "en" }, prose(task)),
        samples.length > 0 && [h("h2", {}, words.samples), ...samples.map(sampleView)],
      ),
      h(
        "div",
        { class: "stack" },
        h("section", { class: "card" }, h("h2", {}, words.attempt), attempt, starting.element),
        hintCount > 0 &&
          h("section", { class: "card" }, h("h2", {}, words.hints), hints, nextHint, hinting.element),
      ),
    ),
  ];
}

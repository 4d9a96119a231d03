// The lab: the table of a game or of a rules.rs, with its formula.

/** @import {Formula, Visit} from "../types.js" */
import { Activity, following } from "../activity.js";
import { address } from "../address.js";
import { checkbox, codeInput, field, fill, form, h, withCode } from "../dom.js";
import { copyable } from "../prose.js";
import { ask, job } from "../server.js";
import { gameTitle, words } from "../words/index.js";
import { loadCourse } from "./course.js";
import { TablePicture } from "./table.js";

/** @param {Formula} formula */
function formulaView({ found, proved, formula, rust, holds, proof, outcomes_only: isOutcomesOnly }) {
  const reason = proof && h("p", { class: "proof", lang: "en" }, proof);
  if (!found) return [h("p", {}, h("strong", {}, words.noFormula)), reason];
  return [
    h(
      "p",
      {},
      h(
        "span",
        { class: `tag ${proved ? "win" : "draw"}` },
        proved ? `✓ ${words.proved}` : `? ${words.conjecture}`,
      ),
    ),
    h("p", { class: "formula" }, formula),
    holds && h("p", { class: "proof muted" }, words.holdsFor(holds)),
    isOutcomesOnly && h("p", {}, words.outcomesOnly),
    reason,
    rust && copyable(rust),
  ];
}

/** @param {Visit} visit */
export async function lab({ query, signal }) {
  const [{ games }, { problems }] = await Promise.all([ask("catalogue", {}, signal), loadCourse(signal)]);
  const number = (/** @type {string} */ name) =>
    query.get(name) ? Math.trunc(Math.abs(Number(query.get(name)))) : null;
  const request = {
    game: query.get("game")?.trim() || "kayles",
    heaps: number("heaps"),
    last: number("last"),
    misere: query.has("misere"),
  };
  const problem = /^rules:(.+)/.exec(request.game)?.[1];

  const [tabulating, guessing] = [new Activity(signal), new Activity(signal)];
  const [picture, formula] = [new TablePicture(), h("div", { "aria-live": "polite" })];
  const study = () =>
    tabulating.run(words.tabulating, async (working) => {
      guessing.stop();
      fill(formula);
      picture.element.hidden = true;
      picture.show(await job("table", request, working));
      picture.element.hidden = false;
      void guessing.run(words.guessing, async (seeking) => {
        const found = await job("formula", request, seeking);
        fill(formula, formulaView(found));
        if (found.period) picture.wrapAt(found.period);
      });
    });
  void study();

  const choices = [
    ...problems.filter((listing) => listing.has_rules).map(({ id }) => [`rules:${id}`, `${id}/rules.rs`]),
    ...games
      .filter((entry) => entry.has_table)
      .map(({ example, pattern }) => [example.split(" ")[0], gameTitle(pattern)]),
  ];
  const list = h(
    "select",
    {},
    h("option", { value: "" }, words.choose),
    choices.map(([value, label]) => h("option", { value, selected: value === request.game }, label)),
  );
  list.addEventListener("change", () => (name.value = list.value || name.value));
  const name = codeInput(request.game, { required: true });
  const [heaps, last] = [
    h("input", { type: "number", min: 1, max: 3, placeholder: words.automatic, value: request.heaps }),
    h("input", { type: "number", min: 1, placeholder: words.automatic, value: request.last }),
  ];
  const misere = checkbox(words.misere, request.misere, (checked) => (wantsMisere = checked));
  let wantsMisere = request.misere;
  const submit = () =>
    (location.hash = address("lab", {
      game: name.value,
      heaps: heaps.value,
      last: last.value,
      misere: wantsMisere,
    }));
  return [
    h("h1", {}, words.lab),
    h("p", { class: "lead" }, withCode(problem ? words.followsRules(problem) : words.labLead)),
    form(
      "card lab-form",
      submit,
      field(words.game, list),
      field(words.gameName, name),
      !problem && [field(words.heapCount, heaps), field(words.largest, last), misere],
      h("button", { class: "primary" }, words.show),
    ),
    problem !== undefined && following(problem, signal, study),
    h(
      "div",
      { class: "columns even" },
      h(
        "section",
        { class: "card" },
        h("h2", {}, words.tableOf(request.game)),
        tabulating.element,
        picture.element,
      ),
      h("section", { class: "card" }, h("h2", {}, words.formula), guessing.element, formula),
    ),
  ];
}

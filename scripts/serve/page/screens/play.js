// Setting up any position, and playing it.

/** @import {Setup} from "../match/setup.js" */
/** @import {Entry, View, Visit} from "../types.js" */
import { address, remember } from "../address.js";
import { button, checkbox, codeInput, field, fill, form, h, select } from "../dom.js";
import { BonusSlider } from "../match/bonus.js";
import { Match } from "../match/match.js";
import { queryOf, setupOfCommand, setupOfQuery } from "../match/setup.js";
import { ask } from "../server.js";
import { gameTitle, words } from "../words/index.js";

/** @param {Visit} visit */
export async function play({ query, signal }) {
  const { games } = await ask("catalogue", {}, signal);
  const [title, history, notation] = [
    h("h1", {}, words.playTitle),
    h("ol", { class: "history" }),
    h("p", { class: "muted" }),
  ];
  const historyCard = h("section", { class: "card", hidden: true }, h("h2", {}, words.history), history);
  const slider = new BonusSlider((start) => match.change({ start }));

  /** @param {View} view */
  const onShow = (view) => {
    remember("play", queryOf(match.setup));
    fill(title, view.boards.map((board) => gameTitle(board.pattern ?? board.game)).join(" + "));
    fill(
      history,
      view.history.map(({ text }, ply) =>
        h("li", {}, h("span", { class: "muted" }, `${match.nameAt(ply, view)}:`), " ", words.move(text)),
      ),
    );
    document.title = `${title.textContent} · nimkit`;
    historyCard.hidden = view.history.length === 0;
    side.hidden = !view.partisan;
    slider.show(match.setup.start, view.payoff);
    if (shownStart !== match.setup.start) position.value = shownStart = match.setup.start;
    const entry = games.find(({ pattern }) => pattern === view.boards.at(-1)?.pattern);
    const table =
      entry?.has_table &&
      h("a", { href: address("lab", { game: view.boards.at(-1)?.game }) }, words.seeTable);
    fill(notation, entry && [words.positionIs, h("span", { lang: "en" }, entry.position), ". ", table]);
  };
  const match = new Match(setupOfQuery(query), signal, onShow);
  let shownStart = match.setup.start;
  const position = codeInput(shownStart, { required: true });

  const seating = { side: match.setup.side, first: match.setup.first };
  /** @param {Partial<Setup>} changes */
  const startAgain = (changes) => {
    const { start, misere: saysMisere } = setupOfCommand(position.value);
    misereBox.checked ||= saysMisere;
    Object.assign(seating, changes);
    return match.change({ start, misere: misereBox.checked, moves: [], ...seating });
  };
  const misere = checkbox(words.misere, match.setup.misere, () => startAgain({}));
  const misereBox = /** @type {HTMLInputElement} */ (misere.control);
  const side = field(
    words.yourSide,
    select(words.side, match.setup.side, (value) => startAgain({ side: value })),
  );
  const setup = form(
    "card stack",
    () => startAgain({}),
    h("h2", {}, words.setUp),
    h(
      "div",
      { class: "inline" },
      field(words.position, position),
      h("button", { class: "primary" }, words.start),
    ),
    notation,
    gameAdder(games, (example) => {
      position.value += ` + ${example}`;
      return startAgain({});
    }),
    h(
      "div",
      { class: "pair" },
      field(
        words.opponent,
        select(words.opponents, match.setup.opponent, (opponent) => match.prefer({ opponent })),
      ),
      field(
        words.firstMove,
        select({ you: words.you, engine: words.engine }, match.setup.first, (first) => startAgain({ first })),
      ),
      side,
    ),
    misere,
  );
  side.hidden = true;
  void match.change({});
  return [
    title,
    h(
      "div",
      { class: "columns" },
      match.element,
      h("div", { class: "stack" }, slider.element, setup, historyCard),
    ),
  ];
}

/**
 * @param {Entry[]} games
 * @param {(example: string) => unknown} onChoice
 */
function gameAdder(games, onChoice) {
  const addable = games.filter(({ family }) => family !== "scoring");
  const list = h(
    "select",
    {},
    addable.map(({ example, pattern }) => h("option", { value: example }, gameTitle(pattern))),
  );
  return h(
    "div",
    { class: "inline" },
    field(words.addGame, list),
    button(words.add, () => onChoice(list.value)),
  );
}

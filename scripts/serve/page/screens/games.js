// Every named game, with a picture.

/** @import {Entry, Visit} from "../types.js" */
import { address } from "../address.js";
import { thumbnail } from "../boards/index.js";
import { h } from "../dom.js";
import { ask } from "../server.js";
import { gameRule, gameTitle, words } from "../words/index.js";

const FAMILIES = /** @type {const} */ (["heaps", "shapes", "scoring", "partisan"]);

/** @param {Entry} entry */
function tile({ pattern, rule, example, scene }) {
  return h(
    "li",
    {},
    h(
      "a",
      { class: "tile card", href: address("play", { game: example }) },
      thumbnail(scene),
      h("strong", {}, gameTitle(pattern)),
      h("span", { class: "muted" }, gameRule({ pattern, rule, game: example.split(" ")[0] })),
    ),
  );
}

/** @param {Visit} visit */
export async function games({ signal }) {
  const entries = (await ask("catalogue", {}, signal)).games;
  return [
    h("h1", {}, words.games),
    h("p", { class: "lead" }, words.gamesLead),
    h(
      "p",
      { class: "tools" },
      h(
        "a",
        { class: "button", href: address("play", { game: "nim 3 + kayles 5 + hackenbush 0-1 1-2 1-3" }) },
        words.playSum,
      ),
      h("a", { class: "button", href: address("play", { game: "scoring:3 5 4 2" }) }, words.slideBonus),
      h("a", { class: "button", href: address("automaton") }, words.automatonTitle),
    ),
    FAMILIES.map((family) =>
      h(
        "section",
        {},
        h("h2", {}, words.families[family]),
        h("ul", { class: "tiles" }, entries.filter((entry) => entry.family === family).map(tile)),
      ),
    ),
  ];
}

// The page's own words, in the language that the user has chosen.

import { en } from "./en.js";
import { GAMES } from "./games.js";
import { ko } from "./ko.js";

const BOOKS = { en, ko };

/** @type {keyof typeof BOOKS} */
export let language = (localStorage.getItem("language") ?? navigator.language).startsWith("ko") ? "ko" : "en";
export let words = BOOKS[language];

export function switchLanguage() {
  language = language === "en" ? "ko" : "en";
  words = BOOKS[language];
  localStorage.setItem("language", language);
}

/**
 * A game that has no title goes by its name.
 * @param {string} pattern
 */
export function gameTitle(pattern) {
  return GAMES.get(pattern)?.[language === "en" ? 0 : 1] ?? pattern;
}

/**
 * What a move does, as a sentence.
 * @param {{game: string, pattern: string | null, rule: string | null}} board
 */
export function gameRule({ game, pattern, rule }) {
  if (pattern === null || rule === null) return words.ownRule;
  const sentence =
    (language === "ko" && GAMES.get(pattern)?.[2]) || `${rule[0].toUpperCase()}${rule.slice(1)}.`;
  const [holes, parameters] = [pattern.split(":"), game.split(":")];
  return sentence.replaceAll(/\b[A-Z]+\b/g, (hole) => parameters[holes.indexOf(hole)] ?? hole);
}

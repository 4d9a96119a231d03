// All that makes up a match, and the forms that it takes: an address, a command and a request.

/**
 * @typedef {object} Setup
 * @property {string} start A game and a position, or a sum.
 * @property {boolean} misere
 * @property {"left" | "right"} side The user's, in a partisan game.
 * @property {"you" | "engine"} first
 * @property {"perfect" | "fallible" | "none"} opponent
 * @property {string[]} moves
 * @property {boolean} values
 * @property {boolean} why
 */

/**
 * @param {URLSearchParams} query
 * @returns {Setup}
 */
export function setupOfQuery(query) {
  const opponent = query.get("opponent");
  return {
    start: query.get("game") ?? "nim 3 4 5",
    misere: query.has("misere"),
    side: query.get("side") === "right" ? "right" : "left",
    first: query.get("first") === "engine" ? "engine" : "you",
    opponent: opponent === "fallible" || opponent === "none" ? opponent : "perfect",
    moves: query.get("moves")?.split(";") ?? [],
    values: query.has("values"),
    why: query.has("why"),
  };
}

/** @param {Setup} setup */
export function queryOf({ start, misere, side, first, opponent, moves, values, why }) {
  return {
    game: start,
    misere,
    side: side !== "left" && side,
    first: first !== "you" && first,
    opponent: opponent !== "perfect" && opponent,
    values,
    why,
    moves: moves.join(";"),
  };
}

/**
 * The setup of what follows `nimkit play` on a command line.
 * @param {string} line
 * @returns {Setup}
 */
export function setupOfCommand(line) {
  return {
    ...setupOfQuery(new URLSearchParams()),
    start: line.replaceAll(/--misere|--player[ =]\w+|["']/g, "").trim(),
    misere: line.includes("--misere"),
    side: /--player[ =]right/i.test(line) ? "right" : "left",
  };
}

/**
 * 0 if the user moves first, and else 1.
 * @param {Setup} setup
 */
export function userSeat({ first, opponent }) {
  return first === "engine" && opponent !== "none" ? 1 : 0;
}

/** @param {Setup} setup */
export function requestOf(setup) {
  const { start, misere, side, opponent, moves, values, why } = setup;
  const seat = userSeat(setup);
  const engine = opponent === "none" ? null : { seat: 1 - seat, fallible: opponent === "fallible" };
  return { start, misere, moves, values, why, engine, right_starts: (side === "right") === (seat === 0) };
}

// The boards of one position, ready to be played on.

/** @import {Board, View} from "../types.js" */
import { drawScene, guidance } from "../boards/index.js";
import { codeInput, field, fill, form, h, withCode } from "../dom.js";
import { gameRule, gameTitle, words } from "../words/index.js";
import { moveList } from "./moves.js";
import { Pointer } from "./pointer.js";

export class Surface {
  #boards = h("div", { class: "boards", tabindex: -1 });
  #prompt = h("div");
  #moves = h("div", { class: "all-moves-body" });
  #allMoves = h("details", { class: "all-moves" }, h("summary", {}, words.allMoves), this.#moves);
  element = h("div", { class: "surface" }, this.#boards, this.#prompt, this.#allMoves);
  #onMove;

  /** @param {(text: string) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  /** @param {View} view */
  show(view) {
    const focused =
      document.activeElement instanceof HTMLElement && this.element.contains(document.activeElement)
        ? document.activeElement
        : null;
    const canMove = view.gestures?.length !== 0;
    const canPoint = view.gestures !== null && view.boards.every(({ scene }) => scene);
    const hints = new Set(
      view.boards.map(
        ({ scene }, index) =>
          scene && guidance(scene, view.gestures?.filter(({ board }) => board === index) ?? []),
      ),
    );
    const pointer = new Pointer(
      view,
      canMove ? (canPoint ? [...hints].join(" ") : words.cannotPoint) : "",
      this.#onMove,
    );
    fill(
      this.#boards,
      view.boards.map((board, index) => drawBoard(board, index, view.boards.length > 1, pointer)),
    );
    pointer.refresh();
    fill(this.#prompt, canMove && [pointer.prompt, legend(view)]);

    const typed = codeInput("", { required: true });
    const typing = form(
      "inline",
      () => this.#onMove(typed.value),
      field(words.typeMove, typed),
      h("button", {}, words.playMove),
    );
    const list = moveList(view.gestures ?? [], this.#onMove, (gesture) => pointer.preview(gesture));
    fill(this.#moves, list, typing, h("p", { class: "muted", lang: "en" }, withCode(view.help)));
    this.#allMoves.hidden = !canMove;
    this.#allMoves.open ||= !canPoint;

    if (!focused || focused.isConnected) return;
    if (focused instanceof HTMLInputElement && canMove) typed.focus();
    else if (!pointer.focus(focused.dataset.spot)) this.#boards.focus({ preventScroll: true });
  }

  /** Opens the list of moves. */
  listMoves() {
    this.#allMoves.open = true;
  }
}

/**
 * What the values of the moves mean, if they are shown.
 * @param {View} view
 */
function legend({ gestures, points }) {
  const valued = gestures?.filter(({ worth }) => worth) ?? [];
  const sentences = [
    valued.some(({ worth }) => worth?.value) && words.marks[points ? "lead" : "value"],
    words.marks.win,
    valued.some(({ picks }) => picks.length > 1) && words.marks.onward,
  ];
  return valued.length > 0 && h("p", { class: "muted marks-legend" }, sentences.filter(Boolean).join(" "));
}

/**
 * @param {Board} board
 * @param {number} index
 * @param {boolean} isPart
 * @param {Pointer} pointer
 */
function drawBoard(board, index, isPart, pointer) {
  const value = board.value !== null && h("span", { class: "tag" }, words.value(board.value));
  return h(
    "div",
    { class: "board", role: "group", "aria-label": board.position },
    isPart &&
      h(
        "p",
        { class: "part" },
        h("strong", {}, `${words.part(index + 1)}: ${gameTitle(board.pattern ?? board.game)}`),
        value,
        h("span", { class: "muted" }, gameRule(board)),
      ),
    h(
      "div",
      { class: "scene" },
      board.scene
        ? drawScene(board.scene, board.frame, pointer.pen(index))
        : h("pre", {}, board.picture.join("\n")),
    ),
  );
}

/**
 * The rule of the game, and how it ends.
 * @param {View} view
 */
export function rulesOf(view) {
  const ending = view.last_move_decides
    ? words.ending[view.misere ? "misere" : "normal"]
    : words.ending.score;
  return `${view.boards.length > 1 ? words.sumRule : gameRule(view.boards[0])} ${ending}`;
}

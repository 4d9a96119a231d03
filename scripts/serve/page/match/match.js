// A game against the engine, or of the user against themselves.

/** @import {Mistake, View} from "../types.js" */
/** @import {Setup} from "./setup.js" */
import { Activity } from "../activity.js";
import { button, checkbox, fill, h } from "../dom.js";
import { job } from "../server.js";
import { words } from "../words/index.js";
import { explanation } from "./moves.js";
import { requestOf, userSeat } from "./setup.js";
import { rulesOf, Surface } from "./surface.js";

export class Match {
  #rules = h("p", { class: "rules" });
  #status = h("div", { class: "status", role: "status" });
  #surface = new Surface((text) => this.change({ moves: [...this.setup.moves, text] }));
  #review = h("div", { class: "panel" });
  #why = h("div", { class: "panel why", "aria-live": "polite" });
  #undo = button(words.undo, () => this.#takeBack());
  #whyButton = button(words.why, async () => {
    await this.prefer({ why: !this.setup.why });
    this.#why.scrollIntoView({ block: "nearest" });
  });
  /** Holds the buttons, and any that a screen adds. */
  tools = h("div", { class: "tools" });
  #activity;
  #onShow;

  /**
   * @param {Setup} setup
   * @param {AbortSignal} signal
   * @param {(view: View) => void} onShow
   */
  constructor(setup, signal, onShow) {
    this.setup = setup;
    this.#activity = new Activity(signal);
    this.#onShow = onShow;
    const values = checkbox(words.showValues, setup.values, (checked) => {
      if (checked) this.#surface.listMoves();
      return this.prefer({ values: checked });
    });
    fill(
      this.tools,
      this.#undo,
      button(words.restart, () => this.change({ moves: [] })),
      this.#whyButton,
      values,
    );
    this.element = h(
      "section",
      { class: "match card unready", "aria-label": setup.start },
      this.#rules,
      this.#status,
      this.#surface.element,
      this.#activity.element,
      this.tools,
      this.#review,
      this.#why,
    );
  }

  /**
   * Plays on with some of the setup changed. It stays as it was if the server refuses.
   * @param {Partial<Setup>} changes
   */
  change(changes) {
    const setup = { ...this.setup, ...changes };
    return this.#activity.run(words.thinking, async (signal) => {
      const view = await job("play", requestOf(setup), signal);
      this.setup = { ...setup, moves: view.history.map(({ text }) => text) };
      this.#show(view);
      this.#onShow(view);
    });
  }

  /**
   * Changes a setting that the server cannot refuse, so it holds even if the answer is cancelled.
   * @param {Partial<Setup>} changes
   */
  prefer(changes) {
    this.setup = { ...this.setup, ...changes };
    return this.change({});
  }

  /**
   * Who makes the move after `ply` others.
   * @param {number} ply
   * @param {View} view
   */
  nameAt(ply, view) {
    const isUser = ply % 2 === userSeat(this.setup);
    const side = view.partisan && words.side[isUser === (this.setup.side === "left") ? "left" : "right"];
    if (this.setup.opponent === "none") return side || words.player(ply % 2);
    return (isUser ? words.you : words.engine) + (side ? ` (${side})` : "");
  }

  /** The number of moves before the user's last, which is negative if there is none. */
  #lastOwnPly() {
    const last = this.setup.moves.length - 1;
    return this.setup.opponent === "none" || last % 2 === userSeat(this.setup) ? last : last - 1;
  }

  /** @param {number} ply */
  #takeBack(ply = this.#lastOwnPly()) {
    return ply < 0 ? undefined : this.change({ moves: this.setup.moves.slice(0, ply) });
  }

  /** @param {View} view */
  #show(view) {
    const [ply, last] = [view.history.length, view.history.at(-1)];
    const bonusSeat = view.payoff && view.result && (ply - 1) % 2;
    this.element.classList.remove("unready");
    fill(this.#rules, rulesOf(view));
    fill(
      this.#status,
      this.#headline(view),
      last && h("span", {}, `${this.nameAt(ply - 1, view)}: ${words.move(last.text)}`),
      view.points &&
        h(
          "span",
          { class: "points" },
          view.points.map((points, seat) =>
            h(
              "span",
              { class: "tag" },
              `${this.nameAt(seat, view)} ${points}${seat === bonusSeat ? ` ${words.plusBonus}` : ""}`,
            ),
          ),
        ),
    );
    this.#surface.show(view);
    fill(this.#review, view.result && this.#lookBack(view));
    fill(this.#why, view.why && !view.result && explanation(view.why, view));
    // A button that is disabled outright would lose the focus.
    this.#undo.ariaDisabled = String(this.#lastOwnPly() < 0);
    this.#whyButton.ariaDisabled = String(view.result !== null);
    this.#whyButton.ariaExpanded = String(this.setup.why);
  }

  /** @param {View} view */
  #headline(view) {
    const [ply, isAlone] = [view.history.length, this.setup.opponent === "none"];
    if (view.result === null) {
      const side = view.partisan ? ` ${words.youAre(words.side[this.setup.side])}` : "";
      return h("strong", {}, isAlone ? words.toMove(this.nameAt(ply, view)) : words.yourMove + side);
    }
    if (view.result === "draw") return h("strong", { class: "result" }, words.drawn);
    const winner = view.result === "win" ? ply : ply + 1;
    if (isAlone) return h("strong", { class: "result win" }, words.wins(this.nameAt(winner, view)));
    const hasWon = winner % 2 === userSeat(this.setup);
    return h(
      "strong",
      { class: `result ${hasWon ? "win" : "loss"}` },
      hasWon ? words.youWin : words.engineWins,
    );
  }

  /** @param {View} view */
  #lookBack(view) {
    /** @param {number} ply */
    const isOwn = (ply) => this.setup.opponent === "none" || ply % 2 === userSeat(this.setup);
    /** @param {Mistake} mistake */
    const item = ({ ply, missed, better }) =>
      h(
        "li",
        {},
        h(
          "p",
          {},
          h("strong", {}, words.threwAway(this.nameAt(ply, view), missed, ply + 1)),
          " ",
          words.playedInstead(words.move(view.history[ply].text), words.move(better)),
        ),
        isOwn(ply) && button(words.goBack(ply + 1), () => this.#takeBack(ply), { class: "small" }),
      );
    const mistakes = view.mistakes ?? [];
    if (mistakes.length > 0) return h("ul", { class: "mistakes" }, mistakes.map(item));
    return h("p", {}, words.noMistakes);
  }
}

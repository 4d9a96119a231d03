// The place on a screen where work shows its progress, can be cancelled, and says why it failed.

import { button, fill, h, withCode } from "./dom.js";
import { ask, Stopped } from "./server.js";
import { words } from "./words/index.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const GRACE_MS = 250;
const POLL_MS = 500;

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failure(error, retry) {
  const message = error instanceof Error ? error.message : String(error);
  const body =
    error instanceof Stopped
      ? [h("p", {}, withCode(message)), button(words.retry, retry)]
      : [h("strong", {}, words.failed), h("pre", { lang: "en" }, message)];
  return h("div", { class: "notice bad", role: "alert" }, body);
}

export class Activity {
  element = h("div", { class: "activity" });
  #running = new AbortController();
  #visit;

  /** @param {AbortSignal} visit Ends all work for good. */
  constructor(visit) {
    this.#visit = visit;
  }

  /** Ends any work that is running, and clears the place. */
  stop() {
    this.#running.abort();
    fill(this.element);
  }

  /**
   * Does `work` in place of any that is still running.
   * @param {string} label
   * @param {(signal: AbortSignal) => Promise<unknown>} work
   */
  async run(label, work) {
    this.stop();
    const running = (this.#running = new AbortController());
    const signal = AbortSignal.any([running.signal, this.#visit]);
    const retry = () => this.run(label, work);
    const cancel = () => {
      running.abort();
      const again = button(words.retry, retry);
      fill(this.element, h("div", { class: "notice", role: "status" }, h("p", {}, words.cancelled), again));
      again.focus();
    };
    const [clock, started] = [h("span", { class: "muted" }), performance.now()];
    const progress = h(
      "div",
      { class: "notice busy" },
      h("span", { role: "status" }, label),
      h("progress", { "aria-label": label }),
      clock,
      button(words.cancel, cancel),
    );
    const timer = setInterval(() => {
      if (!signal.aborted && !progress.isConnected) fill(this.element, progress);
      fill(clock, words.seconds(Math.floor((performance.now() - started) / 1000)));
    }, GRACE_MS);
    try {
      await work(signal);
      if (!signal.aborted) fill(this.element);
    } catch (error) {
      if (!signal.aborted) fill(this.element, failure(error, retry));
    } finally {
      clearInterval(timer);
    }
  }
}

/**
 * Calls `onSave` whenever a source file of the problem is saved. Gives the place of its errors.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {() => unknown} onSave
 */
export function following(id, signal, onSave) {
  const place = h("div", { class: "activity" });
  /** @type {string | undefined} */
  let known;
  const look = async () => {
    try {
      const stamp = await ask("stamp", { id }, signal);
      if (known !== undefined && stamp !== known) onSave();
      known = stamp;
      fill(place);
    } catch (error) {
      if (!place.hasChildNodes()) fill(place, failure(error, onSave));
    }
    if (!signal.aborted) setTimeout(look, POLL_MS);
  };
  void look();
  return place;
}

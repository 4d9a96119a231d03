// The frame of the page, and which screen an address shows.

/** @import {Child} from "./dom.js" */
/** @import {Visit} from "./types.js" */
import { Activity } from "./activity.js";
import { currentAddress } from "./address.js";
import { button, fill, h } from "./dom.js";
import { automaton } from "./screens/automaton.js";
import { course } from "./screens/course.js";
import { drill, drills } from "./screens/drills.js";
import { games } from "./screens/games.js";
import { lab } from "./screens/lab.js";
import { lesson, manual } from "./screens/lesson.js";
import { play } from "./screens/play.js";
import { problem } from "./screens/problem.js";
import { language, switchLanguage, words } from "./words/index.js";

const SECTIONS = /** @type {const} */ (["course", "games", "drills", "lab"]);

/** @type {Map<string, [typeof SECTIONS[number], (visit: Visit) => Promise<Child>]>} */
const SCREENS = new Map([
  ["course", ["course", course]],
  ["lesson", ["course", lesson]],
  ["problem", ["course", problem]],
  ["manual", ["course", manual]],
  ["games", ["games", games]],
  ["play", ["games", play]],
  ["automaton", ["games", automaton]],
  ["drills", ["drills", drills]],
  ["drill", ["drills", drill]],
  ["lab", ["lab", lab]],
]);

const [header, main] = [h("header", { class: "top" }), h("main", { tabindex: -1 })];
// Made once, as its picture could not be fetched again from a server that has stopped.
const brand = h("a", { class: "brand", href: "#/course" }, h("img", { src: "/icon.svg", alt: "" }), "nimkit");
let visit = new AbortController();

function theme() {
  return (
    localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light")
  );
}

function themeSwitch() {
  const label = () => (theme() === "dark" ? words.light : words.dark);
  const element = button(
    label(),
    () => {
      document.documentElement.dataset.theme = theme() === "dark" ? "light" : "dark";
      localStorage.setItem("theme", document.documentElement.dataset.theme);
      fill(element, label());
    },
    { class: "quiet" },
  );
  return element;
}

/** @param {string | undefined} current */
function drawHeader(current) {
  const translate = () => {
    switchLanguage();
    void show(false);
    header.querySelector(/** @type {"button"} */ ("button[lang]"))?.focus();
  };
  fill(
    header,
    button(words.skip, () => main.focus(), { class: "skip" }),
    brand,
    h(
      "nav",
      { "aria-label": words.sections },
      SECTIONS.map((name) =>
        h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, words[name]),
      ),
    ),
    h(
      "div",
      { class: "settings" },
      button(words.otherLanguage, translate, { class: "quiet", lang: language === "en" ? "ko" : "en" }),
      themeSwitch(),
    ),
  );
}

/** @param {boolean} hasMoved Whether the user has come from another screen. */
async function show(hasMoved) {
  visit.abort();
  visit = new AbortController();
  const [{ screen, name, query }, { signal }] = [currentAddress(), visit];
  const [section, draw] = SCREENS.get(screen || "course") ?? [
    undefined,
    async () => h("h1", {}, words.noScreen),
  ];
  /** @type {number | null} */
  const scrolledTo = history.state;
  document.documentElement.lang = language;
  drawHeader(section);
  const loading = new Activity(signal);
  fill(main, loading.element);
  await loading.run(words.loading, async () => {
    const drawn = await draw({ name, query, signal });
    signal.throwIfAborted();
    fill(main, drawn);
    document.title = [main.querySelector("h1")?.textContent, "nimkit"].filter(Boolean).join(" · ");
    if (hasMoved) main.focus({ preventScroll: true });
    if (scrolledTo) scrollTo(0, scrolledTo);
    else document.getElementById(`at-${query.get("at")}`)?.scrollIntoView();
  });
}

if (localStorage.getItem("theme")) document.documentElement.dataset.theme = theme();
fill(document.body, header, main);
// The browser would restore the place before the screen is drawn, when there is nothing to scroll.
history.scrollRestoration = "manual";
addEventListener("scrollend", () => history.replaceState(scrollY, ""));
addEventListener("hashchange", () => show(true));
await show(false);

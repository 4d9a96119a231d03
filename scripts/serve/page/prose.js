// Lessons, tasks and hints as elements, from the tree that the server makes of their Markdown.

/** @import {Prose, ProseElement} from "./types.js" */
import { button, fill, h } from "./dom.js";
import { words } from "./words/index.js";

const QUESTION = /^(Check yourself|확인 문제)\./;
const ANSWER = /^(Answer|답)\./;
const COPIED_MS = 1500;

/**
 * @param {Prose} node
 * @returns {string}
 */
export function textOf(node) {
  return typeof node === "string" ? node : node.children.map(textOf).join("");
}

/**
 * A block of code with a button that copies it.
 * @param {string} code
 */
export function copyable(code) {
  const copy = button(
    words.copy,
    async () => {
      await navigator.clipboard.writeText(code);
      fill(copy, words.copied);
      setTimeout(() => fill(copy, words.copy), COPIED_MS);
    },
    { class: "small", "aria-live": "polite" },
  );
  return h("div", { class: "copyable" }, h("pre", { tabindex: 0 }, h("code", {}, code)), copy);
}

/**
 * @param {Prose[]} nodes
 * @param {(node: ProseElement) => Node | undefined} replacement What stands in place of an element, if anything.
 * @returns {(Node | string)[]}
 */
export function prose(nodes, replacement = () => undefined) {
  return nodes.map((node) =>
    typeof node === "string" ? node : (replacement(node) ?? element(node, prose(node.children, replacement))),
  );
}

/**
 * @param {ProseElement} node
 * @param {(Node | string)[]} children
 */
function element(node, children) {
  const { tag, detail = "" } = node;
  switch (tag) {
    case "a":
      return h(
        "a",
        { href: detail, target: !detail.startsWith("#") && "_blank", rel: "noreferrer" },
        children,
      );
    case "picture":
      return h("img", { src: `data:image/svg+xml,${encodeURIComponent(detail)}`, alt: textOf(node) });
    case "pre":
      return detail === "rust" ? copyable(textOf(node)) : h("pre", { tabindex: 0 }, h("code", {}, children));
    case "ol":
      return h("ol", { start: detail }, children);
    case "thead":
      return h("thead", {}, h("tr", {}, children));
    case "table":
      return h(
        "div",
        { class: "scroll", tabindex: 0 },
        h("table", {}, children[0], h("tbody", {}, children.slice(1))),
      );
    case "blockquote":
      if (ANSWER.test(textOf(node)))
        return h("details", { class: "answer" }, h("summary", {}, words.showAnswer), children);
      return h("blockquote", { class: QUESTION.test(textOf(node)) && "question" }, children);
    case "h2":
    case "h3":
      return h(
        tag,
        {
          id: `at-${textOf(node)
            .toLowerCase()
            .replaceAll(/[^\p{L}\p{N} _-]/gu, "")
            .replaceAll(" ", "-")}`,
        },
        children,
      );
    default:
      return h(/** @type {"p"} */ (tag), {}, children);
  }
}

// Graphs and bushes: the edges are SVG, and the spots are laid over them.

/** @import {Edge, GraphScene} from "../types.js" */
/** @import {Pen} from "./index.js" */
/** @import {Places, Point} from "./layout.js" */
import { h, svg } from "../dom.js";
import { words } from "../words/index.js";
import { GROUND, layOut } from "./layout.js";

const MARGIN = 0.45;

/**
 * @param {GraphScene} scene
 * @param {GraphScene} frame
 * @param {Pen} pen
 */
export function drawGraph(scene, frame, pen) {
  const isGrounded = frame.layout === "grounded";
  const places = layOut({ ...frame, vertices: [...new Set([...frame.vertices, ...scene.vertices])] });
  const curves = frame.edges.map((edge) => curveOf(edge, frame, places));
  const box = boxAround([...places.values(), ...curves.map(({ middle }) => middle)]);
  /** @param {Point} point */
  const at = ({ x, y }) => ({ "--x": (x - box.x) / box.width, "--y": (y - box.y) / box.height });
  /** @param {string} name */
  const ghost = (name) => `ghost${pen.latest.has(name) ? " latest" : ""}`;

  const edges = frame.edges.map(({ spot }, index) => {
    const [edge, { path, middle }] = [scene.edges.find((other) => other.spot === spot), curves[index]];
    if (!edge || edge.weight === "0") return { line: svg("path", { d: path, class: `edge ${ghost(spot)}` }) };
    const ink = edge.ink ?? (isGrounded ? "green" : "plain");
    const line = pen.echo(
      spot,
      svg("g", {}, svg("path", { d: path, class: `edge ${ink}` }), svg("path", { d: path, class: "reach" })),
    );
    const label = [
      words.edge(edge.ends.join("-")),
      edge.ink && words.ink[edge.ink],
      edge.weight && words.weight(edge.weight),
    ];
    const text = edge.weight ?? edge.ink?.[0].toUpperCase();
    const hasHandle = scene.target === "edge" || scene.target === "edges";
    return {
      line,
      handle:
        hasHandle &&
        pen.spot(
          spot,
          label.filter(Boolean).join(", "),
          { class: `handle ${ink}${text ? "" : " bare"}`, ...at(middle) },
          text,
        ),
    };
  });
  const vertices = [...places].map(([vertex, point]) => {
    if (isGrounded && vertex === GROUND) return null;
    if (!scene.vertices.includes(vertex))
      return h("span", { class: `vertex ${ghost(vertex)}`, ...at(point) });
    const hasToken = vertex === scene.token;
    return pen.spot(
      vertex,
      words.vertex(vertex) + (hasToken ? `, ${words.token}` : ""),
      { class: `vertex${hasToken ? " token" : ""}`, ...at(point) },
      vertex,
    );
  });
  return h(
    "div",
    { class: `graph ${frame.layout}`, "--width": box.width, "--height": box.height },
    svg(
      "svg",
      { viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`, "aria-hidden": "true" },
      edges.map(({ line }) => line),
      isGrounded && svg("path", { class: "ground", d: `M ${box.x} 0 h ${box.width}` }),
    ),
    vertices,
    edges.map(({ handle }) => handle),
  );
}

/** @param {Point[]} points */
function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)].map((all) =>
    all.length > 0 ? all : [0],
  );
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

/**
 * Parallel edges and loops fan out, and an edge bends round any vertex that is in its way.
 * @param {Edge} edge
 * @param {GraphScene} graph
 * @param {Places} places
 */
function curveOf(edge, graph, places) {
  const ends = edge.ends.toSorted();
  const twins = graph.edges.filter((other) => String(other.ends.toSorted()) === String(ends));
  const [a, b] = ends.map((end) => places.get(end) ?? { x: 0, y: 0 });
  if (ends[0] === ends[1]) {
    const radius = 0.26 + 0.17 * twins.indexOf(edge);
    const arc = `a ${radius} ${radius} 0 0 0 0`;
    return {
      path: `M ${a.x} ${a.y} ${arc} ${-2 * radius} ${arc} ${2 * radius}`,
      middle: { x: a.x, y: a.y - 2 * radius },
    };
  }
  // The ground is a line, and each edge has its own foot on it.
  const from = graph.layout === "grounded" && ends[0] === GROUND ? { x: b.x, y: 0 } : a;
  const [dx, dy] = [b.x - from.x, b.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  /** @param {Point} point */
  const isInTheWay = (point) =>
    point !== a &&
    point !== b &&
    Math.hypot(point.x - from.x, point.y - from.y) + Math.hypot(point.x - b.x, point.y - b.y) < length + 0.03;
  const offset =
    0.42 * (twins.indexOf(edge) - (twins.length - 1) / 2) +
    ([...places.values()].some(isInTheWay) ? 0.45 : 0);
  /** @param {number} by */
  const aside = (by) => ({
    x: from.x + dx / 2 + (by * dy) / length,
    y: from.y + dy / 2 - (by * dx) / length,
  });
  const control = aside(2 * offset);
  return { path: `M ${from.x} ${from.y} Q ${control.x} ${control.y} ${b.x} ${b.y}`, middle: aside(offset) };
}

// Where the vertices of a graph go. An edge is about 1 long, and y grows downwards.

/** @import {GraphScene} from "../types.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Map<string, Point>} Places */

export const GROUND = "0";
const ROUNDS = 120;

/**
 * The same graph always gets the same places.
 * @param {GraphScene} graph
 * @returns {Places}
 */
export function layOut(graph) {
  return { free: spread, grounded: grown, ordered: ranked }[graph.layout](graph);
}

/**
 * A tree of shortest paths from `root`: the depth and the children of each vertex that it reaches.
 * @param {GraphScene} graph
 * @param {string} root
 */
function search({ edges }, root) {
  const tree = new Map([[root, { depth: 0, children: /** @type {string[]} */ ([]) }]]);
  for (const [vertex, { depth, children }] of tree) {
    for (const other of edges.flatMap(({ ends }) => (ends.includes(vertex) ? ends : []))) {
      if (tree.has(other)) continue;
      tree.set(other, { depth: depth + 1, children: [] });
      children.push(other);
    }
  }
  return tree;
}

/**
 * Each leaf has a column, and each other vertex stands under the middle of its children.
 * @param {GraphScene} graph
 */
function grown(graph) {
  const [tree, places] = [search(graph, GROUND), /** @type {Places} */ (new Map())];
  let leaves = 0;
  /**
   * @param {string} vertex
   * @returns {number}
   */
  const place = (vertex) => {
    const { depth, children } = tree.get(vertex) ?? { depth: 0, children: [] };
    const columns = children.map(place);
    const x = columns.length > 0 ? mean(columns) : 1.15 * leaves++;
    places.set(vertex, { x, y: -depth });
    return x;
  };
  place(GROUND);
  // Loops on the ground stand beside the rest.
  return places.set(GROUND, {
    x: graph.edges.some(({ ends }) => ends[0] === ends[1] && ends[0] === GROUND) ? -1 : 0,
    y: 0,
  });
}

/**
 * Each element is a level above the highest that is under it, and near those.
 * @param {GraphScene} graph
 */
function ranked({ vertices, edges }) {
  /** @type {Places} */
  const places = new Map();
  /** @param {string} vertex */
  const below = (vertex) =>
    edges.filter(({ ends }) => ends[1] === vertex).map(({ ends }) => places.get(ends[0]));
  /** @param {string} vertex */
  const pull = (vertex) => mean(below(vertex).map((point) => point?.x ?? 0));
  for (let level = 0; level < vertices.length; level++) {
    const ready = vertices.filter((vertex) => !places.has(vertex) && below(vertex).every(Boolean));
    const [sorted, middle] = [ready.toSorted((a, b) => pull(a) - pull(b)), mean(ready.map(pull))];
    sorted.forEach((vertex, index) =>
      places.set(vertex, { x: middle + 1.2 * (index - (ready.length - 1) / 2), y: -level }),
    );
  }
  return places;
}

/**
 * Stress majorization: distances in the picture approach those in the graph.
 * @param {GraphScene} graph
 */
function spread(graph) {
  const { vertices } = graph;
  const trees = vertices.map((vertex) => search(graph, vertex));
  const apart = 1 + Math.sqrt(vertices.length) / 2;
  const distances = trees.map((tree) => vertices.map((other) => 1.25 * (tree.get(other)?.depth ?? apart)));
  const points = vertices.map((_, index) => {
    const angle = (2 * Math.PI * index) / vertices.length;
    return { x: apart * Math.cos(angle), y: apart * Math.sin(angle) };
  });
  for (let round = 0; round < ROUNDS && points.length > 1; round++) {
    points.forEach((point, index) => {
      let [x, y, total] = [0, 0, 0];
      points.forEach((other, otherIndex) => {
        if (other === point) return;
        const wanted = distances[index][otherIndex];
        const [weight, stretch] = [
          wanted ** -2,
          wanted / (Math.hypot(point.x - other.x, point.y - other.y) || 1),
        ];
        x += weight * (other.x + stretch * (point.x - other.x));
        y += weight * (other.y + stretch * (point.y - other.y));
        total += weight;
      });
      Object.assign(point, { x: x / total, y: y / total });
    });
  }
  return new Map(laidFlat(points).map((point, index) => [vertices[index], point]));
}

/**
 * Turned so that their longest axis is level, with the first on the left.
 * @param {Point[]} points
 */
function laidFlat(points) {
  const [middleX, middleY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const centred = points.map(({ x, y }) => ({ x: x - middleX, y: y - middleY }));
  const angle =
    Math.atan2(mean(centred.map(({ x, y }) => 2 * x * y)), mean(centred.map(({ x, y }) => x * x - y * y))) /
    2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = centred.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
  return turned[0]?.x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}

/** @param {number[]} numbers */
function mean(numbers) {
  return numbers.reduce((sum, number) => sum + number, 0) / (numbers.length || 1);
}

// The shapes of the server's answers. The Rust that makes each has the meaning of its fields.

/**
 * @typedef {"win" | "draw" | "loss"} Verdict
 *
 * @typedef {{kind: "heap" | "row" | "ring" | "step", size: number}} Heap
 * @typedef {object} HeapsScene
 * @property {"heaps"} kind
 * @property {"stone" | "pin"} piece
 * @property {Heap[]} heaps
 * @property {"list" | "circle" | "stairs"} arrangement
 * @property {{kind: "limit" | "supply", count: string} | null} gauge
 *
 * @typedef {"void" | "empty" | "covered" | "stone" | "chocolate" | "poison" | "head" | "tail"
 *   | "left" | "right" | "toad" | "frog" | "number" | "passed"} FaceName
 * @typedef {{face: FaceName, label?: string}} Face
 * @typedef {{layer: string, row: number, column: number}} Place
 * @typedef {object} SquaresScene
 * @property {"squares"} kind
 * @property {[Place, Face][]} cells
 * @property {Face} blank
 * @property {"first" | "last" | "ends" | "all" | "outermost"} pointing
 * @property {number | null} first
 *
 * @typedef {object} Edge
 * @property {string} spot
 * @property {[string, string]} ends
 * @property {"blue" | "red" | "green" | null} ink
 * @property {string | null} weight
 * @typedef {object} GraphScene
 * @property {"graph"} kind
 * @property {string[]} vertices
 * @property {Edge[]} edges
 * @property {"free" | "grounded" | "ordered"} layout
 * @property {"vertex" | "edge" | "vertices" | "edges"} target
 * @property {string | null} token
 *
 * @typedef {{kind: "cakes", sizes: [number, number][]}} CakesScene
 * @typedef {HeapsScene | SquaresScene | GraphScene | CakesScene} Scene
 */

/**
 * @typedef {object} Board
 * @property {string} game
 * @property {string | null} pattern
 * @property {string | null} rule
 * @property {string} position
 * @property {Scene | null} scene
 * @property {Scene | null} frame The scene at the start.
 * @property {string[]} picture
 * @property {string | null} value
 *
 * @typedef {{text: string, board: number, marks: string[]}} Step
 * @typedef {{verdict: Verdict, value: string | null}} Worth
 * @typedef {Step & {picks: string[], worth: Worth | null}} Gesture
 * @typedef {Worth & {best: string | null, reason: string, working: string[]}} Why
 * @typedef {{ply: number, missed: Verdict, better: string}} Mistake
 *
 * @typedef {object} View
 * @property {Board[]} boards
 * @property {Step[]} history
 * @property {Gesture[] | null} gestures
 * @property {string} help
 * @property {boolean} misere
 * @property {boolean} last_move_decides
 * @property {boolean} partisan
 * @property {[string, string] | null} points
 * @property {Verdict | null} result For the player to move, once the game is over.
 * @property {Why | null} why
 * @property {Mistake[] | null} mistakes
 * @property {[number, number][] | null} payoff
 */

/**
 * @typedef {{tag: string, detail?: string, children: Prose[]}} ProseElement
 * @typedef {string | ProseElement} Prose
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {string | null} title
 * @property {string | null} url
 * @property {string | null} topic
 * @property {number | null} difficulty
 * @property {"new" | "started" | "solved"} status
 * @property {boolean} is_model
 * @property {boolean} in_workspace
 * @property {boolean} has_rules
 *
 * @typedef {{topic: string, title: string | null, finished: boolean}} Lesson
 * @typedef {{workspace: string | null, lessons: Lesson[], problems: Listing[], warnings: string[]}} Course
 * @typedef {{input: string, answer: string | null}} Sample
 *
 * @typedef {object} Sheet
 * @property {Listing} listing
 * @property {Prose[]} task
 * @property {Sample[]} samples
 * @property {Prose[][]} hints
 * @property {number} hint_count
 * @property {{id: string, path: string} | null} attempt
 *
 * @typedef {{name: string, verdict: string, time_ms: number, reason: string | null, details?: string}} Case
 * @typedef {{passed: boolean, cases: Case[], notes: string}} Judgement
 */

/**
 * @typedef {object} Entry
 * @property {string} pattern
 * @property {string} position
 * @property {string} rule
 * @property {string} example
 * @property {"heaps" | "shapes" | "scoring" | "partisan"} family
 * @property {boolean} has_table
 * @property {Scene} scene
 *
 * @typedef {{header: string[], rows: [string[], string][], left_out: number, notes: string}} Table
 *
 * @typedef {object} Formula
 * @property {boolean} found
 * @property {boolean} proved
 * @property {string | null} formula
 * @property {string | null} rust
 * @property {string | null} [holds]
 * @property {string | null} [proof]
 * @property {boolean} [outcomes_only]
 * @property {number} [period]
 *
 * @typedef {[number, number, number]} Triple
 * @typedef {{cells: [number, number][], lost: {heaps: Triple, parent: Triple | null}[]}} Growth
 */

/**
 * @typedef {object} Answers
 * @property {{games: Entry[], drills: string[]}} catalogue
 * @property {Course} course
 * @property {{language: string, body: Prose[]}} lesson
 * @property {{language: string, body: Prose[]}} manual
 * @property {null} finish
 * @property {Sheet} problem
 * @property {null} hint
 * @property {null} attempt
 * @property {string} stamp
 * @property {Growth[]} automaton
 *
 * @typedef {object} JobAnswers
 * @property {View} play
 * @property {{start: string, misere: boolean, level: number}} drill
 * @property {Table} table
 * @property {Formula} formula
 * @property {Judgement} verdict
 */

/**
 * What a screen is given. The signal is aborted when the user leaves it.
 * @typedef {{name: string, query: URLSearchParams, signal: AbortSignal}} Visit
 */

export {};

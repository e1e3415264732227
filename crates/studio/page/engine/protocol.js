// The types of the engine's requests and answers. The Rust crate beside this folder is the other end.

/** @typedef {"blue" | "red"} Player */
/** @typedef {Player | "green"} Colour */
/** @typedef {Player | "first" | "second"} Outcome */
/** @typedef {"easy" | "medium" | "perfect"} Level */

/**
 * In units of about one edge, with `y` upwards. A vertex is on the ground exactly when `y` is 0.
 * @typedef {{name: string, x: number, y: number}} Vertex
 */
/**
 * The ends are indices of vertices. The middle lies to the left by `bend` times the length; a loop is turned to
 * the left from upright by that many half turns.
 * @typedef {{from: number, to: number, colour: Colour, bend: number}} Edge
 */
/**
 * An edge's number is its index plus one.
 * @typedef {{vertices: Vertex[], edges: Edge[]}} Drawing
 */
/** @typedef {{drawing: Drawing, first: Player, cuts: number[]}} Game */
/** @typedef {{number: number, colour: Colour, ends: [[number, number], [number, number]], bend: number}} Stroke */

/**
 * For each edge's number, the other edges that fall when it is cut.
 * @typedef {Record<number, number[]>} Falls
 */

/**
 * @typedef {object} Analysis
 * @property {number[]} floating
 * @property {number[][]} parts
 * @property {Falls} falls
 * @property {Outcome} outcome
 * @property {[string, string]} bounds
 * @property {string} value
 * @property {"number" | "nimber" | "game"} kind
 * @property {(string | null)[]} partValues
 * @property {Record<Player, number[]>} winning
 * @property {Record<number, string>} after The value after each cut.
 * @property {Record<number, Outcome>} outcomesAfter
 * @property {Record<Player, number[]>} order Each player's cuts, the best first.
 */

/**
 * @typedef {object} Step
 * @property {string} rule
 * @property {string} text
 * @property {number[]} edges
 * @property {number} before The index of a frame.
 * @property {number} after
 * @property {boolean} fuses
 * @property {[number, string][]} letters
 */
/** @typedef {{frames: Stroke[][], steps: Step[], stopped: string | null}} Derivation */

/**
 * A moment of a game. `null` stands for what was not found in time.
 * @typedef {object} Turn
 * @property {Player} player
 * @property {number[]} standing
 * @property {string | null} value
 * @property {Player | null} winner With best play from here.
 * @property {number[] | null} winning
 * @property {boolean} mistake Whether the cut that was made gave a win away.
 */

/** @typedef {{standing: number[], turn: Player, falls: Falls}} Ruling */
/** @typedef {{drawing: Drawing, warnings: string[]}} Opened */
/** @typedef {{message: string, hint?: string | null, line?: number | null, excerpt?: string[] | null}} Problem */

/**
 * Each request's fields, and its answer.
 * @typedef {object} Api
 * @property {[{}, {pictures: {name: string, about: string, drawing: Drawing}[]}]} gallery
 * @property {[{text: string}, Opened]} open
 * @property {[{name: string, base64: string}, Opened]} file
 * @property {[{topic: string, edges: number, seed: number}, Opened]} random
 * @property {[{drawing: Drawing}, Opened]} tidy
 * @property {[{drawing: Drawing}, Analysis]} analyse
 * @property {[{drawing: Drawing}, Derivation]} explain
 * @property {[{heights: number[]}, Derivation]} bridge
 * @property {[{game: Game}, Ruling]} referee
 * @property {[{game: Game, level: Level, seed: number}, {edge: number, verdict: string}]} choose
 * @property {[{game: Game}, {turns: Turn[]}]} review
 * @property {[{drawing: Drawing, value: string}, {relation: string, value: string, claimed: string}]} judge
 * @property {[{drawing: Drawing, format: string, answers: boolean}, {base64: string, floating: number[]}]} export
 */

/** @typedef {{done?: true, error?: Problem}} Message */

/**
 * Sends a request, and hands on each message of the answer until the signal ends the work.
 * @typedef {(request: string, signal: AbortSignal, receive: (message: Message) => void) => void} Transport
 */

export {};

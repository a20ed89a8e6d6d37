// Talks to the engine in a Worker, by the protocol of rexsolus-protocol(7).

import { element } from "./dom.js";

/**
 * @typedef {object} Square One square in the reply to `state`.
 * @property {string} square
 * @property {number} net
 * @property {boolean} [wall]
 * @property {number} [target]
 * @property {boolean} [imperfect]
 * @property {string} [piece]
 * @property {number} [captures_left]
 * @property {string[]} [moves]
 * @property {string[]} [threatens]
 *
 * @typedef {object} State The reply to `state`.
 * @property {number} files
 * @property {"playing" | "stuck" | "solved" | "valid" | "perfect"} status
 * @property {string} standing
 * @property {"white" | "black"} [to_move]
 * @property {Square[]} squares
 *
 * @typedef {object} Piece
 * @property {string} letter
 * @property {string} name
 * @property {string} [captures] In words, for a fairy piece.
 * @property {string} white SVG.
 * @property {string} black
 *
 * @typedef {object} Rules The reply to `rules`.
 * @property {string} text
 * @property {boolean} targets
 * @property {Piece[]} pieces
 *
 * @typedef {object} HintStep
 * @property {string} text
 * @property {string[]} squares
 * @property {string} [move]
 *
 * @typedef {object} Hints The reply to `hints`.
 * @property {"solvable" | "unsolvable" | "unknown"} verdict
 * @property {"perfect" | "valid"} goal
 * @property {number} take_back
 * @property {HintStep[]} steps
 * @property {string[]} solution
 *
 * @typedef {{state: State, rules: Rules, hints: Hints}} Replies
 */

const ERROR = "info string error: ";

export class Engine {
  #setUp;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {string[]} Commands that a new Worker needs first. */
  #unsent = [];

  /** @param {string[]} setUp The first commands, such as those that define the pack's variants. */
  constructor(setUp) {
    this.#setUp = setUp;
  }

  /**
   * Sets up a position and gives the JSON reply to a query. Rejects if the engine refuses either.
   * @template {keyof Replies} Query
   * @param {string} position What follows `position fen`.
   * @param {Query} query
   * @param {string} [limits]
   * @returns {Promise<Replies[Query]>}
   */
  async ask(position, query, limits = "") {
    const [reply] = await this.askEach([position], query, limits);
    return JSON.parse(reply);
  }

  /**
   * The same for several positions in one exchange. The JSON is left for the caller to parse.
   * @param {string[]} positions
   * @param {keyof Replies} query
   * @param {string} [limits]
   */
  async askEach(positions, query, limits = "") {
    const commands = positions.flatMap((position) => [`position fen ${position}`, `${query} ${limits}`.trim()]);
    const worker = this.start();
    /** @type {string} */
    const reply = await new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      worker.postMessage([...this.#unsent.splice(0), ...commands]);
    });
    const lines = reply.trimEnd().split("\n");
    const error = lines.find((line) => line.startsWith(ERROR));
    if (error) {
      throw new Error(error.slice(ERROR.length));
    }
    return lines.filter((line) => line.startsWith(query)).map((line) => line.slice(query.length));
  }

  /** Ends any search at once, and rejects what waits for it. No `stop` can reach a busy Worker. */
  abort() {
    if (this.#waiting.length > 0) {
      this.#fail(new Error("the search was stopped"));
    }
  }

  /** Starts the Worker, unless it runs. A question does so too. */
  start() {
    if (this.#worker) {
      return this.#worker;
    }
    const script = new Blob([element("worker").textContent ?? ""], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(new Error("the engine could not run"));
    };
    worker.postMessage(element("module").textContent);
    this.#unsent = [...this.#setUp];
    this.#worker = worker;
    return worker;
  }

  /** @param {Error} error */
  #fail(error) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) {
      reject(error);
    }
  }
}

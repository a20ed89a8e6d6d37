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

/** Compiles the module that the page holds, as base64 of gzip. */
export async function compileModule() {
  const text = atob(element("module").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

const ERROR = "info string error: ";

export class Engine {
  #module;
  #setUp;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (reply: string) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {string[]} Commands that a new Worker needs first. */
  #unsent = [];

  /**
   * @param {WebAssembly.Module} module
   * @param {string[]} setUp The first commands, such as those that define the pack's variants.
   */
  constructor(module, setUp) {
    this.#module = module;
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
    const commands = [`position fen ${position}`, `${query} ${limits}`.trim()];
    const worker = this.#worker ?? this.#start();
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
    return JSON.parse(lines[lines.length - 1].slice(query.length));
  }

  /** Ends any search at once, and rejects what waits for it. No `stop` can reach a busy Worker. */
  abort() {
    if (this.#waiting.length > 0) {
      this.#fail(new Error("the search was stopped"));
    }
  }

  #start() {
    const script = new Blob([element("worker").textContent ?? ""], { type: "text/javascript" });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(new Error("the engine could not run"));
    };
    worker.postMessage(this.#module);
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

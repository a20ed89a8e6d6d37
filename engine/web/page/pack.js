// Reads the pack that formats/html.c has written into the page. A pack can be large, so nothing is
// taken from a puzzle's line until it is asked for.

import { element } from "./dom.js";

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
// The writer puts these opcodes first.
const HEAD = new RegExp(`^(\\S+ . - -)(?: id (${STRING});)?((?: (?:Variant|Targets|CapturesLeft) ${STRING};)*)`);
const [LEVEL, TITLE, NOTE] = ["Level", "Title", "Note"].map(
  (opcode) => new RegExp(`^(?:[^"]*${STRING})*?[^"]* ${opcode} (${STRING});`),
);

/** @param {string} id Of a script element that holds lines of escaped text, after any comments. */
function lines(id) {
  const all = (element(id).textContent ?? "").trim().split("\n");
  const first = all.findIndex((line) => line && line[0] !== "#");
  return first < 0 ? [] : all.slice(first);
}

/** @param {string} text */
function unescaped(text) {
  return text.includes("&") ? text.replaceAll("&lt;", "<").replaceAll("&amp;", "&") : text;
}

/** @param {string} [quoted] As JSON has it, except that a tab may stand as it is. */
function unquote(quoted = '""') {
  return unescaped(quoted.includes("\\") ? JSON.parse(quoted.replaceAll("\t", "\\t")) : quoted.slice(1, -1));
}

/** @param {string} fen */
function boardOf(fen) {
  return fen.slice(0, fen.indexOf(" "));
}

/** The commands that tell the engine the pack's variants. */
export function readDefinitions() {
  return lines("variants").map(unescaped);
}

export class Puzzle {
  /**
   * @param {string} line Extended FEN, escaped.
   * @param {number} index From 0.
   */
  constructor(line, index) {
    this.line = line;
    this.index = index;
  }

  /** @returns {string} */
  get id() {
    return unquote(HEAD.exec(this.line)?.[2]);
  }

  /** Extended FEN without the author's words. Progress is kept under it. */
  get position() {
    const head = HEAD.exec(this.line);
    return unescaped(head ? head[1] + head[3] : this.line);
  }

  /** @returns {string} */
  get level() {
    return unquote(LEVEL.exec(this.line)?.[1]);
  }

  /** @returns {string} */
  get title() {
    return unquote(TITLE.exec(this.line)?.[1]);
  }

  /** @returns {string} */
  get note() {
    return unquote(NOTE.exec(this.line)?.[1]);
  }
}

/** @param {string} level Such as "3" or "expert", for "Level 3" or "Expert". */
export function levelName(level) {
  return /^\d+$/.test(level) ? `Level ${level}` : level.charAt(0).toUpperCase() + level.slice(1);
}

export class Pack {
  puzzles = lines("pack").map((line, index) => new Puzzle(line, index));
  /** @type {Map<string, Puzzle>} The first puzzle with each id, among those read so far. */
  #byId = new Map();
  #read = 0;

  /**
   * What follows the "#" in a link to a puzzle.
   * @param {Puzzle} puzzle
   */
  linkTo(puzzle) {
    // An encoded id holds no "@", so a repeated one can be told by its position.
    return this.#withId(puzzle.id) === puzzle ? encodeURIComponent(puzzle.id) : `@${puzzle.index + 1}`;
  }

  /**
   * The puzzle that a link names by its id or, after "@", by its position.
   * @param {string} link
   * @returns {Puzzle | undefined}
   */
  linked(link) {
    const id = new URLSearchParams(`id=${link.replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
    return /^@\d+$/.test(link) ? this.puzzles[Number(link.slice(1)) - 1] : this.#withId(id);
  }

  /**
   * The puzzles that have any of these positions, in the pack's order.
   * @param {string[]} positions
   */
  withPositions(positions) {
    const wanted = new Set(positions);
    const boards = new Set(positions.map(boardOf));
    const isWanted = (/** @type {Puzzle} */ puzzle) => boards.has(boardOf(puzzle.line)) && wanted.has(puzzle.position);
    return wanted.size > 0 ? this.puzzles.filter(isWanted) : [];
  }

  /** @param {string} id */
  #withId(id) {
    // Most packs are numbered from 1, and so need no search.
    const numbered = this.puzzles[Number(id) - 1];
    if (numbered?.id === id) {
      return numbered;
    }
    while (!this.#byId.has(id) && this.#read < this.puzzles.length) {
      const puzzle = this.puzzles[this.#read++];
      const next = puzzle.id;
      this.#byId.set(next, this.#byId.get(next) ?? puzzle);
    }
    return this.#byId.get(id);
  }
}

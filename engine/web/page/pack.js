// Reads the pack that formats/html.c has written into the page.

import { element } from "./dom.js";

/**
 * @typedef {object} Puzzle
 * @property {number} index From 0.
 * @property {string} id
 * @property {string} link What follows the "#" in a link to it.
 * @property {string} position Extended FEN without the author's words. Progress is kept under it.
 * @property {string} level
 * @property {string} title
 * @property {string} note
 */

const OPCODE = / ([^ ";]+) ("(?:[^"\\]|\\.)*");/g;
const POSITION_OPCODES = ["Variant", "Targets", "CapturesLeft"];

/** @param {string} id Of a script element that holds lines of text. */
function lines(id) {
  const text = (element(id).textContent ?? "").replaceAll("&lt;", "<").replaceAll("&amp;", "&");
  return text.split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
}

/** @param {string} [quoted] As JSON has it, except that a tab may stand as it is. */
function unquote(quoted = '""') {
  return quoted.includes("\\") ? JSON.parse(quoted.replaceAll("\t", "\\t")) : quoted.slice(1, -1);
}

/** The commands that tell the engine the pack's variants. */
export function readDefinitions() {
  return lines("variants");
}

/** @returns {Puzzle[]} */
export function readPuzzles() {
  const ids = new Set();
  return lines("pack").map((line, index) => {
    let position = line.split(" ", 4).join(" ");
    const operands = new Map();
    for (const [whole, opcode, operand] of line.matchAll(OPCODE)) {
      operands.set(opcode, operand);
      position += POSITION_OPCODES.includes(opcode) ? whole : "";
    }
    const id = unquote(operands.get("id"));
    // An encoded id holds no "@", so a repeated one can be told by its position.
    const link = ids.has(id) ? `@${index + 1}` : encodeURIComponent(id);
    ids.add(id);
    const level = unquote(operands.get("Level"));
    return {
      index,
      id,
      link,
      position,
      level: /^\d+$/.test(level) ? `Level ${level}` : level.charAt(0).toUpperCase() + level.slice(1),
      title: unquote(operands.get("Title")),
      note: unquote(operands.get("Note")),
    };
  });
}

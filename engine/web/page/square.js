// Draws one square, and words it for a screen reader.

import { counted, figure, make } from "./dom.js";

/** @import { Rules, Square } from "./engine.js" */

const FURTHEST = 4; // The style sheet has this many reds.
const MOST_PIPS = 3;

/**
 * The style sheet draws the number, so that the cell's name is the only text that it has.
 * @param {string} tag
 * @param {number} number
 * @param {string} [style]
 */
function drawNumber(tag, number, style = "") {
  return make(tag, { class: style, "data-number": String(number).replace("-", "\u2212") });
}

/**
 * The piece that a letter of either case stands for.
 * @param {Rules} rules
 * @param {string} letter
 */
function pieceOf(rules, letter) {
  const piece = rules.pieces.find((piece) => piece.letter === letter.toUpperCase());
  const colour = letter === piece?.letter ? "white" : "black";
  return { name: `${colour} ${piece?.name}`, paths: piece?.[colour] ?? "" };
}

/**
 * Such as "b3, white bishop" or "g7, target 2, too few threats".
 * @param {Square} square
 * @param {Rules} rules
 * @param {boolean} counts Whether the present counts are on show.
 */
export function describeSquare(square, rules, counts) {
  const { piece, target, net, captures_left: left } = square;
  const words = [square.square];
  if (square.wall) {
    return `${square.square}, wall`;
  }
  if (piece) {
    words.push(pieceOf(rules, piece).name);
  }
  if (left !== undefined) {
    words.push(left === 0 ? "no captures left" : `${counted(left, "capture")} left`);
  }
  if (target !== undefined) {
    words.push(`target ${target}`, net === target ? "met" : net < target ? "too low" : "too high");
  } else if (!piece) {
    words.push("empty");
  }
  if (counts && hasCount(square, rules)) {
    words.push(`count ${net}`);
  }
  if (square.imperfect) {
    words.push("should be zero");
  }
  return words.join(", ");
}

/**
 * @param {Square} square
 * @param {Rules} rules
 */
function hasCount({ piece, target, net, wall, imperfect }, rules) {
  return rules.targets && !wall && (target !== undefined || imperfect || (!piece && net !== 0));
}

/**
 * A met target has a tick, and any other a triangle that points the way its count must go.
 * @param {number} target
 * @param {number} net
 */
function drawTarget(target, net) {
  const off = Math.min(Math.abs(net - target), FURTHEST);
  const mark = off === 0 ? "met" : net < target ? "low" : "high";
  return make("span", { class: `target off-${off} ${mark}` }, drawNumber("b", target));
}

/** @param {number} left */
function drawCapturesLeft(left) {
  const pips = left > MOST_PIPS ? [drawNumber("b", left)] : Array.from({ length: left }, () => make("i"));
  return make("span", { class: "captures-left" }, ...pips);
}

/**
 * Text that is the same for two squares if they are drawn the same.
 * @param {Square} square
 * @param {Rules} rules
 */
export function squareLook(square, rules) {
  const { wall, piece, target, net, imperfect, captures_left: left } = square;
  return [wall, piece, target, imperfect, left, hasCount(square, rules) && net].join();
}

/**
 * Fills a cell with all that the engine says of its square.
 * @param {HTMLElement} cell
 * @param {Square} square
 * @param {Rules} rules
 */
export function drawSquare(cell, square, rules) {
  const { piece, target, net, captures_left: left } = square;
  const parts = [];
  if (target !== undefined) {
    parts.push(drawTarget(target, net));
  }
  if (piece) {
    parts.push(figure(pieceOf(rules, piece).paths));
  }
  if (left) {
    parts.push(drawCapturesLeft(left));
  }
  if (hasCount(square, rules)) {
    parts.push(drawNumber("span", net, "count"));
  }
  cell.replaceChildren(make("span", { class: "content", "aria-hidden": "true" }, ...parts));
  cell.classList.toggle("wall", Boolean(square.wall));
  cell.classList.toggle("occupied", Boolean(piece));
  cell.classList.toggle("spent", left === 0);
  cell.classList.toggle("imperfect", Boolean(square.imperfect));
}

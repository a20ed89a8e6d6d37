// Draws one square, and words it for a screen reader.

import { counted, figure, make, setAttribute } from "./dom.js";

/** @import { Rules, Square } from "./engine.js" */

const FURTHEST = 4; // The style sheet has this many reds.
const MOST_PIPS = 3;

/**
 * @typedef {object} Marks What the player's doings add to a square.
 * @property {boolean} selected
 * @property {boolean} focused It is the board's stop for the Tab key.
 * @property {boolean} capturable
 * @property {boolean} threatened
 * @property {boolean} threatening Its piece threatens the selected target.
 * @property {boolean} hinted
 * @property {boolean} lastMove
 * @property {boolean} movable
 * @property {boolean} underDrag A dragged piece would land here.
 */

/**
 * The style sheet draws numbers from attributes, so that a cell's name is the only text that it has.
 * @param {number} number
 */
function signed(number) {
  return String(number).replace("-", "\u2212");
}

/**
 * The piece that a letter of either case stands for.
 * @param {Rules} rules
 * @param {string} letter
 */
export function pieceOf(rules, letter) {
  const piece = rules.pieces.find((piece) => piece.letter === letter.toUpperCase());
  const colour = letter === piece?.letter ? "white" : "black";
  return { name: `${colour} ${piece?.name}`, paths: piece?.[colour] ?? "", isFairy: Boolean(piece?.captures) };
}

/**
 * Such as "b3, white bishop" or "g7, target 2, too few threats".
 * @param {Square} square
 * @param {Rules} rules
 * @param {boolean} counts Whether the present counts are on show.
 */
function describeSquare(square, rules, counts) {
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
 * @param {Square} square
 */
function targetStyle({ target, net }) {
  if (target === undefined) {
    return "plain";
  }
  return `off-${Math.min(Math.abs(net - target), FURTHEST)} ${net === target ? "met" : net < target ? "low" : "high"}`;
}

/** @param {number} left */
function drawCapturesLeft(left) {
  const many = left > MOST_PIPS;
  const pips = many ? [make("b", { "data-number": String(left) })] : Array.from({ length: left }, () => make("i"));
  return make("span", { class: "captures-left" }, ...pips);
}

/** @param {Record<string, unknown>} names Those with a true value are given. */
function holding(names) {
  return Object.keys(names).filter((name) => names[name]);
}

/** One square of the board. It touches its elements only where they change, which keeps a move quick. */
export class Cell {
  #content = make("span", { "aria-hidden": "true" });
  element = make("div", { role: "gridcell" }, this.#content);
  #shade;
  #rules;
  #parts = "";
  #drawn = "";

  /**
   * @param {"light" | "dark"} shade
   * @param {Rules} rules
   */
  constructor(shade, rules) {
    this.#shade = shade;
    this.#rules = rules;
  }

  /** The picture of its piece. */
  get figure() {
    return /** @type {HTMLElement | null} */ (this.#content.querySelector(".figure"));
  }

  /**
   * @param {Square} square
   * @param {Marks} marks
   * @param {boolean} counts Whether the present counts are on show.
   */
  show(square, marks, counts) {
    const { piece, target, net, imperfect, wall, captures_left: left } = square;
    const { selected, focused, capturable, threatened, threatening, hinted, lastMove, movable, underDrag } = marks;
    const count = counts && hasCount(square, this.#rules);
    const parts = `${piece} ${target} ${left}`;
    const drawn = `${parts} ${count} ${this.#rules.targets && net} ${imperfect} ${Object.values(marks)}`;
    if (drawn === this.#drawn) {
      return;
    }
    if (parts !== this.#parts) {
      this.#drawParts(square);
    }
    this.#parts = parts;
    this.#drawn = drawn;

    setAttribute(this.#content, "class", `content ${targetStyle(square)}`);
    if (count) {
      setAttribute(this.#content, "data-count", signed(net));
    } else {
      this.#content.removeAttribute("data-count");
    }
    const looks = { wall, occupied: piece, spent: left === 0, imperfect, capturable, threatened, hinted, movable };
    const styles = holding({ ...looks, threatening, "last-move": lastMove, "under-drag": underDrag });
    const words = holding({ "can be captured": capturable, threatened, threatening, "in the hint": hinted });
    setAttribute(this.element, "class", [this.#shade, ...styles].join(" "));
    setAttribute(this.element, "aria-label", [describeSquare(square, this.#rules, counts), ...words].join(", "));
    setAttribute(this.element, "aria-selected", String(selected));
    setAttribute(this.element, "tabindex", focused ? "0" : "-1");
  }

  /** @param {Square} square */
  #drawParts({ piece, target, captures_left: left }) {
    this.#content.replaceChildren(
      ...(target === undefined ? [] : [make("span", { class: "target", "data-number": signed(target) })]),
      ...(piece ? [figure(pieceOf(this.#rules, piece).paths)] : []),
      ...(left ? [drawCapturesLeft(left)] : []),
    );
  }
}

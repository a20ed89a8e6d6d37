// The board: a grid of squares, and moves on it by click, drag or keyboard.

import { element, make } from "./dom.js";
import { Cell, pieceOf } from "./square.js";

/** @import { Rules, Square, State } from "./engine.js" */

/**
 * @typedef {object} View
 * @property {State} state
 * @property {Rules} rules
 * @property {boolean} counts Whether to show the present counts.
 * @property {boolean} locked No piece can be moved.
 * @property {string[]} lastMove Its two squares, or none.
 * @property {string[]} hinted Squares that a hint points at.
 *
 * @typedef {object} Listeners
 * @property {(from: string, moves: string[]) => void} onLift
 * @property {(target: string, threats: string[]) => void} onInspect Gets the squares of what threatens it.
 * @property {(from: string, to: string, dragged: boolean) => void} onMove Gets legal moves only.
 */

const DRAG_PIXELS = 6;
const CLICK_MILLISECONDS = 400; // A touch's click can come this late.
const SLIDE = { duration: 140, easing: "ease-out" };
const REDUCED_MOTION = matchMedia("(prefers-reduced-motion)");

export class Board {
  #grid = element("board");
  /** @type {Cell[]} In the order of the state's squares. */
  #cells = [];
  /** @type {View | undefined} */
  #view;
  #selected = -1;
  #focused = 0;
  /** @type {{from: number, over: number, x: number, y: number, moving: boolean} | undefined} */
  #press;
  /** When the last press was let go. It has then been acted on, so a click that follows is not. */
  #releasedAt = -Infinity;
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    // A screen reader may send nothing but a click.
    this.#grid.addEventListener("click", (event) => {
      if (event.timeStamp - this.#releasedAt > CLICK_MILLISECONDS) {
        this.#activate(this.#indexOf(event.target));
      }
    });
    // This spares the browser the mouse events that it would make of a tap.
    this.#grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
    this.#grid.addEventListener("pointerdown", (event) => this.#hold(event));
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
  }

  /** @param {View} view */
  show(view) {
    const { state, rules } = view;
    const turned = rules !== this.#view?.rules;
    const changed = state !== this.#view?.state || view.locked;
    const hadFocus = turned && this.#grid.contains(document.activeElement);
    // A tap that has begun goes on, but a drag loses its piece.
    if (turned || (changed && this.#press?.moving)) {
      this.#endPress();
    }
    if (turned) {
      this.#build(state, rules);
    }
    this.#selected = changed ? -1 : this.#selected;
    this.#view = view;
    this.#draw();
    if (hadFocus) {
      this.focus();
    }
  }

  /**
   * Slides the piece that has just moved from one square to the other.
   * @param {string} from
   * @param {string} to
   */
  slide(from, to) {
    const [start, end] = [from, to].map((name) => this.#squares.findIndex((s) => s.square === name));
    const files = this.#view?.state.files ?? 1;
    const x = (start % files) - (end % files);
    const y = Math.floor(start / files) - Math.floor(end / files);
    if (!REDUCED_MOTION.matches) {
      this.#cells[end].figure?.animate({ transform: [`translate(${x * 100}%, ${y * 100}%)`, "none"] }, SLIDE);
    }
  }

  /** Puts the keyboard's focus on the board. */
  focus() {
    this.#cells[this.#focused]?.element.focus({ preventScroll: true });
  }

  get #squares() {
    return this.#view?.state.squares ?? [];
  }

  /**
   * @param {State} state
   * @param {Rules} rules
   */
  #build({ files, squares }, rules) {
    const ranks = squares.length / files;
    this.#cells = squares.map((_, index) => {
      const dark = ((index % files) + ranks - 1 - Math.floor(index / files)) % 2 === 0;
      return new Cell(dark ? "dark" : "light", rules);
    });
    const rows = Array.from({ length: ranks }, (_, row) =>
      make("div", { role: "row" }, ...this.#cells.slice(row * files, (row + 1) * files).map((cell) => cell.element)),
    );
    this.#grid.replaceChildren(...rows);
    element("ranks").replaceChildren(...rows.map((_, row) => make("span", {}, String(ranks - row))));
    element("files").replaceChildren(...squares.slice(0, files).map((s) => make("span", {}, s.square[0])));
    element("play").style.cssText = `--files: ${files}; --ranks: ${ranks}`;
    this.#focused = Math.max(squares.findIndex((square) => square.piece), 0);
  }

  #draw() {
    if (!this.#view) {
      return;
    }
    const { state, rules, counts, lastMove, hinted } = this.#view;
    const { square: chosen, piece, moves = [], threatens = [] } = state.squares[this.#selected] ?? {};
    const isFairy = piece !== undefined && pieceOf(rules, piece).isFairy;
    state.squares.forEach((square, index) => {
      const name = square.square;
      const marks = {
        selected: index === this.#selected,
        focused: index === this.#focused,
        capturable: Boolean(square.piece) && moves.includes(name),
        threatened: (rules.targets || (isFairy && !square.piece)) && threatens.includes(name),
        threatening: !piece && Boolean(square.threatens?.includes(chosen)),
        hinted: hinted.includes(name),
        lastMove: lastMove.includes(name),
        movable: this.#canLift(index),
        underDrag: index === this.#press?.over && moves.includes(name),
      };
      this.#cells[index].show(square, marks, counts);
    });
  }

  /** @param {number} index */
  #canLift(index) {
    return !this.#view?.locked && Boolean(this.#squares[index]?.piece);
  }

  /** @param {number} index */
  #lift(index) {
    const { square, moves = [] } = this.#squares[index];
    this.#selected = index;
    this.#listeners.onLift(square, moves);
  }

  /** @param {number} index Of a target. */
  #inspect(index) {
    const target = this.#squares[index].square;
    const threats = this.#squares.filter(({ threatens }) => threatens?.includes(target));
    this.#selected = index;
    this.#listeners.onInspect(target, threats.map(({ square }) => square));
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    const cell = target instanceof Element ? target.closest("[role=gridcell]") : null;
    return this.#cells.findIndex((other) => other.element === cell);
  }

  /**
   * Moves the selected piece to a square if it can go there. Returns whether it could.
   * @param {number} index
   * @param {boolean} dragged
   */
  #tryMove(index, dragged) {
    const from = this.#squares[this.#selected];
    const to = this.#squares[index]?.square;
    if (!from?.moves?.includes(to)) {
      return false;
    }
    this.#selected = -1;
    this.#listeners.onMove(from.square, to, dragged);
    return true;
  }

  /** @param {number} index */
  #activate(index) {
    if (index < 0) {
      return;
    }
    this.#focused = index;
    if (this.#tryMove(index, false)) {
      return;
    }
    if (index !== this.#selected && this.#canLift(index)) {
      this.#lift(index);
    } else if (index !== this.#selected && this.#squares[index].target !== undefined && !this.#squares[index].piece) {
      this.#inspect(index);
    } else {
      this.#selected = -1;
    }
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const files = this.#view?.state.files ?? 1;
    const at = this.#indexOf(event.target);
    const file = at % files;
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: file > 0 ? -1 : 0,
      ArrowRight: file < files - 1 ? 1 : 0,
      ArrowUp: at >= files ? -files : 0,
      ArrowDown: at + files < this.#cells.length ? files : 0,
      Home: -file,
      End: files - 1 - file,
    };
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    } else if (event.key in steps) {
      this.#focused = at + steps[event.key];
      this.#cells[this.#focused].element.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#activate(at);
    } else if (event.key === "Escape") {
      this.#selected = -1;
    } else {
      return;
    }
    event.preventDefault();
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #hold(event) {
    if (event.isPrimary && event.button === 0) {
      const from = this.#indexOf(event.target);
      this.#press = { from, over: -1, x: event.clientX, y: event.clientY, moving: false };
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) {
      return;
    }
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    press.moving ||= Math.hypot(x, y) > DRAG_PIXELS;
    if (!press.moving || !this.#canLift(press.from)) {
      return;
    }
    const over = this.#under(event);
    // A shaky tap must stay a tap, so the selection changes only once the square is left.
    if (over !== press.over && (over !== press.from || press.over >= 0)) {
      press.over = over;
      if (this.#selected !== press.from) {
        this.#lift(press.from);
      }
      this.#draw();
    }
    const { figure } = this.#cells[press.from];
    figure?.classList.add("dragged");
    figure?.style.setProperty("translate", `${x}px ${y}px`);
  }

  /** @param {PointerEvent} event */
  #under(event) {
    return this.#indexOf(document.elementFromPoint(event.clientX, event.clientY));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) {
      return;
    }
    this.#endPress();
    this.#releasedAt = event.timeStamp;
    const to = event.type === "pointercancel" ? -1 : press.moving ? this.#under(event) : press.from;
    if (to === press.from) {
      this.#activate(to);
    } else if (this.#selected !== press.from || !this.#tryMove(to, true)) {
      this.#draw();
    }
  }

  #endPress() {
    const figure = this.#cells[this.#press?.from ?? -1]?.figure;
    this.#press = undefined;
    figure?.classList.remove("dragged");
    figure?.style.removeProperty("translate");
  }
}

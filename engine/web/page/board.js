// The board: a grid of squares, and moves on it by click, drag or keyboard.

import { element, make, setAttribute } from "./dom.js";
import { describeSquare, drawSquare, squareLook } from "./square.js";

/** @import { Rules, Square, State } from "./engine.js" */

/**
 * @typedef {object} View
 * @property {State} state
 * @property {Rules} rules
 * @property {boolean} counts Whether to show the present counts.
 * @property {boolean} locked No piece can be moved.
 * @property {string[]} lastMove Its two squares, or none.
 * @property {string[]} hinted Squares that a hint points at.
 */

const DRAG_PIXELS = 6;
const CLICK_MILLISECONDS = 400; // A touch's click can come this late.
const SLIDE = { duration: 140, easing: "ease-out" };

export class Board {
  #grid = element("board");
  /** @type {HTMLElement[]} In the order of the state's squares. */
  #cells = [];
  /** @type {string[]} What each cell shows, so that only changes are drawn. */
  #drawn = [];
  /** @type {View | undefined} */
  #view;
  #selected = -1;
  #focused = 0;
  /** @type {{from: number, x: number, y: number, moving: boolean} | undefined} */
  #drag;
  #dropped = false;
  #onMove;

  /** @param {(from: string, to: string, dragged: boolean) => void} onMove Gets legal moves only. */
  constructor(onMove) {
    this.#onMove = onMove;
    this.#grid.addEventListener("click", (event) => {
      if (!this.#dropped) {
        this.#activate(this.#indexOf(event.target));
      }
    });
    this.#grid.addEventListener("keydown", (event) => this.#key(event));
    this.#grid.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#follow(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
  }

  /** @param {View} view */
  show(view) {
    const { state, rules } = view;
    if (rules !== this.#view?.rules) {
      this.#build(state);
    }
    if (state !== this.#view?.state || view.locked) {
      this.#selected = -1;
      this.#endDrag();
    }
    this.#view = view;
    this.#grid.classList.toggle("hide-counts", !view.counts);
    state.squares.forEach((square, index) => {
      const look = squareLook(square, rules);
      if (look !== this.#drawn[index]) {
        this.#drawn[index] = look;
        drawSquare(this.#cells[index], square, rules);
      }
    });
    this.#mark();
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
    if (!matchMedia("(prefers-reduced-motion)").matches) {
      const cell = this.#cells[end];
      const sliding = this.#figure(end)?.animate({ translate: [`${x * 100}% ${y * 100}%`, "0 0"] }, SLIDE);
      cell.classList.add("sliding");
      sliding?.addEventListener("finish", () => cell.classList.remove("sliding"));
    }
  }

  /** Puts the keyboard's focus on the board. */
  focus() {
    this.#cells[this.#focused]?.focus({ preventScroll: true });
  }

  get #squares() {
    return this.#view?.state.squares ?? [];
  }

  /** @param {State} state */
  #build({ files, squares }) {
    const hadFocus = this.#grid.contains(document.activeElement);
    const ranks = squares.length / files;
    this.#drawn = [];
    this.#cells = squares.map((_, index) => {
      const dark = ((index % files) + ranks - 1 - Math.floor(index / files)) % 2 === 0;
      return make("div", { role: "gridcell", class: dark ? "dark" : "light" });
    });
    const rows = Array.from({ length: ranks }, (_, row) =>
      make("div", { role: "row" }, ...this.#cells.slice(row * files, (row + 1) * files)),
    );
    this.#grid.replaceChildren(...rows);
    element("ranks").replaceChildren(...rows.map((_, row) => make("span", {}, String(ranks - row))));
    element("files").replaceChildren(...squares.slice(0, files).map((s) => make("span", {}, s.square[0])));
    element("play").style.cssText = `--files: ${files}; --ranks: ${ranks}`;
    this.#focused = Math.max(squares.findIndex((square) => square.piece), 0);
    if (hadFocus) {
      this.#cells[this.#focused].tabIndex = 0;
      this.focus();
    }
  }

  // Everything that depends on the selection, the focus or a hint.
  #mark() {
    if (!this.#view) {
      return;
    }
    const { state, rules, counts, lastMove, hinted } = this.#view;
    /** @type {Square | undefined} */
    const selected = state.squares[this.#selected];
    state.squares.forEach((square, index) => {
      const cell = this.#cells[index];
      const name = square.square;
      const marks = {
        "can be captured": Boolean(square.piece && selected?.moves?.includes(name)),
        threatened: Boolean(rules.targets && selected?.threatens?.includes(name)),
        "in the hint": hinted.includes(name),
      };
      const words = Object.entries(marks).flatMap(([word, holds]) => (holds ? [word] : []));
      setAttribute(cell, "aria-label", [describeSquare(square, rules, counts), ...words].join(", "));
      setAttribute(cell, "aria-selected", String(square === selected));
      setAttribute(cell, "tabindex", index === this.#focused ? "0" : "-1");
      cell.classList.toggle("capturable", marks["can be captured"]);
      cell.classList.toggle("threatened", marks.threatened);
      cell.classList.toggle("hinted", marks["in the hint"]);
      cell.classList.toggle("last-move", lastMove.includes(name));
      cell.classList.toggle("movable", this.#canLift(index));
    });
  }

  /** @param {number} index */
  #canLift(index) {
    return !this.#view?.locked && Boolean(this.#squares[index]?.piece);
  }

  /** @param {number} index */
  #figure(index) {
    return /** @type {HTMLElement | null} */ (this.#cells[index]?.querySelector(".figure"));
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    const cell = target instanceof Element ? target.closest("[role=gridcell]") : null;
    return this.#cells.findIndex((other) => other === cell);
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
    this.#onMove(from.square, to, dragged);
    return true;
  }

  /** @param {number} index */
  #activate(index) {
    if (index < 0) {
      return;
    }
    this.#focused = index;
    if (!this.#tryMove(index, false)) {
      this.#selected = index !== this.#selected && this.#canLift(index) ? index : -1;
      this.#mark();
    }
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
      this.#cells[this.#focused].focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.#activate(at);
    } else if (event.key === "Escape") {
      this.#selected = -1;
    } else {
      return;
    }
    event.preventDefault();
    this.#mark();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const from = this.#indexOf(event.target);
    this.#dropped = false;
    if (event.isPrimary && event.button === 0 && this.#canLift(from)) {
      this.#drag = { from, x: event.clientX, y: event.clientY, moving: false };
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) {
      return;
    }
    const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
    if (!drag.moving && Math.hypot(x, y) > DRAG_PIXELS) {
      drag.moving = true;
      this.#cells[drag.from].classList.add("dragging");
    }
    // A shaky tap must stay a tap, so the selection changes only once the square is left.
    if (drag.moving && this.#selected !== drag.from && this.#under(event) !== drag.from) {
      this.#selected = drag.from;
      this.#mark();
    }
    if (drag.moving) {
      this.#figure(drag.from)?.style.setProperty("translate", `${x}px ${y}px`);
    }
  }

  /** @param {PointerEvent} event */
  #under(event) {
    return this.#indexOf(document.elementFromPoint(event.clientX, event.clientY));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) {
      return;
    }
    this.#endDrag();
    if (drag.moving && event.type === "pointerup") {
      // The browser may or may not follow this with a click, so none is waited for or heeded.
      this.#dropped = true;
      setTimeout(() => (this.#dropped = false), CLICK_MILLISECONDS);
      const to = this.#under(event);
      if (to === drag.from) {
        this.#activate(to);
      } else {
        this.#tryMove(to, true);
        this.#mark();
      }
    }
  }

  #endDrag() {
    const from = this.#drag?.from ?? -1;
    this.#drag = undefined;
    this.#cells[from]?.classList.remove("dragging");
    this.#figure(from)?.style.removeProperty("translate");
  }
}

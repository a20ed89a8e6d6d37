// The list of puzzles by level, with a tick on each that is won.

import { element, make } from "./dom.js";
import { levelName } from "./pack.js";

/** @import { Pack, Puzzle } from "./pack.js" */
/** @import { Progress } from "./progress.js" */
/** @typedef {{puzzles: Puzzle[], details: HTMLDetailsElement, tally: Element, links: Element}} Group */

// A group's links are made only while it is open, so this bounds the work in a large pack.
const GROUP_SIZE = 200;
const LONGEST_ID = 4;

/** @param {Puzzle[]} puzzles */
function groupsOf(puzzles) {
  /** @type {Map<string, Puzzle[]>} */
  const levels = new Map();
  for (const puzzle of puzzles) {
    const level = levelName(puzzle.level);
    const members = levels.get(level) ?? [];
    members.push(puzzle);
    levels.set(level, members);
  }
  const groups = [];
  for (const [level, members] of levels) {
    const name = level || (levels.size > 1 ? "No level" : "Puzzles");
    for (let start = 0; start < members.length; start += GROUP_SIZE) {
      const part = members.slice(start, start + GROUP_SIZE);
      const range = members.length > GROUP_SIZE ? `, ${start + 1}\u2013${start + part.length}` : "";
      groups.push({ name: name + range, puzzles: part });
    }
  }
  return groups;
}

export class PuzzleList {
  #pack;
  #progress;
  /** @type {Group[] | undefined} */
  #groups;
  /** @type {Puzzle | undefined} */
  #current;
  #changes = -1;

  /**
   * @param {Pack} pack
   * @param {Progress} progress
   */
  constructor(pack, progress) {
    this.#pack = pack;
    this.#progress = progress;
  }

  /**
   * Brings the ticks up to date, and marks the puzzle in play. Does nothing while the list is out of view.
   * @param {Puzzle} current
   */
  show(current) {
    const turned = current !== this.#current;
    const changed = this.#changes !== this.#progress.resultChanges;
    if ((!turned && !changed) || element("list").offsetWidth === 0) {
      return;
    }
    this.#current = current;
    this.#changes = this.#progress.resultChanges;
    this.#groups ??= groupsOf(this.#pack.puzzles).map(({ name, puzzles }) => this.#addGroup(name, puzzles));
    if (changed) {
      this.#count(this.#groups);
    }
    element("levels").querySelector("[aria-current]")?.removeAttribute("aria-current");
    for (const group of this.#groups) {
      const { puzzles, details, links } = group;
      const at = puzzles.indexOf(current);
      details.open = turned ? at >= 0 : details.open;
      if (changed) {
        links.replaceChildren();
      }
      this.#fill(group);
      links.children[at]?.firstElementChild?.setAttribute("aria-current", "true");
    }
    if (turned) {
      this.reveal();
    }
  }

  /** Scrolls the list, if it is on show, to the puzzle in play. */
  reveal() {
    element("levels").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} name
   * @param {Puzzle[]} puzzles
   */
  #addGroup(name, puzzles) {
    const tally = make("span", { class: "tally" });
    const links = make("ul");
    const details = /** @type {HTMLDetailsElement} */ (
      make("details", {}, make("summary", {}, make("span", {}, name), tally), links)
    );
    const group = { puzzles, details, tally, links };
    details.addEventListener("toggle", () => this.#fill(group));
    element("levels").append(details);
    return group;
  }

  /** @param {Group} group */
  #fill({ puzzles, details, links }) {
    if (details.open && !links.hasChildNodes()) {
      links.append(...puzzles.map((puzzle) => this.#link(puzzle)));
    }
  }

  /** @param {Group[]} groups */
  #count(groups) {
    const positions = Object.keys(this.#progress.saved.results).filter((position) => this.#progress.isDone(position));
    const done = new Set(this.#pack.withPositions(positions));
    for (const { puzzles, tally } of groups) {
      const count = done.size > 0 ? puzzles.filter((puzzle) => done.has(puzzle)).length : 0;
      tally.textContent = `${count} / ${puzzles.length}`;
      tally.classList.toggle("complete", count === puzzles.length);
    }
    const all = this.#pack.puzzles.length;
    element("won").textContent = `${done.size} of ${all} done`;
    element("won-bar").style.width = `${(100 * done.size) / all}%`;
  }

  /** @param {Puzzle} puzzle */
  #link(puzzle) {
    const { id, position, title } = puzzle;
    const result = this.#progress.isDone(position) ? "solved" : (this.#progress.saved.results[position] ?? "");
    const label = id.length > LONGEST_ID ? String(puzzle.index + 1) : id;
    const name = [`Puzzle ${label}`, title, result].filter(Boolean).join(", ");
    const link = make("a", { href: `#${this.#pack.linkTo(puzzle)}`, class: result, "aria-label": name, title }, label);
    if (puzzle === this.#current) {
      link.setAttribute("aria-current", "true");
    }
    return make("li", {}, link);
  }
}

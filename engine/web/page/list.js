// The list of puzzles by level, with a tick on each that is won.

import { element, make } from "./dom.js";

/** @import { Puzzle } from "./pack.js" */
/** @import { Progress } from "./progress.js" */

// A group's links are made only while it is open, so this bounds the work in a large pack.
const GROUP_SIZE = 200;
const LONGEST_ID = 4;

/** @param {Puzzle[]} puzzles */
function groupsOf(puzzles) {
  /** @type {Map<string, Puzzle[]>} */
  const levels = new Map();
  for (const puzzle of puzzles) {
    const level = levels.get(puzzle.level) ?? [];
    level.push(puzzle);
    levels.set(puzzle.level, level);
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
  #progress;
  #groups;
  /** @type {Puzzle | undefined} */
  #current;

  /**
   * @param {Puzzle[]} puzzles
   * @param {Progress} progress
   */
  constructor(puzzles, progress) {
    this.#progress = progress;
    this.#groups = groupsOf(puzzles).map(({ name, puzzles }) => {
      const tally = make("span", { class: "tally" });
      const links = make("ul");
      const details = /** @type {HTMLDetailsElement} */ (
        make("details", {}, make("summary", {}, make("span", {}, name), tally), links)
      );
      details.addEventListener("toggle", () => {
        if (details.open && !links.hasChildNodes()) {
          links.append(...puzzles.map((puzzle) => this.#link(puzzle)));
        }
      });
      return { puzzles, details, tally, links };
    });
    element("levels").append(...this.#groups.map((group) => group.details));
  }

  /**
   * Brings the ticks up to date, and marks the puzzle in play.
   * @param {Puzzle} current
   */
  show(current) {
    const turned = current !== this.#current;
    let [won, all] = [0, 0];
    this.#current = current;
    for (const { puzzles, details, tally, links } of this.#groups) {
      const count = puzzles.filter((puzzle) => this.#progress.isDone(puzzle.position)).length;
      tally.textContent = `${count} / ${puzzles.length}`;
      tally.classList.toggle("complete", count === puzzles.length);
      details.open = turned ? puzzles.includes(current) : details.open;
      links.replaceChildren(...(details.open ? puzzles.map((puzzle) => this.#link(puzzle)) : []));
      won += count;
      all += puzzles.length;
    }
    if (turned) {
      this.reveal();
    }
    element("won").textContent = `${won} of ${all} done`;
    element("won-bar").style.width = `${(100 * won) / all}%`;
  }

  /** Scrolls the list, if it is on show, to the puzzle in play. */
  reveal() {
    element("levels").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Puzzle} puzzle */
  #link(puzzle) {
    const { position } = puzzle;
    const result = this.#progress.isDone(position) ? "solved" : (this.#progress.saved.results[position] ?? "");
    const label = puzzle.id.length > LONGEST_ID ? String(puzzle.index + 1) : puzzle.id;
    const name = [`Puzzle ${label}`, puzzle.title, result].filter(Boolean).join(", ");
    const link = make("a", { href: `#${puzzle.link}`, class: result, "aria-label": name }, label);
    link.title = puzzle.title;
    if (puzzle === this.#current) {
      link.setAttribute("aria-current", "true");
    }
    return make("li", {}, link);
  }
}

// The list of puzzles by level, with a tick on each that is won.

import { element, make } from "./dom.js";
import { levelName } from "./pack.js";

/** @import { Pack, Puzzle } from "./pack.js" */
/** @import { Progress } from "./progress.js" */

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
  /** @type {{puzzles: Puzzle[], details: HTMLDetailsElement, tally: Element, links: Element}[] | undefined} */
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
    if ((!turned && this.#changes === this.#progress.resultChanges) || element("list").offsetWidth === 0) {
      return;
    }
    let [won, all] = [0, 0];
    this.#current = current;
    this.#changes = this.#progress.resultChanges;
    this.#groups ??= groupsOf(this.#pack.puzzles).map(({ name, puzzles }) => this.#addGroup(name, puzzles));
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
    details.addEventListener("toggle", () => {
      if (details.open && !links.hasChildNodes()) {
        links.append(...puzzles.map((puzzle) => this.#link(puzzle)));
      }
    });
    element("levels").append(details);
    return { puzzles, details, tally, links };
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

// What the browser remembers: wins, the game in hand, and settings. All pages share it, so a win
// outlasts a new edition of its pack. Where storage is refused, it lasts until the page is closed.

/**
 * @typedef {"valid" | "solved"} Result A puzzle is only valid if a better solution remains.
 *
 * @typedef {object} Attempt
 * @property {string} position
 * @property {string[]} line The moves that stand.
 * @property {number} moves Those taken back count too.
 * @property {number} hints
 * @property {number} seconds
 *
 * @typedef {object} Saved
 * @property {Record<string, Result>} results By position.
 * @property {Attempt} [attempt]
 * @property {boolean} [hideCounts]
 * @property {string} [theme]
 */

// The number is the format's version. A later format takes the next key, and leaves this one be.
const KEY = "rexsolus-progress-1";

export class Progress {
  /** @type {Saved} */
  saved = { results: {} };
  /** Whether the last change reached the browser's storage. */
  kept = true;

  constructor() {
    this.#load();
  }

  /** @param {(saved: Saved) => void} change */
  update(change) {
    // Another tab may have saved since.
    this.#load();
    change(this.saved);
    try {
      localStorage.setItem(KEY, JSON.stringify(this.saved));
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }

  #load() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
      const results = { ...this.saved.results, ...stored.results };
      this.saved = { ...this.saved, ...stored, results };
    } catch {
      // Refused, or damaged: go on with what is in memory.
    }
  }
}

// What the browser remembers: wins, the games in hand, and settings. All pages share it, so a win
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
 * @property {Attempt[]} [attempts] The games in hand, the newest first.
 * @property {boolean} [hideCounts]
 * @property {string} [theme]
 */

// The number is the format's version. A later format takes the next key, and leaves this one be.
const KEY = "rexsolus-progress-1";
const MOST_ATTEMPTS = 20;

export class Progress {
  /** @type {Saved} */
  saved = { results: {} };
  /** Whether the last change reached the browser's storage. */
  kept = true;
  /** Goes up whenever the results may have changed. */
  resultChanges = 0;
  /** What storage held when it was last read or written. */
  #text = "{}";

  /** @param {boolean} validSuffices Whether a valid position is all that the player is after. */
  constructor(validSuffices) {
    this.validSuffices = validSuffices;
    this.#load();
  }

  /** @param {string} position */
  isDone(position) {
    const result = this.saved.results[position];
    return result === "solved" || (result === "valid" && this.validSuffices);
  }

  /**
   * Keeps a result, unless a better one is known.
   * @param {string} position
   * @param {Result} result
   */
  addResult(position, result) {
    this.update(({ results }) => (results[position] = results[position] === "solved" ? "solved" : result));
    this.resultChanges++;
  }

  /** The games in hand, the newest first. */
  get attempts() {
    const { attempts } = this.saved;
    return Array.isArray(attempts) ? attempts.filter((attempt) => typeof attempt?.position === "string") : [];
  }

  /**
   * @param {string} position
   * @param {Attempt | undefined} attempt Nothing, to forget the game in hand.
   */
  setAttempt(position, attempt) {
    this.update((saved) => {
      const others = this.attempts.filter((other) => other.position !== position);
      saved.attempts = (attempt ? [attempt, ...others] : others).slice(0, MOST_ATTEMPTS);
    });
  }

  /** @param {(saved: Saved) => void} change */
  update(change) {
    // Another tab may have saved since.
    this.#load();
    change(this.saved);
    try {
      const text = JSON.stringify(this.saved);
      localStorage.setItem(KEY, text);
      this.#text = text;
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }

  #load() {
    try {
      const text = localStorage.getItem(KEY) ?? "{}";
      if (text !== this.#text) {
        const stored = JSON.parse(text);
        this.saved = { ...this.saved, ...stored, results: Object.assign(this.saved.results, stored.results) };
        this.#text = text;
        this.resultChanges++;
      }
    } catch {
      // Refused, or damaged: go on with what is in memory.
    }
  }
}

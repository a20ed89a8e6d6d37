// One puzzle in play: its moves, its hints and its solution. The engine knows the rules; this only
// keeps the list of moves, and asks.

/** @import { Engine, Hints, HintStep, Rules, State } from "./engine.js" */
/** @import { Puzzle } from "./pack.js" */
/** @import { Attempt } from "./progress.js" */

/**
 * @typedef {object} Context
 * @property {Engine} engine
 * @property {Engine} searcher For searches, so that a long one never holds up a move.
 * @property {boolean} validSuffices
 * @property {() => void} onChange Called when a search changes what there is to show.
 */

const SEARCH_LIMIT = "movetime 5000";

/** @type {Hints} */
const NO_HINTS = {
  verdict: "unknown",
  goal: "perfect",
  take_back: 0,
  steps: [{ text: "Sorry, this position is too hard for me here.", squares: [] }],
  solution: [],
};

/** @param {string} move Such as "c4b3". */
export function squaresOf(move = "") {
  return move.match(/[a-z]\d+/g) ?? [];
}

export class Game {
  /** @type {string[]} The moves that stand. */
  line = [];
  moves = 0;
  hints = 0;
  seconds = 0;
  /** @type {HintStep[]} Those given so far for this position. */
  steps = [];
  /** How many moves those steps have said to take back, which one more hint does. */
  hintedTakeBack = 0;
  /** @type {{line: string[], length: number, state: State} | undefined} A solution that is on show. */
  solution;
  thinking = false;
  /** The player asks no more than a valid solution, or no perfect one exists. */
  validWins;

  #engine;
  #searcher;
  #onChange;
  /** @type {Promise<Hints> | undefined} For this position. */
  #hints;
  /** @type {Map<string, Promise<string[]>>} By square, the states that its piece's moves lead to, as JSON. */
  #foreseen = new Map();
  #requests = 0;
  #perfectExists = false;
  #closed = false;
  #since = performance.now();

  /**
   * @param {Puzzle} puzzle
   * @param {Rules} rules
   * @param {State} state
   * @param {Context} context
   */
  constructor(puzzle, rules, state, { engine, searcher, validSuffices, onChange }) {
    this.puzzle = puzzle;
    this.rules = rules;
    this.state = state;
    this.#engine = engine;
    this.#searcher = searcher;
    this.#onChange = onChange;
    this.validWins = validSuffices;
    this.#judgeValid();
  }

  /** Ends any search, whose answer is then dropped. */
  close() {
    this.#closed = true;
    this.#searcher.abort();
  }

  get won() {
    const { status } = this.state;
    return status === "solved" || status === "perfect" || (status === "valid" && this.validWins);
  }

  /** The move that the hints have given away, which one more hint plays. */
  get hintedMove() {
    return this.steps.at(-1)?.move;
  }

  /** @returns {Attempt} */
  get attempt() {
    const { line, moves, hints, seconds } = this;
    return { position: this.puzzle.position, line, moves, hints, seconds };
  }

  /**
   * Goes on with a saved attempt at this puzzle.
   * @param {Attempt} attempt
   */
  async resume({ line, moves, hints, seconds }) {
    await this.#setLine(line);
    Object.assign(this, { moves, hints, seconds });
  }

  /** Adds the time since the last call to the clock. Time with the page hidden is left out. */
  tick(counts = true) {
    const now = performance.now();
    this.seconds += counts && !this.won ? (now - this.#since) / 1000 : 0;
    this.#since = now;
  }

  /**
   * Asks where each move of a piece leads, so that the one chosen can be drawn at once.
   * @param {string} from
   */
  foresee(from) {
    const positions = this.#destinations(from).map((to) => this.#position([...this.line, from + to]));
    if (positions.length > 0 && !this.#foreseen.has(from)) {
      // If this fails, the move itself asks again, and reports why.
      this.#foreseen.set(from, this.#engine.askEach(positions, "state").catch(() => []));
    }
  }

  /** @param {string} move */
  async play(move) {
    const [from = "", to] = squaresOf(move);
    const foreseen = (await this.#foreseen.get(from))?.[this.#destinations(from).indexOf(to)];
    await this.#setLine([...this.line, move], foreseen ? JSON.parse(foreseen) : undefined);
    this.moves++;
  }

  async undo(count = 1) {
    await this.#setLine(this.line.slice(0, -count));
  }

  async restart() {
    await this.#setLine([]);
    this.moves = this.hints = this.seconds = 0;
  }

  /** Gives the next step of the hints. */
  async hint() {
    const hints = await this.#search();
    const step = hints?.steps[this.steps.length];
    if (step) {
      this.steps.push(step);
      this.hintedTakeBack = this.steps.length === hints.steps.length ? hints.take_back : 0;
      this.hints += hints.verdict === "solvable" ? 1 : 0;
    }
    this.#onChange();
  }

  /** Shows a solution, or hides the one on show. The player's own moves stay as they are. */
  async toggleSolution() {
    if (this.solution) {
      this.solution = undefined;
      this.#onChange();
      return;
    }
    const hints = await this.#search();
    if (hints?.verdict === "solvable") {
      const line = [...this.line.slice(0, this.line.length - hints.take_back), ...hints.solution];
      // A placement is told by its end, and a series of captures by its start.
      await this.showSolutionAt(line, this.rules.targets ? line.length : 0);
      this.hints++;
    } else if (hints) {
      this.steps = hints.steps;
      this.#onChange();
    }
  }

  /**
   * Shows a solution with its first `length` moves played.
   * @param {string[]} line
   * @param {number} length
   */
  async showSolutionAt(line, length) {
    this.solution = { line, length, state: await this.#stateAfter(line.slice(0, length)) };
    this.#onChange();
  }

  /** @param {string} from */
  #destinations(from) {
    return this.state.squares.find(({ square }) => square === from)?.moves ?? [];
  }

  /** @param {string[]} line */
  #position(line) {
    return `${this.puzzle.position} moves ${line.join(" ")}`;
  }

  /** @param {string[]} line */
  #stateAfter(line) {
    return this.#engine.ask(this.#position(line), "state");
  }

  /**
   * @param {string[]} line
   * @param {State} [state] The one that it leads to, if known.
   */
  async #setLine(line, state) {
    state ??= await this.#stateAfter(line);
    this.#foreseen.clear();
    this.tick();
    this.#searcher.abort();
    Object.assign(this, { line, state, steps: [], hintedTakeBack: 0, solution: undefined, thinking: false });
    this.#hints = undefined;
    this.#judgeValid();
  }

  // Whether a valid position wins depends on whether there is a perfect one.
  #judgeValid() {
    if (this.state.status === "valid" && !this.validWins && !this.#perfectExists) {
      queueMicrotask(() => this.#search().then(this.#onChange));
    }
  }

  // The hints for this position, or nothing if the player has moved on, or asked again, before they
  // came. So impatient taps give away no more than one does.
  async #search() {
    const { state } = this;
    const request = ++this.#requests;
    this.#hints ??= this.#searcher.ask(this.#position(this.line), "hints", SEARCH_LIMIT).catch(() => NO_HINTS);
    this.thinking = true;
    this.#onChange();
    const hints = await this.#hints;
    if (state !== this.state || request !== this.#requests || this.#closed) {
      return undefined;
    }
    this.thinking = false;
    this.validWins ||= hints.verdict === "solvable" && hints.goal === "valid";
    this.#perfectExists ||= hints.verdict === "solvable" && hints.goal === "perfect";
    return hints;
  }
}

// Starts the page, and joins its controls to the game.

import { Board } from "./board.js";
import { element, showText } from "./dom.js";
import { compileModule, Engine } from "./engine.js";
import { Game, squaresOf } from "./game.js";
import { PuzzleList } from "./list.js";
import { readDefinitions, readPuzzles } from "./pack.js";
import { showGame, showPuzzle } from "./panel.js";
import { Progress } from "./progress.js";

/** @import { Puzzle } from "./pack.js" */

const progress = new Progress();
const board = new Board((from, to, dragged) => act(() => play(from + to, dragged)));
/** @type {Puzzle[]} */
let puzzles;
/** @type {PuzzleList} */
let list;
/** @type {{engine: Engine, searcher: Engine, onChange: () => void}} */
let context;
/** @type {Game} */
let game;
let actions = Promise.resolve();

/**
 * Runs what the player has asked for once all that came before it is done.
 * @param {() => Promise<void> | void} action
 */
function act(action) {
  actions = actions.then(action).catch((error) => {
    showText("status", `Sorry, that did not work: ${error.message}.`);
  });
}

function draw() {
  const { solution, rules } = game;
  const line = solution ? solution.line.slice(0, rules.targets ? 0 : solution.length) : game.line;
  board.show({
    state: solution?.state ?? game.state,
    rules,
    counts: !progress.saved.hideCounts,
    locked: Boolean(solution) || game.won,
    lastMove: squaresOf(line.at(-1)),
    hinted: solution ? squaresOf(solution.line[solution.length]) : (game.steps.at(-1)?.squares ?? []),
  });
  showGame(game, (length) => act(() => game.showSolutionAt(solution?.line ?? [], length)));
  const result = game.won ? "solved" : game.state.status === "valid" ? "valid" : undefined;
  const { position } = game.puzzle;
  if (result && ![result, "solved"].includes(progress.saved.results[position])) {
    save((saved) => (saved.results[position] = result));
    list.show(game.puzzle);
  }
}

/** @param {Parameters<Progress["update"]>[0]} change */
function save(change) {
  progress.update(change);
  element("not-kept").hidden = progress.kept;
}

function saveAttempt() {
  const { attempt, won } = game;
  if (attempt.line.length > 0 || progress.saved.attempt?.position === attempt.position) {
    save((saved) => (saved.attempt = won || attempt.line.length === 0 ? undefined : attempt));
  }
}

/**
 * @param {string} move
 * @param {boolean} [dragged]
 */
async function play(move, dragged = false) {
  await game.play(move);
  draw();
  if (!dragged) {
    const [from, to] = squaresOf(move);
    board.slide(from ?? "", to);
  }
}

/** @param {Puzzle} puzzle */
async function open(puzzle) {
  const { engine, searcher } = context;
  searcher.abort();
  if (game) {
    saveAttempt();
  }
  const { position } = puzzle;
  const [rules, state] = await Promise.all([engine.ask(position, "rules"), engine.ask(position, "state")]);
  game = new Game(puzzle, rules, state, context);
  showPuzzle(game, puzzles.length);
  const { attempt } = progress.saved;
  if (attempt?.position === position) {
    // What storage holds may be damaged; the puzzle then starts afresh.
    await game.resume(attempt).catch(() => {});
  }
  element("previous").setAttribute("aria-disabled", String(puzzle.index === 0));
  element("next").setAttribute("aria-disabled", String(puzzle.index === puzzles.length - 1));
  list.show(puzzle);
  draw();
}

/** @param {number} from */
function firstUnsolved(from) {
  const inOrder = [...puzzles.slice(from), ...puzzles.slice(0, from)];
  return inOrder.find((puzzle) => progress.saved.results[puzzle.position] !== "solved");
}

// Opens the puzzle that the address names by its id or, after "@", by its position.
function openLinked() {
  const link = location.hash.slice(1);
  const named = link.startsWith("@") ? puzzles[Number(link.slice(1)) - 1] : puzzles.find((p) => p.link === link);
  return open(named ?? firstUnsolved(0) ?? puzzles[0]);
}

/** @param {Puzzle | undefined} puzzle */
function goTo(puzzle) {
  if (puzzle) {
    location.hash = puzzle.link;
  }
}

/** @param {boolean} open On a narrow screen the list then takes the place of the board. */
function showList(open) {
  document.body.classList.toggle("listing", open);
  element("list-button").setAttribute("aria-expanded", String(open));
  if (open) {
    list.reveal();
  }
}

function goOnward() {
  const next = firstUnsolved(game.puzzle.index + 1);
  goTo(next);
  if (next) {
    board.focus();
  } else {
    showText("status", "You have solved every puzzle in this pack.");
  }
}

/** @type {Record<string, () => Promise<void> | void>} By the id of the button. */
const BUTTONS = {
  undo: () => game.undo().then(draw),
  restart: () => game.restart().then(draw),
  // Searches are not waited for, so that the player can move meanwhile.
  hint: () => (game.hintedMove ? play(game.hintedMove) : void game.hint()),
  solution: () => void game.toggleSolution(),
  previous: () => goTo(puzzles[game.puzzle.index - 1]),
  next: () => goTo(puzzles[game.puzzle.index + 1]),
  onward: goOnward,
};

function listenToButtons() {
  for (const [id, action] of Object.entries(BUTTONS)) {
    const button = element(id);
    button.addEventListener("click", () =>
      act(() => (button.getAttribute("aria-disabled") === "true" ? undefined : action())),
    );
  }
  // A bare letter works only on the board, where it cannot be meant as text.
  element("board").addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
    if (!altKey && !ctrlKey && !metaKey) {
      const buttons = [...document.querySelectorAll("button")];
      buttons.find((button) => button.getAttribute("aria-keyshortcuts") === key.toUpperCase())?.click();
    }
  });
  element("list-button").addEventListener("click", () => showList(!document.body.matches(".listing")));
  element("levels").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLAnchorElement) {
      showList(false);
      scrollTo(0, 0);
      board.focus();
    }
  });
  element("link").addEventListener("click", async () => {
    const link = /** @type {HTMLAnchorElement} */ (element("link"));
    const copied = await navigator.clipboard?.writeText(link.href).then(() => true, () => false);
    link.textContent = copied ? "Link copied" : "The link is in the address bar";
  });
}

function listenToSettings() {
  const counts = /** @type {HTMLInputElement} */ (element("counts"));
  counts.checked = !progress.saved.hideCounts;
  counts.addEventListener("change", () => {
    save((saved) => (saved.hideCounts = !counts.checked));
    draw();
  });
  const theme = /** @type {HTMLSelectElement} */ (element("theme"));
  const device = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    const dark = theme.value === "dark" || (theme.value !== "light" && device.matches);
    document.documentElement.classList.toggle("dark", dark);
  };
  theme.value = progress.saved.theme ?? "auto";
  paint();
  device.addEventListener("change", paint);
  theme.addEventListener("change", () => {
    save((saved) => (saved.theme = theme.value));
    paint();
  });
}

function showCredits() {
  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";
  showText("pack-title", document.title);
  showText("pack-note", meta("description"));
  showText("credits", [meta("author"), meta("license")].filter(Boolean).join(" \u00b7 "));
}

async function start() {
  showCredits();
  listenToSettings();
  const compiling = compileModule();
  puzzles = readPuzzles();
  list = new PuzzleList(puzzles, progress);
  const module = await compiling;
  const goal = new URLSearchParams(location.search).get("goal") === "valid" ? "valid" : "perfect";
  const setUp = [...readDefinitions(), `setoption name Goal value ${goal}`];
  context = {
    engine: new Engine(module, setUp),
    searcher: new Engine(module, setUp),
    onChange: draw,
  };
  await openLinked();
  document.body.classList.add("ready");
  list.reveal();
  listenToButtons();
  addEventListener("hashchange", () => act(openLinked));
  document.addEventListener("visibilitychange", () => {
    game.tick(document.hidden);
    saveAttempt();
  });
}

// Until the page is ready, its HTML shows a sentence for browsers that cannot run it.
showText("status", "Starting\u2026");
const unable = element("unable");
unable.hidden = true;
start().catch(() => {
  unable.hidden = false;
  showText("status", "");
});

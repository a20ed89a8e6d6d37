// Starts the page, and joins its controls to the game.

import { Board } from "./board.js";
import { element, showText } from "./dom.js";
import { compileModule, Engine } from "./engine.js";
import { Game, squaresOf } from "./game.js";
import { PuzzleList } from "./list.js";
import { readDefinitions, readPuzzles } from "./pack.js";
import { announce, showGame, showPuzzle } from "./panel.js";
import { Progress } from "./progress.js";

/** @import { Context } from "./game.js" */
/** @import { Puzzle } from "./pack.js" */

const validSuffices = new URLSearchParams(location.search).get("goal") === "valid";
const progress = new Progress(validSuffices);
const board = new Board((from, to, dragged) => actHere(() => play(from + to, dragged)));
/** @type {Puzzle[]} */
let puzzles;
/** @type {PuzzleList} */
let list;
/** @type {Context} */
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

/**
 * The same for what makes sense only in the position that was on show when it was asked for.
 * @param {() => Promise<void>} action
 */
function actHere(action) {
  const { state } = game;
  act(() => (state === game.state ? action() : undefined));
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
  showGame(game, (length) => actHere(() => game.showSolutionAt(solution?.line ?? [], length)));
  const valid = game.state.status === "valid" && (validSuffices || !game.won);
  const result = valid ? "valid" : game.won ? "solved" : undefined;
  const { position } = game.puzzle;
  if (result && ![result, "solved"].includes(progress.saved.results[position])) {
    progress.addResult(position, result);
    saveAttempt();
    list.show(game.puzzle);
  }
}

function saveAttempt() {
  const { attempt, won } = game;
  if (attempt.line.length > 0 || progress.attempts.some(({ position }) => position === attempt.position)) {
    progress.setAttempt(attempt.position, won || attempt.line.length === 0 ? undefined : attempt);
  }
  element("not-kept").hidden = progress.kept;
}

/** @param {string} sentence What has just been done, for a screen reader. */
function drawChange(sentence) {
  draw();
  announce(sentence);
  requestAnimationFrame(() => setTimeout(saveAttempt));
}

/**
 * @param {string} move
 * @param {boolean} [dragged]
 */
async function play(move, dragged = false) {
  const [from = "", to] = squaresOf(move);
  await game.play(move);
  drawChange(`Moved from ${from} to ${to}.`);
  if (!dragged) {
    board.slide(from, to);
  }
}

async function undo() {
  const [from, to] = squaresOf(game.line.at(-1));
  await game.undo();
  drawChange(`Took back the move from ${from} to ${to}.`);
}

/** @param {Puzzle} puzzle */
async function open(puzzle) {
  if (game) {
    game.close();
    game.tick();
    saveAttempt();
  }
  const { engine } = context;
  const { position } = puzzle;
  const [rules, state] = await Promise.all([engine.ask(position, "rules"), engine.ask(position, "state")]);
  game = new Game(puzzle, rules, state, context);
  showPuzzle(game, puzzles.length);
  const attempt = progress.attempts.find((attempt) => attempt.position === position);
  if (attempt) {
    // What storage holds may be damaged; the puzzle then starts afresh.
    await game.resume(attempt).catch(() => {});
  }
  element("previous").setAttribute("aria-disabled", String(puzzle.index === 0));
  element("next").setAttribute("aria-disabled", String(puzzle.index === puzzles.length - 1));
  draw();
  list.show(puzzle);
}

/** @param {number} from */
function firstUnsolved(from) {
  return [...puzzles.slice(from), ...puzzles.slice(0, from)].find((puzzle) => !progress.isDone(puzzle.position));
}

// The puzzle of this pack that the player last left unfinished.
function puzzleInHand() {
  const found = progress.attempts.map(({ position }) => puzzles.find((puzzle) => puzzle.position === position));
  return found.find(Boolean);
}

// Opens the puzzle that the address names by its id or, after "@", by its position.
function openLinked() {
  const link = location.hash.slice(1);
  const id = new URLSearchParams(`id=${link.replace(/[+&]/g, encodeURIComponent)}`).get("id");
  const named = /^@\d+$/.test(link) ? puzzles[Number(link.slice(1)) - 1] : puzzles.find((puzzle) => puzzle.id === id);
  element("no-such-puzzle").hidden = !link || Boolean(named);
  return open(named ?? puzzleInHand() ?? firstUnsolved(0) ?? puzzles[0]);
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
  undo,
  restart: () => game.restart().then(() => drawChange("Back at the start.")),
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
    progress.update((saved) => (saved.hideCounts = !counts.checked));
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
    progress.update((saved) => (saved.theme = theme.value));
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
  const setUp = [...readDefinitions(), `setoption name Goal value ${validSuffices ? "valid" : "perfect"}`];
  context = {
    engine: new Engine(module, setUp),
    searcher: new Engine(module, setUp),
    validSuffices,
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

start().catch(() => {
  element("unable").hidden = false;
  showText("status", "");
});

// Starts the page, and joins its controls to the game.

import { Board } from "./board.js";
import { afterFrame, counted, element, showText } from "./dom.js";
import { Engine } from "./engine.js";
import { Game, squaresOf } from "./game.js";
import { PuzzleList } from "./list.js";
import { Pack, readDefinitions } from "./pack.js";
import { announce, showGame, showPuzzle, showRules } from "./panel.js";
import { Progress } from "./progress.js";

/** @import { Context } from "./game.js" */
/** @import { Puzzle } from "./pack.js" */

const validSuffices = new URLSearchParams(location.search).get("goal") === "valid";
const board = new Board({
  onLift: lift,
  onInspect: (target, threats) => announce(`${target} is threatened from ${threats.join(", ") || "nowhere"}.`),
  onMove: (from, to, dragged) => actHere(() => play(from + to, dragged)),
});
/** @type {Progress} */
let progress;
/** @type {Pack} */
let pack;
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
  afterFrame(() => {
    save();
    list.show(game.puzzle);
  });
}

function save() {
  const { attempt, won } = game;
  const valid = game.state.status === "valid" && (validSuffices || !won);
  const result = valid ? "valid" : won ? "solved" : undefined;
  if (result && ![result, "solved"].includes(progress.saved.results[attempt.position])) {
    progress.addResult(attempt.position, result);
  }
  if (attempt.line.length > 0 || progress.attempts.some(({ position }) => position === attempt.position)) {
    progress.setAttempt(attempt.position, won || attempt.line.length === 0 ? undefined : attempt);
  }
  element("not-kept").hidden = progress.kept;
}

/** @param {string} sentence What has just been done, for a screen reader. */
function drawChange(sentence) {
  draw();
  announce(sentence);
}

/**
 * @param {string} from
 * @param {string[]} moves The squares that the piece can go to.
 */
function lift(from, moves) {
  game.foresee(from);
  const choice = moves.length > 0 ? `It can capture on ${moves.join(", ")}.` : "It cannot capture now.";
  announce(`Lifted the piece on ${from}. ${game.rules.targets ? "Put it on a free square." : choice}`);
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
  const [from = "", to] = squaresOf(game.line.at(-1));
  await game.undo();
  drawChange(`Took back the move from ${from} to ${to}.`);
  board.slide(to, from);
}

// Gives the next hint, or does what the last one said.
async function hint() {
  const { hintedMove, hintedTakeBack } = game;
  if (hintedMove) {
    await play(hintedMove);
  } else if (hintedTakeBack > 0) {
    await game.undo(hintedTakeBack);
    drawChange(`Took back ${counted(hintedTakeBack, "move")}.`);
  } else {
    // Searches are not waited for, so that the player can move meanwhile.
    void game.hint();
  }
}

/** @param {Puzzle} puzzle */
async function open(puzzle) {
  if (game) {
    game.close();
    game.tick();
    save();
  }
  const { engine } = context;
  const { position } = puzzle;
  const [rules, state] = await Promise.all([engine.ask(position, "rules"), engine.ask(position, "state")]);
  game = new Game(puzzle, rules, state, context);
  showPuzzle(puzzle, pack.puzzles.length);
  showRules(game);
  const attempt = progress.attempts.find((attempt) => attempt.position === position);
  if (attempt) {
    // What storage holds may be damaged; the puzzle then starts afresh.
    await game.resume(attempt).catch(() => {});
  }
  draw();
}

/** @param {number} from */
function firstUnsolved(from) {
  const { puzzles } = pack;
  const steps = puzzles.findIndex((_, i) => !progress.isDone(puzzles[(from + i) % puzzles.length].position));
  return steps < 0 ? undefined : puzzles[(from + steps) % puzzles.length];
}

function lastInHand() {
  const positions = progress.attempts.map(({ position }) => position);
  return pack.withPositions(positions).sort((a, b) => positions.indexOf(a.position) - positions.indexOf(b.position))[0];
}

// Opens the puzzle that the address names, or else the one that the player last left unfinished.
function openLinked() {
  const link = location.hash.slice(1);
  const named = link ? pack.linked(link) : undefined;
  element("no-such-puzzle").hidden = !link || Boolean(named);
  return open(named ?? lastInHand() ?? firstUnsolved(0) ?? pack.puzzles[0]);
}

/** @param {Puzzle | undefined} puzzle */
function goTo(puzzle) {
  if (puzzle) {
    location.hash = pack.linkTo(puzzle);
  }
}

/** @param {boolean} open On a narrow screen the list then takes the place of the board. */
function showList(open) {
  document.body.classList.toggle("listing", open);
  element("list-button").setAttribute("aria-expanded", String(open));
  if (open) {
    list.show(game.puzzle);
    list.reveal();
  }
}

function goOnward() {
  save();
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
  hint,
  solution: () => void game.toggleSolution(),
  previous: () => goTo(pack.puzzles[game.puzzle.index - 1]),
  next: () => goTo(pack.puzzles[game.puzzle.index + 1]),
  onward: goOnward,
};

async function copyLink() {
  history.replaceState(null, "", `#${pack.linkTo(game.puzzle)}`);
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  element("link").textContent = copied ? "Link copied" : "The link is in the address bar";
}

function listenToButtons() {
  for (const [id, action] of Object.entries(BUTTONS)) {
    const button = element(id);
    button.addEventListener("click", () =>
      act(() => (button.getAttribute("aria-disabled") === "true" ? undefined : action())),
    );
  }
  // A bare letter works only on the board and on buttons, where it cannot be meant as text.
  addEventListener("keydown", ({ target, key, altKey, ctrlKey, metaKey }) => {
    if (target instanceof Element && target.matches("[role=gridcell], button") && !altKey && !ctrlKey && !metaKey) {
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
  element("link").addEventListener("click", copyLink);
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
  showText("credits", [document.title, meta("author"), meta("license")].filter(Boolean).join(" \u00b7 "));
}

async function start() {
  const setUp = [...readDefinitions(), `setoption name Goal value ${validSuffices ? "valid" : "perfect"}`];
  context = { engine: new Engine(setUp), searcher: new Engine(setUp), validSuffices, onChange: draw };
  context.engine.start();
  // The first look at storage waits on the browser, which can start the Worker meanwhile.
  progress = new Progress(validSuffices);
  showCredits();
  listenToSettings();
  // The pack comes after this script.
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  pack = new Pack();
  list = new PuzzleList(pack, progress);
  await openLinked();
  document.body.classList.add("ready");
  listenToButtons();
  addEventListener("hashchange", () => act(openLinked));
  addEventListener("resize", () => list.show(game.puzzle));
  document.addEventListener("visibilitychange", () => {
    game.tick(document.hidden);
    save();
  });
}

start().catch(() => {
  element("unable").hidden = false;
  showText("status", "");
});

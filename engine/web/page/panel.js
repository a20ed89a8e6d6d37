// The words around the board: heading, status, hints, the solution's moves, and the rules.

import { counted, element, figure, make, setAttribute, setText, showText } from "./dom.js";
import { squaresOf } from "./game.js";
import { levelName } from "./pack.js";

/** @import { Game } from "./game.js" */
/** @import { Puzzle } from "./pack.js" */

/**
 * Shows what the pack says of a puzzle.
 * @param {Puzzle} puzzle
 * @param {number} count Of the pack's puzzles.
 */
export function showPuzzle(puzzle, count) {
  const number = String(puzzle.index + 1);
  const place = puzzle.id === number ? `Puzzle ${number} of ${count}` : `Puzzle ${puzzle.id}`;
  showText("place", [place, levelName(puzzle.level)].filter(Boolean).join(" \u00b7 "));
  showText("title", puzzle.title);
  showText("note", puzzle.note);
  element("about-puzzle").hidden = !puzzle.title && !puzzle.note;
  element("link").textContent = "Copy a link to this puzzle";
  element("previous").setAttribute("aria-disabled", String(puzzle.index === 0));
  element("next").setAttribute("aria-disabled", String(puzzle.index === count - 1));
}

/**
 * Shows the rules of a puzzle's variant, and how its fairy pieces move.
 * @param {Game} game
 */
export function showRules({ rules, state }) {
  element("rules-text").textContent = rules.text;
  const letters = state.squares.map((square) => square.piece?.toUpperCase());
  const fairies = rules.pieces.filter((piece) => piece.captures && letters.includes(piece.letter));
  const shown = {
    fairies: fairies.length > 0,
    "wall-legend": state.squares.some((square) => square.wall),
    "limit-legend": state.squares.some((square) => square.captures_left !== undefined),
    "dot-legend": rules.targets || fairies.length > 0,
    "met-legend": rules.targets,
    "unmet-legend": rules.targets,
    "ring-legend": rules.targets,
    "counts-setting": rules.targets,
  };
  for (const [id, on] of Object.entries(shown)) {
    element(id).hidden = !on;
  }
  element("fairies").replaceChildren(
    ...fairies.map(({ name, captures, white }) =>
      make("li", {}, figure(white), make("span", {}, make("b", {}, `${name}.`), ` ${captures}`)),
    ),
  );
}

/**
 * Tells a screen reader what has just happened on the board.
 * @param {string} sentence
 */
export function announce(sentence) {
  element("announcer").textContent = sentence;
}

/** @param {Game} game */
function effort({ moves, seconds, hints }) {
  const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  return `${counted(moves, "move")} in ${time}${hints > 0 ? `, with ${counted(hints, "hint")}` : ""}`;
}

/**
 * A tone for the style sheet, and a sentence. Only a win is called "solved" or "perfect".
 * @param {Game} game
 */
function statusOf(game) {
  const { status, standing, to_move: side } = game.state;
  if (game.solution) {
    return ["shown", "Showing a solution"];
  }
  if (game.won) {
    return ["won", `${status === "perfect" ? "Perfect" : "Solved"}! ${effort(game)}.`];
  }
  if (status === "valid") {
    return ["valid", `Valid: ${effort(game)}. Now try to bring the dashed squares to zero.`];
  }
  if (status === "stuck") {
    return ["stuck", "Stuck: no capture is left. Undo, or ask for a hint."];
  }
  return [side ?? "playing", standing];
}

/**
 * Shows all that a move or a hint can change.
 * @param {Game} game
 * @param {(length: number) => void} onSolutionMove Asks to see the solution after so many moves.
 */
export function showGame(game, onSolutionMove) {
  const [tone, sentence] = statusOf(game);
  setAttribute(element("play"), "data-tone", tone);
  setText("status", sentence);

  const enabled = {
    undo: game.line.length > 0,
    restart: game.moves > 0 || game.line.length > 0,
    hint: !game.won && !game.solution,
    solution: !game.won,
  };
  for (const [id, on] of Object.entries(enabled)) {
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    setAttribute(element(id), "aria-disabled", String(!on));
  }
  setText("hint-label", game.hintedMove ? "Play it" : game.hintedTakeBack > 0 ? "Take back" : "Hint");
  setAttribute(element("solution"), "aria-pressed", String(Boolean(game.solution)));
  element("onward").hidden = !game.won;
  element("thinking").hidden = !game.thinking;

  const steps = game.solution ? [] : game.steps;
  const list = element("steps");
  if (steps.length < list.children.length) {
    list.replaceChildren();
  }
  list.append(...steps.slice(list.children.length).map((step) => make("li", {}, step.text)));
  showSolution(game, onSolutionMove);
}

/**
 * @param {Game} game
 * @param {(length: number) => void} onSolutionMove
 */
function showSolution({ solution, rules }, onSolutionMove) {
  const list = element("solution-moves");
  list.hidden = !solution || rules.targets;
  if (!solution) {
    list.replaceChildren();
  } else if (!list.hasChildNodes()) {
    const labels = solution.line.map((move, i) => `${i + 1}. ${squaresOf(move).join("\u00d7")}`);
    ["Start", ...labels].forEach((label, length) => {
      const button = make("button", { type: "button" }, label);
      button.addEventListener("click", () => onSolutionMove(length));
      list.append(button);
    });
  }
  [...list.children].forEach((button, length) => {
    button.setAttribute("aria-pressed", String(length === solution?.length));
  });
}

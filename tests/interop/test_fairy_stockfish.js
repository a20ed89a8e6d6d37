// Compares our captures with those of Fairy-Stockfish (npm `ffish`) on seeded random positions.
"use strict";
const { execFileSync } = require("child_process");
const fs = require("fs");
const os = require("os");
const path = require("path");

// Fairy-Stockfish lets only W, F and N ride, so other riders are tested in tests/puzzles/.
const NOTATIONS = (process.env.NOTATIONS || `
  W F D N A H C L Z J G K R B Q  WW NN FF  R2 B3 Q2 N2 W4 R0
  fW bW lR rR vR sR fsW flW fbW fF bF lF frF blF vF sF fK sK fQ bK rQ frQ
  fN bN vN sN ffN bbN llN rrN fsN bsN fhN bhN lhN rhN hrN hlN frN rfN lbN blN rvN lvN ffsN fbN fhC frZ fhK hrC fsR frK
  mRcB mWcF mNcR cN mcN fmWfcF fmWfcFifmnD
  pR pB pQ mRcpR fpR RpB gQ gR gB fgQ  pR2 pR3 pB4 pR1 gR2 pW pF
  nN nA nZ nD fnN nNW nAnD
  BN RN QN WF KAD WAD`).trim().split(/\s+/);
const POSITIONS = 40;
const SIDE = 8;

let state = Number(process.env.SEED || 1);
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;

// The piece under test is A. All others are x, and have no moves of their own.
function randomBoard() {
  const cells = Array(SIDE * SIDE).fill("1");
  for (let n = 6 + below(40); n > 0; n--) cells[below(cells.length)] = "x";
  const at = below(cells.length);
  cells[at] = "A";
  const rows = Array.from({ length: SIDE }, (_, y) => cells.slice(y * SIDE, (y + 1) * SIDE).join(""));
  return rows.join("/").replace(/1+/g, (run) => run.length);
}

function theirCaptures(ffish, variant, board) {
  const game = new ffish.Board(variant, `${board} w - - 0 1`);
  const moves = game.legalMoves().split(" ").filter((move) => move && game.isCapture(move));
  game.delete();
  return ["captures", ...new Set(moves.sort())].join(" ");
}

function ourCaptures(cases) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "rexsolus-test-"));
  const file = path.join(folder, "variants.yaml");
  const definitions = NOTATIONS.map((moves, i) => `  v${i}: {extends: ranger, pieces: {A: "${moves}", X: mW}}\n`);
  fs.writeFileSync(file, `variants:\n${definitions.join("")}`);
  const queries = cases.map((c) => `position fen ${c.board} w - - Variant "${c.variant}";\ncaptures\n`);
  const input = `setoption name VariantPath value ${file}\n${queries.join("")}`;
  const out = execFileSync(path.join(process.env.BUILD, "rexsolus-engine"), { input, encoding: "utf8" });
  fs.rmSync(folder, { recursive: true });
  if (out.includes("error")) throw new Error(out.slice(0, 500));
  return out.split("\n").filter((line) => line.startsWith("captures"));
}

function compare(ffish) {
  const section = (moves, i) =>
    `[v${i}]\npawn = -\nknight = -\nbishop = -\nrook = -\nqueen = -\nking = -\ncastling = false\n` +
    `immobile = x\ncustomPiece1 = a:${moves}\nstartFen = x7/8/8/8/8/8/8/A7 w - - 0 1\n`;
  ffish.loadVariantConfig(NOTATIONS.map(section).join("\n"));
  const cases = NOTATIONS.flatMap((moves, i) =>
    Array.from({ length: POSITIONS }, () => ({ moves, variant: `v${i}`, board: randomBoard() })));
  const ours = ourCaptures(cases);
  const wrong = new Map();
  const capturing = new Set();
  cases.forEach((c, i) => {
    const theirs = theirCaptures(ffish, c.variant, c.board);
    if (theirs !== "captures") capturing.add(c.moves);
    if (ours[i] !== theirs) wrong.set(c.moves, `${c.board}\n    ours:   ${ours[i]}\n    theirs: ${theirs}`);
  });
  for (const moves of NOTATIONS.filter((m) => !capturing.has(m))) wrong.set(moves, "never captured");
  for (const [moves, difference] of wrong) console.log(`${moves}: ${difference}`);
  console.log(`${NOTATIONS.length - wrong.size} of ${NOTATIONS.length} pieces agree on ${POSITIONS} positions each`);
  process.exit(wrong.size > 0 ? 1 : 0);
}

// With fetch defined, the module tries to download its own file.
globalThis.fetch = undefined;
try {
  require.resolve("ffish");
} catch {
  console.log("needs the npm package ffish on NODE_PATH");
  process.exit(77);
}
const ffish = require("ffish");
ffish.onRuntimeInitialized = () => {
  try {
    compare(ffish);
  } catch (error) {
    console.log(error.message); // Left to the module, this would print all of its source.
    process.exit(1);
  }
};

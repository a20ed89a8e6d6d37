// How soon a page is playable and a move is drawn, with Chromium's processor slowed four times.
// Chromium slows the page's own thread, and not its Workers or its painting. Beside each time is the
// processor time of that thread when it is not slowed, which depends less on the machine's load.
//
// Playwright's locators and waits run scripts of their own in the slowed page, so none is used.
"use strict";

const fs = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { PHONE, launch, rexsolus, squaresOf, writePage } = require("../support/browser.js");

const SLOWDOWN = 4;
const RUNS = Number(process.env.RUNS ?? 5);
const PAUSE = 300; // Milliseconds before each tap, as from a quick player.
// Shows how much of an opening is the browser's own work.
const EMPTY_PAGE = '<!doctype html><body>Empty<script>document.body.className = "ready"</script>';

function report(what, figure) {
  console.log(`${what.padEnd(58)} ${figure.padStart(14)}`);
}

// Runs in the page. A time is taken once the frame that holds the change has been laid out and painted.
function watch() {
  const timeOf = (target, options, holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (holds()) {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        }
      });
      observer.observe(target, { subtree: true, ...options });
    });
  const cell = (square) => document.querySelector(`[role=gridcell][aria-label^="${square},"]`);
  let released = 0;
  addEventListener("pointerup", (event) => (released = event.timeStamp), true);
  window.playable = timeOf(document, { attributeFilter: ["class"] }, () => document.body?.matches(".ready"));
  window.centreOf = (square) => {
    const { x, y, width, height } = cell(square).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  // From the finger leaving the screen.
  window.expectMove = (from) => {
    const start = cell(from);
    const gone = () => !start.querySelector("svg");
    window.drawn = timeOf(start, { childList: true }, gone).then((now) => now - released);
  };
}

// Opens the page in a new profile, and taps out the moves. Returns the milliseconds that each took.
async function playOnce(browser, address, moves, rate) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const evaluate = async (expression) => {
    const reply = await session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.result.description);
    return reply.result.value;
  };
  const work = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const tap = (point) =>
    Promise.all([
      session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
  await page.addInitScript(watch);
  await session.send("Performance.enable");
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await sleep(PAUSE);
  await page.goto(address);
  const opening = { time: await evaluate("playable"), work: await work() };
  const drawing = [];
  for (const [from, to] of moves.map(squaresOf)) {
    const [start, end] = await evaluate(`expectMove("${from}"), ["${from}", "${to}"].map(centreOf)`);
    await sleep(PAUSE);
    await tap(start);
    await sleep(PAUSE);
    const before = await work();
    const [time] = await Promise.all([evaluate("drawn"), tap(end)]);
    drawing.push({ time, work: (await work()) - before });
  }
  await context.close();
  return { opening, drawing };
}

async function measure(browser, what, address, moves) {
  const [slowed, free] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    free.push(await playOnce(browser, address, moves, 1));
    slowed.push(await playOnce(browser, address, moves, SLOWDOWN));
  }
  const spread = (runs, phase, measure) => {
    const times = runs.flatMap((run) => run[phase]).map((taken) => taken[measure]);
    times.sort((a, b) => a - b);
    return `${times[times.length >> 1].toFixed(0)}, ${times.at(-1).toFixed(0)} ms`;
  };
  report(`${what}: playable, median and worst`, spread(slowed, "opening", "time"));
  report("    processor time, not slowed", spread(free, "opening", "work"));
  if (moves.length > 0) {
    report("  a move drawn, median and worst", spread(slowed, "drawing", "time"));
    report("    processor time, not slowed", spread(free, "drawing", "work"));
  }
}

async function main() {
  const browser = await launch();
  for (const [pack, copies] of [["solitaire", 1], ["chedoku", 1], ["chedoku", 50]]) {
    const fen = rexsolus(["convert", pack, "--to", "fen"]).replace(/^#.*\n| id "\w+";/gm, "").repeat(copies);
    const lines = fen.trim().split("\n");
    const address = writePage("-", fen);
    const { moves } = JSON.parse(rexsolus(["solve", "-", "--json"], lines.at(-1)));
    await measure(browser, `${lines.length} ${pack} puzzles`, `${address}#${lines.length}`, moves);
    const beside = fs.statSync(new URL(address)).size - rexsolus(["convert", "-", "--to", "fen"], fen).length;
    report("  the page beside its puzzles", `${(beside / 1000).toFixed(0)} kB`);
  }
  const empty = new URL(writePage("solo"));
  fs.writeFileSync(empty, EMPTY_PAGE);
  await measure(browser, "an empty page", empty.href, []);
  await browser.close();
}

main();

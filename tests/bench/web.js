// How soon a page is playable and a move is drawn, with Chromium's processor slowed four times.
"use strict";

const fs = require("node:fs");
const { PHONE, cell, launch, rexsolus, squaresOf, writePage } = require("../support/browser.js");

const SLOWDOWN = 4;
const RUNS = 5;

function report(what, figure) {
  console.log(`${what.padEnd(58)} ${figure.padStart(14)}`);
}

// Runs in the page. Times are taken in the frame that shows the change.
function watch() {
  const afterFrame = (record) => requestAnimationFrame(() => setTimeout(() => record(performance.now())));
  let clicked = 0;
  let seen = false;
  window.moves = [];
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver((changes) => {
    if (!seen && document.body?.matches(".ready")) {
      seen = true;
      afterFrame((now) => (window.playable = now));
    } else if (clicked && changes.some((change) => change.target.role === "gridcell" && change.addedNodes.length)) {
      const since = clicked;
      afterFrame((now) => window.moves.push(now - since));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
}

async function measure(browser, what, fen) {
  const lines = fen.trim().split("\n");
  const address = writePage("-", fen);
  const { moves } = JSON.parse(rexsolus(["solve", "-", "--json"], lines.at(-1)));
  const [opening, drawing] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext(PHONE);
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.addInitScript(watch);
    await page.goto(`${address}#@${lines.length}`);
    opening.push(await (await page.waitForFunction("window.playable")).jsonValue());
    for (const [done, move] of moves.entries()) {
      for (const square of squaresOf(move)) await cell(page, square).tap();
      await page.waitForFunction(`window.moves.length > ${done}`);
    }
    drawing.push(...(await page.evaluate("window.moves")));
    await context.close();
  }
  const spread = (times) => {
    times.sort((a, b) => a - b);
    return `${times[times.length >> 1].toFixed(0)}, ${times.at(-1).toFixed(0)} ms`;
  };
  report(`${what}: playable, median and worst`, spread(opening));
  report("  a move drawn, median and worst", spread(drawing));
  const page = fs.readFileSync(new URL(address), "utf8").replace(/^\S+ [wb] - - .*\n/gm, "");
  report("  the page beside its puzzles", `${(Buffer.byteLength(page) / 1000).toFixed(0)} kB`);
}

async function main() {
  const browser = await launch();
  for (const [pack, copies] of [["solitaire", 1], ["chedoku", 1], ["chedoku", 50]]) {
    const lines = rexsolus(["convert", pack, "--to", "fen"]).replace(/^#.*\n| id "\w+";/gm, "").repeat(copies);
    await measure(browser, `${lines.split("\n").length - 1} ${pack} puzzles`, lines);
  }
  await browser.close();
}

main();

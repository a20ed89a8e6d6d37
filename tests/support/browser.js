// Writes packs as pages, and opens them in real Chromium. The tests and the benchmark share this.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

const BUILD = path.resolve(process.env.BUILD ?? "build");
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "rexsolus-web-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

function rexsolus(words, input = "") {
  return execFileSync(path.join(BUILD, "rexsolus"), words, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

// Ends the program with the status that means "skipped".
function skip(reason) {
  console.log(`needs ${reason}`);
  process.exit(77);
}

function needWebFeature() {
  if (!rexsolus(["--version"]).includes("+web")) {
    skip("a build with the web feature");
  }
}

function launch() {
  needWebFeature();
  const folders = process.env.PATH.split(path.delimiter);
  const executablePath = folders.map((folder) => path.join(folder, "chromium")).find(fs.existsSync);
  try {
    require.resolve("axe-core");
    require.resolve("playwright-core");
  } catch {
    skip("the npm packages playwright-core and axe-core on NODE_PATH");
  }
  return executablePath ? require("playwright-core").chromium.launch({ executablePath }) : skip("chromium");
}

let pages = 0;

// The address of a new page that holds a shipped pack or, for "-", the text given.
function writePage(name, text) {
  const file = path.join(scratch, `${pages++}.html`);
  rexsolus(["convert", name, "-o", file], text);
  return pathToFileURL(file).href;
}

function cell(page, square) {
  return page.locator(`[role=gridcell][aria-label^="${square},"]`);
}

function squaresOf(move) {
  return move.match(/[a-z]\d+/g);
}

module.exports = { BUILD, DESKTOP, PHONE, cell, launch, needWebFeature, rexsolus, squaresOf, writePage };

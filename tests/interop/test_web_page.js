// Plays pages in real Chromium, by mouse, touch and keyboard.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const zlib = require("node:zlib");
const { after, test } = require("node:test");
const { DESKTOP, PHONE, cell, launch, rexsolus, squaresOf, writePage } = require("../support/browser.js");

const launching = launch();
after(async () => (await launching).close());

const WIN = /solved|perfect/i;
const TWO = `variant: solitaire
puzzles:
  - {id: one, level: beginner, board: 2Q1/1B2/4/P1N1}
  - {id: "t w#o", level: expert, board: 4/4/4/RN2}`;
const TWO_MOVES = ["c4b3", "c1b3", "b3a1"];
const SHY_KING = "{variant: chedoku, board: 8/8/8/8/8/8/p7/K7, targets: {g8: 1, g7: 1, h7: 1, b4: -1}}";

// Runs `play` on a page in a new profile. No page may throw, or ask the network for anything.
function pageTest(name, { pack = "-", text, device = DESKTOP, script, link = "" }, play) {
  test(name, async () => {
    const context = await (await launching).newContext({ ...device, reducedMotion: "reduce" });
    const page = await context.newPage();
    const address = writePage(pack, text);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(url);
    });
    if (script) await page.addInitScript(script);
    await page.goto(address + link);
    await play(page, context);
    assert.deepEqual(faults, []);
    await context.close();
  });
}

const status = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const nameOf = (page, square) => cell(page, square).getAttribute("aria-label");

// Makes each move with `gesture`, and waits for the piece to arrive.
async function playMoves(page, moves, gesture = (from, to) => from.click().then(() => to.click())) {
  for (const move of moves) {
    const [from, to] = squaresOf(move);
    await cell(page, from).waitFor();
    assert.doesNotMatch(await page.getByRole("status").innerText(), WIN);
    await gesture(cell(page, from), cell(page, to));
    await page.locator(`[role=gridcell][aria-label^="${from},"]:not(.occupied)`).waitFor();
  }
}

async function assertAccessible(page) {
  await page.evaluate(fs.readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(await page.evaluate((width) => document.body.scrollWidth <= width, page.viewportSize().width));
}

const jsonLines = (...words) => rexsolus([...words, "--json"]).trim().split("\n").map((line) => JSON.parse(line));

// One page holds a puzzle of each shipped variant, since every variant has a pack of its name.
const variants = ["built-in", "shipped"].flatMap((file) =>
  fs.readFileSync(`${process.env.SOURCE}/puzzles/variants/${file}.yaml`, "utf8").match(/(?<=^ {2})[\w-]+(?=:)/gm),
);
const mixed = variants.map((name) => rexsolus(["convert", name, "--id", "17", "--to", "fen"])).join("");
pageTest("a puzzle of each shipped variant is won", { text: mixed }, async (page) => {
  assert.ok(variants.includes("melee") && variants.includes("chedoku"));
  for (const [index, name] of variants.entries()) {
    await page.locator(`#levels a[aria-current][href="#${index > 0 ? `@${index + 1}` : 17}"]`).waitFor();
    await playMoves(page, jsonLines("solve", name, "--id", "17")[0].moves);
    await status(page, /(Solved|Perfect)! \d+ moves? in \d+:\d\d/);
    await press(page, "Play another");
  }
  await status(page, "every puzzle");
});

pageTest("taps and a finger's drag move, on a phone", { text: TWO, device: PHONE }, async (page, context) => {
  await playMoves(page, TWO_MOVES.slice(0, 2), (from, to) => from.tap().then(() => to.tap()));
  const screen = await context.newCDPSession(page);
  await playMoves(page, TWO_MOVES.slice(2), async (...ends) => {
    const boxes = await Promise.all(ends.map((end) => end.boundingBox()));
    const [from, to] = boxes.map(({ x, y, width }) => [{ x: x + width / 2, y: y + width / 2 }]);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  });
  await status(page, "Solved!");
  await assertAccessible(page);
  await press(page, "All puzzles");
  await page.getByText("Expert").click();
  await page.getByRole("link", { name: "Puzzle 2" }).click();
  await status(page, "2 pieces left");
});

pageTest("a drag wins, and a reload finds the progress", { text: TWO }, async (page) => {
  await playMoves(page, TWO_MOVES.slice(0, 1), (from, to) => from.dragTo(to));
  await page.reload();
  await status(page, "3 pieces left");
  await playMoves(page, TWO_MOVES.slice(1), (from, to) => from.dragTo(to));
  await status(page, "Solved! 3 moves");
  await page.reload();
  await page.getByText("1 of 2 done").waitFor();
  assert.equal(await nameOf(page, "b1"), "b1, white knight");
});

pageTest("a drag marks its square, and off the board moves nothing", { text: TWO }, async (page) => {
  await cell(page, "c4").hover();
  await page.mouse.down();
  await cell(page, "b3").hover();
  assert.match(await page.locator(".under-drag").getAttribute("aria-label"), /^b3,/);
  await page.mouse.move(0, 0);
  await page.mouse.up();
  assert.equal(await page.locator(".under-drag, .dragged").count(), 0);
  assert.equal(await nameOf(page, "c4"), "c4, white queen");
});

pageTest("bare clicks move, as a screen reader sends them", { text: TWO }, async (page) => {
  await playMoves(page, TWO_MOVES, (from, to) => from.dispatchEvent("click").then(() => to.dispatchEvent("click")));
  await status(page, "Solved!");
});

pageTest("once a piece is lifted, its move waits for no further question", { text: TWO }, async (page) => {
  await cell(page, "c4").click();
  await page.evaluate("Worker.prototype.postMessage = () => {}");
  await cell(page, "b3").click();
  await status(page, "3 pieces left");
  assert.equal(await nameOf(page, "b3"), "b3, white queen");
});

const NARROW = { viewport: PHONE.viewport, permissions: ["clipboard-read", "clipboard-write"] };
const TWINS = `variant: solitaire
puzzles:
  - {id: a, note: 'x"; Level "9"; Level ', title: ";", level: 2, board: 4/4/4/RN2}
  - {id: a, level: 2, board: 4/4/4/RB2}`;
pageTest("a wider window shows the list, and links tell twins apart", { text: TWINS, device: NARROW }, async (page) => {
  await page.getByText("Puzzle a \u00b7 Level 2").waitFor();
  await playMoves(page, ["a1b1"]);
  await page.setViewportSize(DESKTOP.viewport);
  await page.getByText("1 of 2 done").waitFor();
  assert.equal(await page.getByRole("link", { name: "Puzzle a, ;, solved" }).getAttribute("href"), "#a");
  await press(page, "Play another");
  await status(page, "2 pieces left");
  await press(page, "Copy a link to this puzzle");
  await page.getByText("Link copied").waitFor();
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /\.html#@2$/);
});

pageTest("each puzzle keeps its game in hand", { text: TWO, link: "#nine" }, async (page) => {
  await page.getByText("names no puzzle").waitFor();
  await playMoves(page, ["c4b3"]);
  assert.equal(await page.locator("#announcer").textContent(), "Moved from c4 to b3.");
  await press(page, "Next puzzle");
  await status(page, "2 pieces left");
  await playMoves(page, ["a1b1"]);
  await page.getByRole("button", { name: "Undo" }).press("p");
  await status(page, "3 pieces left");
});

const VERSION_1 = fs.readFileSync(`${process.env.SOURCE}/tests/engine/version-1.web-progress.json`, "utf8");
const restore = `localStorage.setItem("rexsolus-progress-1", ${JSON.stringify(VERSION_1)})`;
pageTest("progress of version 1 opens", { text: TWO, script: restore, link: "#t%20w%23o" }, async (page) => {
  await page.getByText("2 of 2 done").waitFor();
  await page.getByText("Puzzle t w#o").waitFor();
  await status(page, "5 moves in 1:01");
  assert.ok(await page.evaluate(() => document.documentElement.matches(".dark")));
});

pageTest("the keyboard plays, gets stuck, and undoes", { text: TWO }, async (page) => {
  const keys = async (text) => {
    for (const key of text.split(" ")) await page.keyboard.press(key.replace(/^(?=Up|Down|Left|Right)/, "Arrow"));
  };
  await cell(page, "c4").focus();
  await keys("Enter");
  assert.equal(await nameOf(page, "b3"), "b3, white bishop, can be captured");
  assert.equal(await page.locator("#announcer").textContent(), "Lifted the piece on c4. It can capture on b3, c1.");
  await keys("Down Down Down Enter");
  await status(page, "3 pieces left");
  await keys("Enter Left Left Enter");
  await status(page, "Stuck");
  await keys("r");
  await status(page, "4 pieces left");
  await keys("Right Right Up Up Up Enter Down Left Enter");
  await status(page, "3 pieces left");
  await keys("Right Down Down Enter Left Up Up Enter");
  await status(page, "2 pieces left");
  await keys("u");
  await status(page, "3 pieces left");
  await keys("Right Down Down Enter Left Up Up Enter");
  await status(page, "2 pieces left");
  await keys("Enter Left Down Down Enter");
  await status(page, "Solved! 4 moves");
});

pageTest("hints come in steps, and the last plays the move", { text: TWO }, async (page) => {
  for (let steps = 1; (await page.locator("#hint").innerText()) !== "Play it"; steps++) {
    await press(page, "Hint");
    await page.locator("#steps li").nth(steps - 1).waitFor();
  }
  await assertAccessible(page);
  await press(page, "Play it");
  await status(page, "3 pieces left");
  assert.equal(await nameOf(page, "b3"), "b3, white queen");
  await press(page, "Solution");
  await press(page, "3. b3\u00d7a1");
  await page.getByRole("gridcell", { name: "a1, white knight" }).waitFor();
  await page.getByText("0 of 2 done").waitFor();
  const shown = await page.getByRole("button", { name: "3. b3\u00d7a1", pressed: true }).evaluate((button) => {
    const { color, backgroundColor } = getComputedStyle(button);
    return [color, backgroundColor];
  });
  assert.notEqual(...shown); // axe passes over text of exactly its background's colour.
  await press(page, "Solution");
  await press(page, "Undo");
  await playMoves(page, ["c4c1", "c1a1"]);
  await press(page, "Hint");
  await press(page, "Take back");
  await status(page, "4 pieces left");
});

const darkPhone = { ...PHONE, colorScheme: "dark" };
pageTest("valid is not perfect", { text: `puzzles: [${SHY_KING}]`, device: darkPhone }, async (page) => {
  assert.equal(await nameOf(page, "b4"), "b4, target -1, too high, count 0");
  await press(page, "Solution");
  await page.getByRole("gridcell", { name: "a5, black pawn" }).waitFor();
  await press(page, "Solution");
  await playMoves(page, ["a1h8", "a2c5"]);
  await status(page, "Valid");
  await cell(page, "b4").click();
  assert.equal(await nameOf(page, "c5"), "c5, black pawn, threatening");
  assert.equal(await page.locator("#announcer").textContent(), "b4 is threatened from c5.");
  assert.equal(await nameOf(page, "d4"), "d4, empty, count -1, should be zero");
  await page.getByText("Controls and settings").click();
  await assertAccessible(page);
  await page.getByLabel("Show the counts").uncheck();
  assert.equal(await nameOf(page, "b4"), "b4, target -1, met");
  await playMoves(page, ["c5a5"]);
  await status(page, "Perfect! 3 moves");
});

const validGoal = { text: `puzzles: [${SHY_KING}]`, link: "?goal=valid" };
pageTest("a win at the lesser goal is no tick at the greater", validGoal, async (page) => {
  await playMoves(page, ["a1h8", "a2c5"]);
  await page.getByText("1 of 1 done").waitFor();
  await page.goto(page.url().split("?")[0]);
  await page.getByText("0 of 1 done").waitFor();
});

const onlyValid = "puzzles: [{variant: chedoku, board: 8/8/8/8/8/8/8/Q7, targets: {e2: 1}}]";
pageTest("valid wins where nothing is perfect", { text: onlyValid }, async (page) => {
  await playMoves(page, ["a1e1"]);
  await status(page, "Solved! 1 move");
});

const AWKWARD = `title: "</script><script>alert(1)</script> &amp;"
variants:
  wide: {extends: solo, board: 12x10, capture-limit: 1, pieces: {X: {name: "<i>x</i>", moves: NN}}}
puzzles:
  - variant: wide
    title: "<img src=x> <!--"
    note: "a\\tb\\n\\"c\\" &lt;"
    board: X10*/2R9/12/12/12/12/12/12/12/K11`;
pageTest("users' text stays text, on the largest board", { text: AWKWARD, device: PHONE }, async (page) => {
  await cell(page, "a10").click();
  assert.equal(await nameOf(page, "c6"), "c6, empty, threatened");
  await cell(page, "a10").click();
  await page.getByText("A wall holds no piece").waitFor();
  await playMoves(page, ["a10c9"]);
  assert.equal(await nameOf(page, "c9"), "c9, white <i>x</i>, no captures left");
  assert.equal(await nameOf(page, "l10"), "l10, wall");
  assert.equal(await page.locator("h1").innerText(), "</script><script>alert(1)</script> &amp;");
  assert.equal(await page.locator("#title").innerText(), "<img src=x> <!--");
  assert.equal(await page.locator("#note").textContent(), 'a\tb\n"c" &lt;');
  await assertAccessible(page);
});

const refuseStorage = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("refused"); }})';
pageTest("it plays where storage is refused", { text: TWO, script: refuseStorage }, async (page) => {
  await playMoves(page, TWO_MOVES);
  await page.getByText("1 of 2 done").waitFor();
  await page.getByText("does not let the page save").waitFor();
});

pageTest("a browser without WebAssembly is told", { text: TWO, script: "delete window.WebAssembly" }, (page) =>
  page.getByText("cannot run here").waitFor(),
);

// Valid gzip of nothing, which a Worker refuses as it would a module that needs what the browser lacks.
// The first commands come late, as they do after a large pack.
const badModule = `{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (data) {
    if (Array.isArray(data)) setTimeout(() => post.call(this, data), 300);
    else post.call(this, "${zlib.gzipSync("").toString("base64")}");
  };
}`;
pageTest("a browser that refuses the module is told", { text: TWO, script: badModule }, (page) =>
  page.getByText("cannot run here").waitFor(),
);

// The first search never comes back, as if it were very long. The second runs out of its limit.
const slowSearches = `{
  const post = Worker.prototype.postMessage;
  let searches = 0;
  Worker.prototype.postMessage = function (data) {
    if (!Array.isArray(data) || !data.at(-1).startsWith("hints")) return post.call(this, data);
    if (searches++ > 0) post.call(this, [...data.slice(0, -1), "hints nodes 1"]);
  };
}`;
const crowded = `puzzles: [{variant: ranger, board: ${Array(4).fill("NBRNBPPN").join("/")}}]`;
pageTest("a long hint holds nothing up, and gives up", { text: crowded, script: slowSearches }, async (page) => {
  await press(page, "Hint");
  await page.getByText("Thinking").waitFor();
  await playMoves(page, ["c1c2"]);
  await page.getByText("Thinking").waitFor({ state: "hidden" });
  await press(page, "Hint");
  await page.getByText("Sorry").waitFor();
});

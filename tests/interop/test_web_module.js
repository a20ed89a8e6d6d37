// The WebAssembly module gives the native engine's replies, on every shipped puzzle.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { BUILD, needWebFeature, rexsolus } = require("../support/browser.js");

needWebFeature();
const MODULE = path.join(BUILD, "engine/web/rexsolus.wasm");
const EXAMPLE = path.join(process.env.SOURCE, "docs/examples/use_module.js");

function fromModule(commands) {
  const code = new WebAssembly.Module(fs.readFileSync(MODULE));
  const engine = new WebAssembly.Instance(code, { host: { now: () => performance.now() } }).exports;
  engine._initialize();
  const replies = commands.map((command) => {
    const at = engine.rexsolus_input(Buffer.byteLength(command));
    Buffer.from(engine.memory.buffer).write(command, at);
    const start = engine.rexsolus_run();
    const memory = Buffer.from(engine.memory.buffer);
    return memory.toString("utf8", start, memory.indexOf(0, start));
  });
  return replies.join("");
}

function fromNative(commands) {
  const input = commands.join("\n");
  return execFileSync(path.join(BUILD, "rexsolus-engine"), { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

function assertSameReplies(commands) {
  const [ours, theirs] = [fromModule, fromNative].map((run) =>
    run(commands).replace(/ nps \d+ time \d+/g, "").split("\n"),
  );
  ours.forEach((line, i) => assert.equal(line, theirs[i]));
  assert.equal(ours.length, theirs.length);
  return ours;
}

for (const { name } of rexsolus(["packs", "--json"]).trim().split("\n").map((line) => JSON.parse(line))) {
  test(`the replies on ${name}`, () => {
    const lines = rexsolus(["convert", name, "--to", "fen"]).split("\n").filter((line) => /^[^#]/.test(line));
    const queries = ["fen", "status", "legal", "threats", "state", "go", "hint", "count 2 movetime 600000"];
    const commands = lines.flatMap((line) => [`position fen ${line}`, ...queries, "hints movetime 600000"]);
    const replies = assertSameReplies([...commands, "rules", "d"]);
    assert.equal(replies.filter((reply) => /^bestmove [a-l]/.test(reply)).length, lines.length);
  });
}

test("a user's variant takes a shipped one's name, and the author's own keys are passed over", () => {
  const replies = assertSameReplies([
    "define safari extends=ranger; pieces.Z.name=z\u00e8bre; pieces.Z.moves=W",
    'position fen ZZ w - - Variant "safari"; Yaml1 "tags: [a, b]"; Hints "{last: z\u00e8bre}";',
    "hint",
    "define solo extends=ranger",
  ]);
  assert.match(replies[0], /last z\u00e8bre/);
  assert.match(replies[1], /built in/);
});

test("files are refused, and searches keep to their time", () => {
  assert.match(fromModule(["setoption name Pack value solo"]), /error: this engine has no files/);
  const crowded = Array(8).fill("QQQQQQQQ").join("/");
  assert.equal(fromModule([`position fen ${crowded} w - - Variant ranger;`, "count movetime 50"]), "count unknown\n");
});

test("the example in the docs runs", () => {
  assert.match(execFileSync(process.execPath, [EXAMPLE, MODULE], { encoding: "utf8" }), /pv c4b3 c1b3 b3a1\n/);
  const listing = fs.readFileSync(EXAMPLE, "utf8").split("\n").slice(1).join("\n");
  assert.ok(fs.readFileSync(path.join(process.env.SOURCE, "docs/web.md"), "utf8").includes(listing));
});

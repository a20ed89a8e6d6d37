// Asks the WebAssembly engine under Node.js: node use_module.js /usr/share/rexsolus/rexsolus.wasm
const code = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[2]));
const engine = new WebAssembly.Instance(code, { host: { now: () => performance.now() } }).exports;
engine._initialize();
function ask(command) {
  const input = new TextEncoder().encode(command), at = engine.rexsolus_input(input.length);
  new Uint8Array(engine.memory.buffer).set(input, at);
  const start = engine.rexsolus_run(), memory = new Uint8Array(engine.memory.buffer);
  return new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
}
console.log(["position fen 2Q1/1B2/4/P1N1", "captures", "go movetime 1000"].map(ask).join(""));

// Runs the engine's WebAssembly module in a Worker. The first message is the compiled module. Each
// later one is a list of commands, and is answered with all that the engine says to them.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} rexsolus_input
 * @property {() => number} rexsolus_run
 */

/** @type {Exports} */
let engine;

/** @param {string} command */
function run(command) {
  const input = new TextEncoder().encode(command);
  const at = engine.rexsolus_input(input.length);
  // Memory can grow in any call, which ends the views made before it.
  new Uint8Array(engine.memory.buffer).set(input, at);
  const start = engine.rexsolus_run();
  const memory = new Uint8Array(engine.memory.buffer);
  return new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
}

/** @param {MessageEvent<WebAssembly.Module | string[]>} event */
self.onmessage = ({ data }) => {
  if (Array.isArray(data)) {
    self.postMessage(data.map(run).join(""));
  } else {
    const instance = new WebAssembly.Instance(data, { host: { now: () => performance.now() } });
    engine = /** @type {Exports} */ (instance.exports);
    engine._initialize();
  }
};

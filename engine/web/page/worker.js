// Runs the engine's WebAssembly module in a Worker. The first message is the module, as base64 of
// gzip. Each later one is a list of commands, and is answered with all that the engine says to them.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} rexsolus_input
 * @property {() => number} rexsolus_run
 */

/** @type {Promise<Exports>} */
let loading;

/** @param {string} base64 */
async function load(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  const inflater = new DecompressionStream("gzip");
  const writer = inflater.writable.getWriter();
  const inflating = new Response(inflater.readable).arrayBuffer();
  const [code] = await Promise.all([inflating, writer.write(bytes), writer.close()]);
  const instance = new WebAssembly.Instance(new WebAssembly.Module(code), { host: { now: () => performance.now() } });
  const engine = /** @type {Exports} */ (instance.exports);
  engine._initialize();
  return engine;
}

/**
 * @param {Exports} engine
 * @param {string} command
 */
function run(engine, command) {
  const input = new TextEncoder().encode(command);
  const at = engine.rexsolus_input(input.length);
  // Memory can grow in any call, which ends the views made before it.
  new Uint8Array(engine.memory.buffer).set(input, at);
  const start = engine.rexsolus_run();
  const memory = new Uint8Array(engine.memory.buffer);
  return new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
}

/** @param {MessageEvent<string | string[]>} event */
self.onmessage = ({ data }) => {
  if (Array.isArray(data)) {
    // Unlike a rejected promise, a reported error reaches the page.
    loading.then((engine) => self.postMessage(data.map((command) => run(engine, command)).join(""))).catch(reportError);
  } else {
    loading = load(data);
    loading.catch(() => {}); // The first commands report it, and may be long in coming.
  }
};

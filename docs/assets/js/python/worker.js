// Runs Python away from the page, so that an endless loop never freezes it.

/** @import { News, Order } from "./protocol.js" */

import { fetchFresh } from "../fetch-fresh.js";
import { installTrashcan } from "./trashcan.js";

const PYODIDE = new URL("../../vendor/pyodide/", import.meta.url);
const SIZES = new URL("../../python/sizes.json", import.meta.url);
const SIGINT = 2;
const CHECK_EVERY_MS = 50;
const BLOATED_BYTES = 2 ** 30;
const MOST_BYTES = 1.2 * BLOATED_BYTES;
const WASM_PAGE_BYTES = 2 ** 16;

/** @param {News} news */
const tell = (news) => postMessage(news);

/**
 * Pyodide reports no progress, and waits for ever if a download fails. So watch what it fetches.
 * @param {Record<string, number>} sizes
 * @returns {Promise<never>}
 */
function watchDownloads(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const plainFetch = fetch;
  let done = 0;
  return new Promise((_, fail) => {
    /** @param {Response} response */
    async function count(response) {
      if (!response.ok || !response.body) throw new Error(`${response.status} ${response.url}`);
      const reader = response.body.getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        done += chunk.value.length;
        tell({ type: "loading", done, total });
      }
    }
    globalThis.fetch = (resource, options) => {
      const response = plainFetch(resource, options);
      if (Object.hasOwn(sizes, String(resource).split("/").at(-1) ?? "")) {
        response.then((arrived) => count(arrived.clone())).catch(fail);
      }
      return response;
    };
  });
}

/**
 * Python polls this "buffer" as it runs. A real shared one needs HTTP headers that a static host cannot set,
 * but a getter can raise the signal from the clock.
 */
function metronome() {
  let polls = 0;
  let next = 0;
  return {
    get 0() {
      polls = (polls + 1) % 32;
      if (polls || performance.now() < next) return 0;
      next = performance.now() + CHECK_EVERY_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
}

/** A few large allocations can take 4 GB between two checks of the limits. This makes them a MemoryError. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_BYTES) throw new RangeError("over the memory limit");
    return grow.call(this, pages);
  };
}

/** @param {Order} order */
async function start({ language, bundles }) {
  capMemory();
  const [sizes, ...archives] = await Promise.all([
    fetchFresh(SIZES).then((response) => response.json()),
    ...bundles.map(async (url) => (await fetchFresh(url)).arrayBuffer()),
  ]);
  /** @type {{loadPyodide: (options: object) => Promise<any>}} */
  const { loadPyodide } = await import(new URL("pyodide.mjs", PYODIDE).href);
  const options = { indexURL: PYODIDE.href, env: { SENTE_LANG: language }, jsglobals: {} };
  const pyodide = await Promise.race([watchDownloads(sizes), loadPyodide(options)]);
  installTrashcan(pyodide);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: "/sente" });
  pyodide.runPython("import sys; sys.path.insert(0, '/sente'); sys.dont_write_bytecode = True");
  /** @returns {number} */
  const heapSize = () => pyodide._module.HEAPU8.length;
  const relay = (/** @type {string} */ news) => tell(JSON.parse(news));
  const handler = pyodide.pyimport("solutions.judge.browser.handler").RequestHandler(relay, heapSize);
  pyodide.setInterruptBuffer(metronome());
  const { FS } = pyodide;
  /** As it dies, Pyodide prints Python's stack, from the inside out. */
  function lastLine() {
    const path = FS.getStream(1)?.path ?? "";
    const printed = path.startsWith("/tmp/") ? FS.readFile(path, { encoding: "utf8" }) : "";
    return /File "(?:main|game)\.py", line (\d+)/.exec(printed.split("Stack (most recent call first)").at(-1))?.[1];
  }
  return { handler, heapSize, lastLine };
}

/** @type {Awaited<ReturnType<typeof start>> | undefined} */
let python;
/** @type {object | undefined} */
let toolbox;

async function loadToolbox() {
  const module = await import("../cpp/toolbox.js");
  return module.loadToolbox((done, total) => tell({ type: "downloading", done, total }));
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  try {
    python ??= await start(order);
    const isCpp = "language" in order.job && order.job.language === "cpp";
    try {
      if (isCpp) toolbox ??= await loadToolbox();
    } catch (error) {
      return tell({ type: "no compiler", reason: String(error) });
    }
    const reply = JSON.parse(python.handler.answer(JSON.stringify(order.job), isCpp ? toolbox : undefined));
    tell({ type: "reply", reply, bloated: python.heapSize() > BLOATED_BYTES });
  } catch (error) {
    const reason = String(error).trim().split("\n").at(-1) ?? "";
    tell(python ? { type: "died", reason, line: python.lastLine() } : { type: "unloadable", reason });
  }
});

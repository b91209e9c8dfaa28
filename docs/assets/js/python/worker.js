// Runs Python away from the page, so that an endless loop never freezes it.

/** @import { News, Order } from "./protocol.js" */

const PYODIDE = new URL("../../vendor/pyodide/", import.meta.url);
const SIZES = new URL("../../python/sizes.json", import.meta.url);
const SIGINT = 2;
const CHECK_EVERY_MS = 50;
const BLOATED_BYTES = 2 ** 30;
const MOST_BYTES = 1.2 * BLOATED_BYTES;
const WASM_PAGE_BYTES = 2 ** 16;

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {string | URL} url */
async function download(url) {
  // The bundles must match the page and each other, so an old copy will not do.
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response;
}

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
    download(SIZES).then((response) => response.json()),
    ...bundles.map(async (url) => (await download(url)).arrayBuffer()),
  ]);
  /** @type {{loadPyodide: (options: object) => Promise<any>}} */
  const { loadPyodide } = await import(new URL("pyodide.mjs", PYODIDE).href);
  const options = { indexURL: PYODIDE.href, env: { SENTE_LANG: language }, jsglobals: {} };
  const pyodide = await Promise.race([watchDownloads(sizes), loadPyodide(options)]);
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir: "/sente" });
  pyodide.runPython("import sys; sys.path.insert(0, '/sente'); sys.dont_write_bytecode = True");
  /** @returns {number} */
  const heapSize = () => pyodide._module.HEAPU8.length;
  const relay = (/** @type {string} */ news) => tell(JSON.parse(news));
  const front = pyodide.pyimport("solutions.judge.browser.front").Front(relay, heapSize);
  pyodide.setInterruptBuffer(metronome());
  return { front, heapSize };
}

/** @type {Awaited<ReturnType<typeof start>> | undefined} */
let python;

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  try {
    python ??= await start(order);
    tell({ type: "started" });
    const reply = JSON.parse(python.front.answer(JSON.stringify(order.job)));
    tell({ type: "reply", reply, bloated: python.heapSize() > BLOATED_BYTES });
  } catch (error) {
    tell({ type: python ? "died" : "unloadable", reason: String(error).trim().split("\n").at(-1) ?? "" });
  }
});

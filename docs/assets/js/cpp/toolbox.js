// Clang, for the judge in the worker. What to ask of it is decided in solutions/judge/browser/cpp/.

import { download } from "./download.js";
import { executable } from "./executable.js";
import { Sink } from "./sink.js";

const CLANG = new URL("../../vendor/clang/bundle.js", import.meta.url);

/** @param {(done: number, total: number) => void} progress */
export async function loadToolbox(progress) {
  const files = await download(progress);
  const kit = {
    include: JSON.parse(new TextDecoder().decode(files["include.json"])),
    "stdc++.pch": new Uint8Array(files["stdc++.pch"]),
    "runtime.o": new Uint8Array(files["runtime.o"]),
  };

  // The package takes `fetch` as it is imported, and asks it for the files that are here already.
  const plainFetch = globalThis.fetch;
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    const response = new Response(files[name], { headers: { "content-type": "application/wasm" } });
    delete files[name];
    return response;
  };
  /** @type {typeof import("@yowasp/clang")} */
  const { commands, Exit } = await import(CLANG.href).finally(() => {
    globalThis.fetch = plainFetch;
  });
  const runClang = commands["clang++"];
  await runClang(undefined, {}, { fetchProgress() {} });

  /**
   * @param {string} options As JSON.
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  function clang(options, name, content) {
    const [stdout, stderr] = [new Sink(), new Sink()];
    /** @type {(sink: Sink) => import("@yowasp/clang").OutputStream} */
    const into = (sink) => (bytes) => void (bytes && sink.add(bytes));
    const settings = { stdout: into(stdout), stderr: into(stderr), synchronously: true, decodeASCII: false };
    try {
      // Not to a file, which the package would copy whole at each write.
      runClang([...JSON.parse(options), name, "-o", "-"], { ...kit, [name]: content }, settings);
      return { status: 0, messages: stderr.text(), output: stdout.from() };
    } catch (error) {
      return error instanceof Exit ? { status: 1, messages: stderr.text() } : { status: -1, messages: String(error) };
    }
  }

  return { clang, executable };
}

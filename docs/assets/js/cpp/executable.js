// Runs a compiled program on one input, and says how it ended. solutions/judge/browser/cpp/program.py gives the verdict.

import { Sink } from "./sink.js";

/** @type {typeof import("@bjorn3/browser_wasi_shim")} */
const { WASI, ConsoleStdout, OpenFile, File, wasi } = await import(
  new URL("../../vendor/wasi/index.js", import.meta.url).href
);

const FUEL = 4096;
const STDERR_KEPT = 2 ** 16;
const NOTHING = new Uint8Array();

/** Thrown through the program to end it. */
class Ending {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }
}

/** @param {string} name */
const end = (name) => {
  throw new Ending(name);
};

/** A stream that is no terminal, so that the program buffers its output as on a judge. */
class Pipe extends ConsoleStdout {
  fd_fdstat_get() {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0) };
  }
}

/**
 * @param {unknown} error
 * @param {WebAssembly.Instance | undefined} instance
 * @param {number} stackTop
 */
function endingOf(error, instance, stackTop) {
  if (error instanceof Ending) return error.name;
  if (!instance) return "no room";
  // The stack of local arrays lies lowest in memory, so its pointer wraps round when it is used up.
  const pointer = /** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer).value;
  if (!(error instanceof WebAssembly.RuntimeError) || pointer <= 0 || pointer > stackTop) return "stack";
  if (/divi|remainder|integer overflow/.test(error.message)) return "division";
  return /unreachable/i.test(error.message) ? "aborted" : "address";
}

/** @param {Uint8Array<ArrayBuffer>} binary */
export function executable(binary) {
  const module = new WebAssembly.Module(binary);

  /**
   * @param {string} text
   * @param {((output: Uint8Array) => string | undefined) | undefined} reply In a conversation, gives the next input.
   * @param {number} seconds
   * @param {number} mostOutput
   */
  return (text, reply, seconds, mostOutput) => {
    const [stdout, stderr] = [new Sink(), new Sink()];
    let [heard, narrowedLine, status, stackTop] = [0, 0, 0, 0];
    let started = performance.now();
    const elapsed = () => (performance.now() - started) / 1000;
    const checkTime = () => elapsed() > seconds && end("time");

    class Stdin extends OpenFile {
      /** @param {number} size */
      fd_read(size) {
        checkTime();
        if (reply && this.file_pos >= this.file.size) {
          const before = performance.now();
          const said = stdout.from(heard);
          heard = stdout.length;
          this.file.data = new TextEncoder().encode(reply(said) ?? end("silence"));
          this.file_pos = 0n;
          started += performance.now() - before; // The opponent thinks in its own time.
        }
        return super.fd_read(size);
      }
    }

    const system = new WASI(
      ["main"],
      [],
      [
        new Stdin(new File(new TextEncoder().encode(text))),
        new Pipe((bytes) => {
          stdout.add(bytes.subarray(0, mostOutput + 1 - stdout.length));
          if (stdout.length > mostOutput) end("output");
        }),
        new Pipe((bytes) => {
          stderr.add(bytes);
          if (stderr.length > 2 * STDERR_KEPT) stderr.keepLast(STDERR_KEPT);
        }),
      ],
      { debug: false },
    );
    const judge = {
      refuel: () => checkTime() || FUEL,
      narrowed(/** @type {number} */ line) {
        narrowedLine ||= line;
      },
      exhausted: () => end("memory"),
      thrown: () => end("thrown"),
    };

    /** @type {WebAssembly.Instance | undefined} */
    let instance;
    let ending = "exit";
    try {
      instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: system.wasiImport, judge });
      stackTop = /** @type {WebAssembly.Global} */ (instance.exports.__stack_pointer).value;
      started = performance.now();
      status = system.start(/** @type {any} */ (instance));
      checkTime();
    } catch (error) {
      ending = endingOf(error, instance, stackTop);
    }
    const unheard = reply ? stdout.from(heard) : NOTHING;
    return { ending, status, narrowedLine, seconds: elapsed(), stdout: stdout.from(), stderr: stderr.from(), unheard };
  };
}

// Freeing a long chain of objects, such as the traceback of a deep recursion, recurses in C. CPython guards against
// that with its "trashcan", which watches the stack in linear memory. The browser's own stack runs out long before
// that one does, and takes the interpreter with it. So this trashcan counts the depth instead.

const MOST_NESTED = 100;
// Offsets in CPython's 32-bit structures.
const OB_TYPE = 4;
const TP_DEALLOC = 24;
// Every class that is written in Python shares one destructor.
const LINK_TYPES = `
from types import FrameType, GeneratorType, TracebackType
[*map(id, (TracebackType, FrameType, GeneratorType, BaseException, list, tuple, dict, type("", (), {})))]`;

/** @param {any} pyodide */
export function installTrashcan(pyodide) {
  const python = pyodide._module;
  /** @param {number} address */
  const read = (address) => python.HEAPU32[address >>> 2];
  /** @type {(() => void)[]} */
  const postponed = [];
  let depth = 0;

  for (const type of pyodide.runPython(LINK_TYPES)) {
    const slot = read(type + TP_DEALLOC);
    const free = python.wasmTable.get(slot);

    /** @param {number} object */
    function postpone(object) {
      // The collector must not see it meanwhile, and its destructor expects to find it as it was.
      const tracked = python._PyObject_GC_IsTracked(object);
      if (tracked) python._PyObject_GC_UnTrack(object);
      postponed.push(() => {
        if (tracked) python._PyObject_GC_Track(object);
        free(object);
      });
    }

    /** @param {number} object */
    function guarded(object) {
      // A subclass's destructor ends by calling its base's, and that second half cannot wait.
      if (depth >= MOST_NESTED && read(read(object + OB_TYPE) + TP_DEALLOC) === slot) return postpone(object);
      depth++;
      free(object);
      while (depth === 1 && postponed.length) postponed.pop()?.();
      depth--;
    }

    python.setWasmTableEntry(slot, python.wasmTable.get(python.addFunction(guarded, "vi")));
  }
}

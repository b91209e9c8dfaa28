// Reads one JSON list of [tex, isDisplay] a line, and answers each with a list of {html} or {error}.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const katex = createRequire(import.meta.url)(process.argv[2]);

function render([tex, displayMode]) {
  try {
    const strict = (code) => (code === "unicodeTextInMathMode" ? "ignore" : "error");
    return { html: katex.renderToString(tex, { displayMode, strict }) };
  } catch (error) {
    return { error: error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(render)));
}

// Runs the page's Clang once for each file that the build prepares. Its order is JSON on the standard input.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const { clang, include, commands, folder } = JSON.parse(readFileSync(0, "utf8"));
const runClang = (await import(clang)).commands["clang++"];
for (const [name, command] of Object.entries(commands)) {
  // Not to a file, which the package would copy whole at each write.
  const pieces = [];
  await runClang([...command, "-o", "-"], { include }, { stdout: (bytes) => bytes && pieces.push(bytes.slice()) });
  writeFileSync(join(folder, name), Buffer.concat(pieces));
}

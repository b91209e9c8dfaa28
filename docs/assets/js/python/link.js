// The Lab's code in an address: #code=, then JSON, deflated, in base64url. A fragment is never sent to a server.

import { tr } from "../language.js";

/** @typedef {{rules: string, program: string, language?: import("./protocol.js").Language}} Work */

const PREFIX = "#code=";
// Longer addresses are cut short by chat programs and mail.
const MOST_CHARACTERS = 30_000;
const MOST_BYTES = 200_000;

export const hasLink = () => location.hash.startsWith(PREFIX);

/** Take the code out of the address, so that a reload does not open it again. */
export function forgetLink() {
  if (hasLink()) history.replaceState(history.state, "", location.pathname + location.search);
}

/**
 * @param {Work} work
 * @returns {Promise<string>} Rejects, in the reader's language, if the code is too long.
 */
export async function linkTo(work) {
  const json = new Blob([JSON.stringify(work)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  if (json.size > MOST_BYTES || base64.length > MOST_CHARACTERS) {
    throw new Error(
      tr(
        "The code is too long for a link. Download it and send the file instead.",
        "コードが長すぎて、リンクにできません。ダウンロードして、ファイルで送ってください。",
      ),
    );
  }
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(location.pathname + PREFIX + payload, location.href).href;
}

/**
 * @param {string} payload
 * @returns {Promise<string | null>} Null as soon as it proves too long: a short link can unpack to gigabytes.
 */
async function unpack(payload) {
  if (payload.length > MOST_CHARACTERS) return null;
  const packed = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MOST_BYTES) return null;
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}

/** @returns {Promise<Work>} What the page's address holds. Rejects with the cause, in the reader's language. */
export async function readLink() {
  const work = await unpack(location.hash.slice(PREFIX.length))
    .then((json) => (json === null ? "huge" : JSON.parse(json)))
    .catch(() => null);
  if (typeof work?.rules === "string" && typeof work.program === "string") {
    return { ...work, language: work.language === "cpp" ? "cpp" : "python" };
  }
  const cause =
    work === "huge"
      ? tr("This link holds too much code to open.", "このリンクはコードが大きすぎるため、開けません。")
      : tr(
          "This link is damaged, perhaps cut short when it was copied. Ask for it again.",
          "このリンクは壊れています。コピーの途中で切れたのかもしれません。もう一度送ってもらってください。",
        );
  throw new Error(cause + tr(" Your drafts are as they were.", "下書きには影響ありません。"));
}

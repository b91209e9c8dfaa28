// Fetches the compiler's files, which the build has compressed, and keeps them in the browser.

import { fetchFresh } from "../fetch-fresh.js";

/** @typedef {Record<string, {file: string, bytes: number}>} Manifest */

const FOLDER = new URL("../../compiler/", import.meta.url);

/** @returns {Promise<Manifest>} */
export const manifest = async () => (await fetchFresh(new URL("manifest.json", FOLDER))).json();

/** @param {Manifest} files */
export const totalBytes = (files) => Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);

/** A private window, or a page without HTTPS, may have no such cache. The ordinary one then does what it can. */
const openCache = async () => globalThis.caches?.open(`sente-compiler:${FOLDER.pathname}`).catch(() => undefined);

/**
 * Every file, unpacked. A file's name is its hash, so a kept copy is never out of date.
 * @param {(done: number, total: number) => void} progress In bytes as they are sent.
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function download(progress) {
  const [files, cache] = await Promise.all([manifest(), openCache()]);
  const addresses = Object.values(files).map(({ file }) => new URL(file, FOLDER).href);
  for (const kept of (await cache?.keys()) ?? []) if (!addresses.includes(kept.url)) await cache?.delete(kept);
  let done = 0;

  /** @param {string} address */
  async function fetched(address) {
    const response = await fetch(address);
    if (!response.ok || !response.body) throw new Error(`${response.status} ${address}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        done += chunk.length;
        progress(done, totalBytes(files));
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).arrayBuffer();
  }

  /**
   * @param {string} address
   * @param {number} bytes
   */
  async function unpacked(address, bytes) {
    const kept = await (await cache?.match(address))?.arrayBuffer();
    if (kept) done += bytes;
    const packed = kept ?? (await fetched(address));
    // Unpacking checks the file, so a damaged one is never kept.
    const whole = await new Response(
      new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")),
    ).arrayBuffer();
    if (!kept) await cache?.put(address, new Response(packed)).catch(() => {});
    return whole;
  }

  const names = Object.keys(files);
  const contents = await Promise.all(names.map((name, index) => unpacked(addresses[index], files[name].bytes)));
  return Object.fromEntries(names.map((name, index) => [name, contents[index]]));
}

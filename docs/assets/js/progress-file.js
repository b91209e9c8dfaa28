// The file that progress is exported to. manual/progress.md describes its format.
import { tr } from "./language.js";
import { badField, KINDS } from "./records.js";

/** @import { Progress } from "./records.js" */

const FORMAT = "sente-progress";
const VERSION = 1;
// A browser stores about five million characters, of up to three bytes each, so every export is smaller.
const MAX_MEGABYTES = 20;
const MAX_RECORDS = 10_000;
const KEY = /^[\w:-]{1,100}$/;

/**
 * @param {{progress: Progress, unreadable: object}} snapshot
 */
export function fileText({ progress, unreadable }) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...progress, unreadable }, null, 2)}\n`;
}

/**
 * @param {string} en
 * @param {string} ja
 */
const refusal = (en, ja) => new Error(tr(en, ja));

/** @param {string} place */
const damagedAt = (place) => refusal(`The file is damaged at ${place}.`, `ファイルの ${place} が壊れています。`);

const foreign = () => refusal("This is not a Sente progress file.", "Sente の進捗ファイルではありません。");

/** @param {File} file */
async function textOf(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw refusal(`The file is larger than ${MAX_MEGABYTES} MB.`, `ファイルが ${MAX_MEGABYTES} MB を超えています。`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw refusal("The file cannot be opened.", "ファイルを開けません。");
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim();
  } catch {
    // An export saved in another encoding still has its name in ASCII, with a zero byte between letters in UTF-16.
    const ascii = new TextDecoder("latin1").decode(bytes).replaceAll("\0", "");
    if (!/^.{0,4}\s*\{/s.test(ascii) || !ascii.includes(`"${FORMAT}"`)) throw foreign();
    throw refusal(
      "The file cannot be read as UTF-8 text. If you edited it, save it again as UTF-8.",
      "UTF-8 のテキストとして読めません。編集した場合は UTF-8 で保存し直してください。",
    );
  }
}

/** @param {string} text */
function jsonOf(text) {
  if (!text) throw refusal("The file is empty.", "ファイルが空です。");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith("{") && !text.includes(FORMAT)) throw foreign();
    const { message } = /** @type {SyntaxError} */ (error);
    throw refusal(
      `The file is damaged or cut short: it is not valid JSON (${message}).`,
      `ファイルが壊れているか途中で切れていて、JSON として読めません（${message}）。`,
    );
  }
}

/**
 * @param {File} file
 * @returns {Promise<Progress>} Rejects, with the cause in the reader's language, unless the whole file is sound.
 */
export async function readFile(file) {
  const data = jsonOf(await textOf(file));
  if (data?.format !== FORMAT) throw foreign();
  if (Number.isInteger(data.version) && data.version > VERSION) {
    throw refusal(
      `The file is in version ${data.version} of the format, and this site reads up to version ${VERSION}.`,
      `ファイルの形式はバージョン ${data.version} ですが、このサイトが読めるのはバージョン ${VERSION} までです。`,
    );
  }
  if (data.version !== VERSION) throw damagedAt("version");
  for (const kind of KINDS) {
    if (Array.isArray(data[kind]) || !(data[kind] instanceof Object)) throw damagedAt(kind);
    const records = Object.entries(data[kind]);
    if (records.length > MAX_RECORDS) {
      throw refusal(
        `The file has over ${MAX_RECORDS} records in ${kind}.`,
        `${kind} が ${MAX_RECORDS} 件を超えています。`,
      );
    }
    for (const [key, record] of records) {
      if (!KEY.test(key)) throw damagedAt(`${kind}.${key.slice(0, 100)}`);
      const field = badField(kind, record);
      if (field) throw damagedAt(`${kind}.${key}.${field}`);
    }
  }
  return data;
}

// The page's one Python. It starts on the first job, and starts again after whatever ends it.

import { tr } from "../language.js";

/** @import { Job, News, Reply } from "./protocol.js" */

// Python stops a program itself. This is for one that it cannot interrupt, or that catches the interruption.
const GRACE_SECONDS = 3;
const BUNDLES = [new URL("../../python/core.zip", import.meta.url).href, new URL("python.zip", location.href).href];

/** @type {Worker | undefined} */
let worker;
/** @type {(() => void) | undefined} */
let abandon;

/** Ends the job that is under way, if there is one. */
export function stop() {
  abandon?.();
}

/**
 * @param {string} message
 * @returns {Reply}
 */
const trouble = (message) => ({ pieces: [["error", message]] });

/**
 * The reply for a program that took the interpreter with it.
 * @param {Job} job
 * @param {{input: string}} run
 * @param {[verdict: string, title: string, sentence: string]} words
 * @returns {Reply}
 */
function lastWords(job, run, [verdict, title, sentence]) {
  if ("kind" in job) return trouble(sentence);
  return { account: { verdict, title, sentences: [sentence], blocks: [[tr("Input", "入力"), run.input]] } };
}

/**
 * @param {number} seconds
 * @returns {[string, string, string]}
 */
const overtime = (seconds) => [
  "TLE",
  tr("Time limit exceeded", "実行時間超過"),
  tr(`The time limit is ${seconds.toFixed(1)} s.`, `制限時間は ${seconds.toFixed(1)} 秒です。`),
];

/** @type {[string, string, string]} */
const CRASH = [
  "RE",
  tr("Runtime error", "実行時エラー"),
  tr(
    "The program crashed the Python in your browser. The usual cause is deep recursion through a built-in function such as map. The next run starts a new Python.",
    "ブラウザ上の Python が異常終了しました。よくある原因は、map などの組み込み関数を経由した深い再帰です。次の実行時に Python を起動し直します。",
  ),
];

/** @param {string} reason */
const unloadable = (reason) =>
  trouble(
    tr(
      `Python could not be loaded. Check your connection and try again. ${reason}`,
      `Python を読み込めませんでした。接続を確認して、もう一度お試しください。${reason}`,
    ),
  );

/**
 * @param {Job} job
 * @param {(label: string, fraction?: number) => void} progress
 * @returns {Promise<Reply | null>} null if the job was stopped
 */
export function ask(job, progress) {
  stop();
  progress(worker ? tr("Running…", "実行中…") : tr("Loading Python…", "Python を読み込み中…"));
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const asked = worker;
  return new Promise((resolve) => {
    /** @type {{input: string} | undefined} */
    let run;
    let watchdog = 0;

    /** @param {Reply | null} reply */
    function finish(reply, keepWorker = false) {
      clearTimeout(watchdog);
      abandon = undefined;
      asked.onmessage = asked.onerror = null;
      if (!keepWorker) {
        asked.terminate();
        worker = undefined;
      }
      resolve(reply);
    }

    abandon = () => finish(null);
    asked.onerror = (event) => finish(run ? lastWords(job, run, CRASH) : unloadable(event.message ?? ""));
    asked.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
      switch (news.type) {
        case "loading":
          if (news.done >= news.total) return progress(tr("Starting Python…", "Python を起動中…"));
          return progress(tr("Loading Python…", "Python を読み込み中…"), news.done / news.total);
        case "started":
          return progress(tr("Running…", "実行中…"));
        case "progress":
          return progress(news.label, news.done / news.total);
        case "running":
          run = news;
          watchdog = setTimeout(
            () => finish(lastWords(job, news, overtime(news.seconds))),
            (news.seconds + GRACE_SECONDS) * 1000,
          );
          return;
        case "ran":
          run = undefined;
          return clearTimeout(watchdog);
        case "reply":
          return finish(news.reply, !news.bloated);
        case "unloadable":
          return finish(unloadable(news.reason));
        case "died":
          if (run) return finish(lastWords(job, run, CRASH));
          return finish(trouble(tr("The judge itself failed: ", "ジャッジ側で問題が起きました: ") + news.reason));
      }
    };
    asked.postMessage({ job, language: document.documentElement.lang, bundles: BUNDLES });
  });
}

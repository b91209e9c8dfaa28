// The page's one Python. It starts on the first job, and starts again after whatever ends it.

import { tr } from "../language.js";

/** @import { Failure, Job, News, Reply, Run } from "./protocol.js" */

// Python stops a program itself. This is for one that it cannot interrupt, or that catches the interruption.
const GRACE_SECONDS = 3;
const COMPILE_SECONDS = 120;
const BUNDLES = [new URL("../../python/core.zip", import.meta.url).href, new URL("python.zip", location.href).href];

/** @type {Worker | undefined} */
let worker;
/** @type {(() => void) | undefined} */
let abandon;
/**
 * The name of each verdict and the advice on a TLE and on no verdict, as Python words them.
 * @type {{titles: Record<string, string>, tooSlow: string, elsewhere: string}}
 */
let wording = { titles: {}, tooSlow: "", elsewhere: "" };

/** Ends the job that is under way, if there is one. */
export function stop() {
  abandon?.();
}

/**
 * @param {string} message
 * @returns {Reply}
 */
const trouble = (message) => ({ pieces: [["error", message]] });

const IN_THE_RULES = tr(
  "game.py did not finish, so the program has no verdict.",
  "game.py の実行が終わらなかったため、プログラムの判定はしていません。",
);

/**
 * The reply for a program that took the interpreter with it.
 * @param {Job} job
 * @param {Run} run
 * @param {Failure} failure
 * @param {string[]} passed The stages before this one.
 * @returns {Reply}
 */
function lastWords(job, run, { verdict, note }, passed) {
  const limit = run.seconds.toFixed(1);
  const overtime = verdict === "TLE" ? tr(`The time limit is ${limit} s.`, `制限時間は ${limit} 秒です。`) : "";
  const sentences = [note, overtime].filter(Boolean);
  const title = wording.titles[verdict] ?? verdict;
  if (run.input === null) {
    const headline = "game" in job ? [IN_THE_RULES] : verdict === "?" ? [] : [title];
    return trouble([...headline, ...sentences].join("\n"));
  }
  if (overtime) sentences.push(wording.tooSlow);
  if (verdict === "?") {
    if (passed.length)
      sentences.push(tr(`It did pass: ${passed.join(", ").toLowerCase()}.`, `通った入力：${passed.join("、")}。`));
    sentences.push(wording.elsewhere);
  }
  return { report: { verdict, title, sentences, blocks: [[tr("Input", "入力"), run.input]] } };
}

/**
 * @param {string} [line]
 * @returns {Failure}
 */
const crash = (line) => ({
  verdict: "?",
  note: tr(
    `The Python in your browser crashed${line ? ` on line ${line}` : ""}. The usual cause is recursion through C code, such as __missing__ or repr, for which a browser has room only a few hundred levels deep. The program may be right.`,
    `${line ? `${line} 行目で` : ""}ブラウザ上の Python が異常終了しました。よくある原因は、__missing__ や repr など C のコードを経由する再帰で、ブラウザでは数百段までしか実行できません。プログラムは正しい可能性もあります。`,
  ),
});

/** @param {string} reason */
const unloadable = (reason) =>
  trouble(
    tr(
      `Python could not be loaded. Check your connection and try again. ${reason}`,
      `Python を読み込めませんでした。接続を確認して、もう一度お試しください。${reason}`,
    ),
  );

/** @returns {Reply} */
function slowCompiler() {
  const cause = tr(
    `Compiling took more than ${COMPILE_SECONDS} s in this browser.`,
    `このブラウザでは、コンパイルが ${COMPILE_SECONDS} 秒で終わりませんでした。`,
  );
  return { report: { verdict: "?", title: wording.titles["?"], sentences: [cause, wording.elsewhere], blocks: [] } };
}

/** @param {string} reason */
const noCompiler = (reason) =>
  trouble(
    tr(
      `The compiler could not be loaded. Check your connection and try again. ${reason}`,
      `コンパイラを読み込めませんでした。接続を確認して、もう一度お試しください。${reason}`,
    ),
  );

/**
 * @param {Job} job
 * @param {(label: string, fraction?: number) => void} progress
 * @param {(reply: Reply) => void} [interim] Given what is known so far.
 * @returns {Promise<Reply | null>} null if the job was stopped
 */
export function ask(job, progress, interim) {
  stop();
  progress(worker ? tr("Running…", "実行中…") : tr("Loading Python…", "Python を読み込み中…"));
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const asked = worker;
  return new Promise((resolve) => {
    /** @type {Run | undefined} */
    let run;
    /**
     * What Python has already found wrong with that run.
     * @type {Failure | undefined}
     */
    let failure;
    let watchdog = 0;
    const stages = new Set();
    const lost = (/** @type {Run} */ run, /** @type {Failure} */ otherwise) =>
      lastWords(job, run, failure ?? otherwise, [...stages].slice(0, -1));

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
    asked.onerror = (event) => finish(run ? lost(run, crash()) : unloadable(event.message ?? ""));
    asked.onmessage = (/** @type {MessageEvent<News>} */ { data: news }) => {
      switch (news.type) {
        case "loading":
          if (news.done >= news.total) return progress(tr("Starting Python…", "Python を起動中…"));
          return progress(tr("Loading Python…", "Python を読み込み中…"), news.done / news.total);
        case "downloading": {
          if (news.done >= news.total) return progress(tr("Starting the compiler…", "コンパイラを起動中…"));
          const size = Math.ceil(news.total / 1e6);
          const label = tr(`Downloading the compiler (${size} MB)…`, `コンパイラ（${size} MB）をダウンロード中…`);
          return progress(label, news.done / news.total);
        }
        case "compiling":
          clearTimeout(watchdog);
          watchdog = setTimeout(() => finish(slowCompiler()), COMPILE_SECONDS * 1000);
          return progress(tr("Compiling…", "コンパイル中…"));
        case "no compiler":
          return finish(noCompiler(news.reason));
        case "started":
          wording = news;
          return progress(tr("Running…", "実行中…"));
        case "progress":
          stages.add(news.label);
          return progress(news.label, news.done / news.total);
        case "interim":
          return interim?.(news);
        case "running":
          run = news;
          failure = undefined;
          clearTimeout(watchdog);
          watchdog = setTimeout(
            () => finish(lost(news, { verdict: "TLE", note: "" })),
            (news.seconds + GRACE_SECONDS) * 1000,
          );
          return;
        case "failing":
          failure = news;
          return;
        case "ran":
          run = undefined;
          return clearTimeout(watchdog);
        case "reply":
          return finish(news.reply, !news.bloated);
        case "unloadable":
          return finish(unloadable(news.reason));
        case "died":
          if (run) return finish(lost(run, crash(news.line)));
          return finish(trouble(tr("The judge itself failed: ", "ジャッジ側で問題が起きました: ") + news.reason));
      }
    };
    asked.postMessage({ job, language: document.documentElement.lang, bundles: BUNDLES });
  });
}

// The search box and its results, in a modal dialog.
import { make } from "../dom.js";
import { tr } from "../language.js";
import { Engine } from "./engine.js";
import { result } from "./result.js";

/** @import { Found } from "./engine.js" */

const MAX_QUERY = 200;
const ABOUT = tr("Hints and solutions are not searched.", "ヒントと解答は検索の対象外です。");
const WAYS_ON = {
  "learn/method/": tr("How to work out a game that is new to you", "初めて見るゲームの考え方"),
  "lab/": tr("Tabulate its rules in the Lab", "ラボでルールを書いて実験する"),
  "problems/": tr("All the problems", "問題一覧"),
  "glossary/": tr("The glossary", "用語集"),
};

// Not type="search": that box empties itself on Escape, even the Escape that only cancels a conversion.
const input = make("input", {
  role: "searchbox",
  enterKeyHint: "search",
  ariaLabel: tr("Search", "検索"),
  placeholder: tr("Term, problem, contest or URL", "用語・問題名・コンテスト・URL"),
  maxLength: MAX_QUERY,
  autocapitalize: "off",
  spellcheck: false,
});
const status = make("p", { role: "status" });
const list = make("ol");
const onward = make("div", { className: "onward" });
const close = make("button", { type: "button", onclick: () => dialog.close() }, tr("Close", "閉じる"));
const dialog = make(
  "dialog",
  { className: "search", ariaLabel: tr("Search", "検索") },
  make("div", { role: "search" }, input, close),
  status,
  list,
  onward,
);
document.body.append(dialog);

let root = "";
/** @type {Promise<Engine> | undefined} */
let loading;

async function load() {
  status.textContent = tr("Loading…", "読み込んでいます…");
  const response = await fetch(`${root}assets/search/${tr("en", "ja")}.json`);
  return new Engine(await response.json());
}

/** @param {Found} found */
function summary({ hits: { length }, instead, isName }) {
  const total = tr(`${length} ${length === 1 ? "page" : "pages"}`, `${length} 件`);
  if (!length && isName) {
    return tr(
      "Nothing found. No problem on this site has that name or address.",
      "見つかりませんでした。その名前や URL の問題は、このサイトにはありません。",
    );
  }
  if (!length) return tr("Nothing found. ", "見つかりませんでした。") + ABOUT;
  if (!instead) return total;
  return tr(`No exact match. ${total} for “${instead}”:`, `完全には一致しません。「${instead}」の結果：${total}`);
}

/** @param {Found} found What goes under the results: the withheld pages on request, or else somewhere to go. */
function waysOn({ hits, withheld = [], marks }) {
  if (!hits.length) {
    return Object.entries(WAYS_ON).map(([url, text]) => make("a", { href: root + tr("", "ja/") + url }, text));
  }
  if (!withheld.length) return [];
  const label = tr(
    `Show other pages with these words (${withheld.length}). They may give the problem away.`,
    `同じ語を含むほかのページを表示する（${withheld.length} 件、ネタバレを含むことがあります）`,
  );
  function show() {
    const results = withheld.map((hit) => result(hit, marks, root));
    list.append(...results);
    onward.replaceChildren();
    results[0].querySelector("a")?.focus();
  }
  return [make("button", { type: "button", onclick: show }, label)];
}

/** @param {boolean} isComposing Half-converted text, such as にm, leaves the last results in place. */
async function update(isComposing = false) {
  loading ??= load();
  const engine = await loading.catch(() => null);
  if (!engine) {
    loading = undefined;
    status.textContent = tr(
      "The index did not load. Check your connection, and press Enter to try again.",
      "索引を読み込めませんでした。接続を確認し、Enter を押してやり直してください。",
    );
    return;
  }
  const found = engine.search(input.value.slice(0, MAX_QUERY));
  if (isComposing && found && !found.hits.length) return;
  list.replaceChildren(...(found?.hits.map((hit) => result(hit, found.marks, root)) ?? []));
  list.scrollTop = 0;
  onward.replaceChildren(...(found ? waysOn(found) : []));
  status.textContent = found ? summary(found) : ABOUT;
}

input.addEventListener("input", (event) => update(event instanceof InputEvent && event.isComposing));
input.addEventListener("compositionend", () => update());

dialog.addEventListener("keydown", async (event) => {
  // These keys belong to the IME while it converts. Safari ends the composition first, and marks its Enter as 229.
  if (event.isComposing || event.keyCode === 229) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    /** @type {HTMLElement[]} */
    const stops = [input, ...dialog.querySelectorAll("a"), ...onward.querySelectorAll("button")];
    stops.at((stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step) % stops.length)?.focus();
  } else if (event.key === "Enter" && event.target === input) {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  }
});

// The dialog has no padding, so only its backdrop is the target. A result on this very page must uncover it too.
dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
  if (target instanceof Element && target.closest("a") && !ctrlKey && !metaKey) dialog.close();
});

/** @param {string} siteRoot */
export function open(siteRoot) {
  root = siteRoot;
  if (!dialog.open) dialog.showModal();
  input.focus();
  input.select();
  update();
}

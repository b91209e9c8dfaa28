// The search box and its results, in a modal dialog.
import { make } from "../dom.js";
import { tr } from "../language.js";
import { Engine } from "./engine.js";
import { result } from "./result.js";

const MAX_QUERY = 100;
const ABOUT = tr("Hints and solutions are not searched.", "ヒントと解答は検索の対象外です。");

// Not type="search": that box empties itself on Escape, even the Escape that only cancels a conversion.
const input = make("input", {
  role: "searchbox",
  enterKeyHint: "search",
  ariaLabel: tr("Search", "検索"),
  placeholder: tr("Term, problem or contest", "用語・問題名・コンテスト名"),
  maxLength: MAX_QUERY,
  autocapitalize: "off",
  spellcheck: false,
});
const status = make("p", { role: "status" });
const list = make("ol");
const close = make("button", { type: "button", onclick: () => dialog.close() }, tr("Close", "閉じる"));
const dialog = make(
  "dialog",
  { className: "search", ariaLabel: tr("Search", "検索") },
  make("div", { role: "search" }, input, close),
  status,
  list,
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
  const pages = list.children.length;
  const total = tr(`${pages} ${pages === 1 ? "page" : "pages"}`, `${pages} 件`);
  if (!found) status.textContent = ABOUT;
  else if (!pages) status.textContent = tr("Nothing found. ", "見つかりませんでした。") + ABOUT;
  else if (!found.instead) status.textContent = total;
  else {
    status.textContent = tr(
      `No page has all of that. ${total} for “${found.instead}”:`,
      `すべてを含むページはありません。「${found.instead}」の結果：${total}`,
    );
  }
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
    const stops = [input, ...list.querySelectorAll("a")];
    stops.at((stops.indexOf(/** @type {HTMLElement} */ (event.target)) + step) % stops.length)?.focus();
  } else if (event.key === "Enter" && event.target === input) {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  }
});

// The dialog has no padding, so only its backdrop is the target. A result on this very page must uncover it too.
dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
list.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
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

// A table of problems: the reader's progress in each row, and the filters if it has them.
import { badges, marksOf } from "./badges.js";
import { partOf } from "./dom.js";
import { tr } from "./language.js";
import { watch } from "./storage.js";
import { standing } from "./store.js";

/**
 * @param {HTMLElement} row
 * @param {Record<string, string>} labels
 */
function showProgress(row, labels) {
  const { slug = "" } = row.dataset;
  const [{ acceptedAt, isDone }, marks] = [standing(slug), marksOf(slug)];
  row.dataset.progress = [...marks, isDone ? "done" : "todo", acceptedAt ? "" : "unaccepted"].join("|");
  partOf(row, "td:last-child").replaceChildren(...(isDone ? badges(marks, labels) : ["–"]));
}

/**
 * The choices are kept in the address, so that they survive a reload and the Back button.
 * @param {HTMLFormElement} form
 * @param {HTMLElement[]} rows
 * @returns {() => void} Applies the filters again.
 */
function filtering(form, rows) {
  const menus = [...form.querySelectorAll("select")];
  const spoilers = /** @type {HTMLInputElement} */ (partOf(form, "input"));
  const technique = /** @type {HTMLSelectElement} */ (partOf(form, "[name=technique]"));

  function readAddress() {
    const asked = new URLSearchParams(location.search);
    for (const menu of menus) {
      menu.value = asked.get(menu.name) ?? "";
      menu.value ||= "";
      menu.disabled = false;
    }
    spoilers.checked = asked.has("technique");
    apply();
  }
  function apply() {
    for (const row of rows) {
      row.hidden = menus.some(({ name, value }) => value && !row.dataset[name]?.split("|").includes(value));
    }
    const shown = rows.filter((row) => !row.hidden).length;
    const done = rows.filter((row) => row.dataset.progress?.includes("done")).length;
    partOf(form, "[role=status]").textContent = tr(
      `Showing ${shown} of ${rows.length}. Done: ${done}.`,
      `${rows.length} 問中 ${shown} 問を表示しています。記録済みは ${done} 問です。`,
    );
  }
  form.onchange = () => {
    if (!spoilers.checked) technique.value = "";
    const chosen = menus.filter((menu) => (menu === technique ? spoilers.checked : menu.value));
    const address = new URL(location.href);
    address.search = String(new URLSearchParams(chosen.map(({ name, value }) => [name, value])));
    history.replaceState(history.state, "", address);
    apply();
  };
  form.onsubmit = (event) => event.preventDefault();
  addEventListener("popstate", readAddress);
  readAddress();
  return apply;
}

/** @param {HTMLElement} root */
export function mount(root) {
  const rows = /** @type {HTMLElement[]} */ ([...root.querySelectorAll("tbody tr")]);
  const labels = JSON.parse(root.dataset.labels ?? "{}");
  const form = root.querySelector("form");
  const filter = form && filtering(form, rows);
  watch(() => {
    for (const row of rows) showProgress(row, labels);
    filter?.();
  });
}

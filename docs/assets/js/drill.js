// Shows a problem's statement, and asks which technique it needs.
import { make, partOf } from "./dom.js";
import { tr } from "./language.js";
import { standing } from "./store.js";

/** @import { Step } from "./next-up.js" */
/** @typedef {Step & {techniques: string[]}} Problem Its techniques are the keys of chapters, the main one first. */

/**
 * The statement and the constraints, cut from the problem's own page.
 * @param {string} href
 */
async function statementAt(href) {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const parts = [];
  let node = page.getElementById("statement")?.nextElementSibling;
  for (; node && !node.matches("h2, details, [data-widget]"); node = node.nextElementSibling) {
    for (const permalink of node.querySelectorAll(".headerlink")) permalink.remove();
    for (const link of node.querySelectorAll("a"))
      link.href = new URL(link.getAttribute("href") ?? "", response.url).href;
    parts.push(node);
  }
  if (!parts.length) throw new Error(tr("the page has no statement", "ページに問題文がありません"));
  return parts;
}

/**
 * @param {Problem} problem
 * @param {string} chosen
 * @param {HTMLButtonElement[]} choices
 */
function verdict({ title, href, techniques }, chosen, choices) {
  const [main, ...others] = techniques
    .flatMap((key) => choices.filter(({ value }) => value === key))
    .map(({ dataset, textContent }) => make("a", { href: dataset.href }, textContent ?? ""));
  const outcome = techniques.includes(chosen) ? tr("Right.", "正解です。") : tr("Not quite.", "残念、違います。");
  return [
    make("p", {}, make("b", {}, outcome)),
    make("p", {}, tr("Problem: ", "問題："), make("a", { href }, title)),
    make("p", {}, tr("Technique: ", "手法："), main, ...others.flatMap((other) => [tr(", also ", "、ほかに "), other])),
  ];
}

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Problem[]} */
  const problems = JSON.parse(root.dataset.problems ?? "[]");
  const range = /** @type {HTMLSelectElement} */ (partOf(root, "select"));
  const onlyDone = /** @type {HTMLInputElement} */ (partOf(root, "input"));
  const next = /** @type {HTMLButtonElement} */ (partOf(root, "[name=next]"));
  const [question, form, answer] = [partOf(root, ".question"), partOf(root, "fieldset"), partOf(root, ".answer")];
  const choices = [...form.querySelectorAll("button")];
  /** @type {Set<Problem>} */
  const asked = new Set();
  const score = { right: 0, all: 0 };
  let latest = 0;

  /** No problem comes twice before all have come once. */
  function draw() {
    const pool = problems.filter(
      ({ key, stage }) => stage <= Number(range.value) && (!onlyDone.checked || standing(key).isDone),
    );
    if (pool.every((problem) => asked.has(problem))) for (const problem of pool) asked.delete(problem);
    const fresh = pool.filter((problem) => !asked.has(problem));
    return fresh.at(Math.floor(Math.random() * fresh.length));
  }

  /**
   * @param {Problem} problem
   * @param {HTMLButtonElement} choice
   */
  function mark(problem, choice) {
    score.all++;
    score.right += Number(problem.techniques.includes(choice.value));
    for (const other of choices) other.disabled = true;
    choice.ariaPressed = "true";
    const tally = tr(
      `${score.right} of ${score.all} right so far.`,
      `ここまで ${score.all} 問中 ${score.right} 問正解です。`,
    );
    answer.replaceChildren(...verdict(problem, choice.value, choices), make("p", {}, make("small", {}, tally)));
    next.focus();
  }

  /** @param {string} message */
  function stop(message) {
    question.hidden = form.hidden = true;
    answer.replaceChildren(message);
  }

  async function ask() {
    const [problem, turn] = [draw(), ++latest];
    if (!problem)
      return stop(tr("You have done no problem in this range yet.", "この範囲に記録済みの問題はありません。"));
    const statement = await statementAt(problem.href).catch((/** @type {Error} */ error) => error);
    if (turn !== latest) return;
    if (statement instanceof Error) {
      const cause = statement.message;
      return stop(
        tr(
          `The problem did not load (${cause}). Try again.`,
          `問題を読み込めません（${cause}）。もう一度お試しください。`,
        ),
      );
    }
    asked.add(problem);
    question.replaceChildren(make("h2", {}, tr("Statement", "問題文")), ...statement);
    answer.replaceChildren();
    for (const choice of choices) {
      choice.hidden = Number(choice.dataset.stage) > Number(range.value) && !problem.techniques.includes(choice.value);
      choice.disabled = false;
      choice.ariaPressed = null;
      choice.onclick = () => mark(problem, choice);
    }
    question.hidden = form.hidden = false;
    next.textContent = tr("Another problem", "次の問題");
    question.focus({ preventScroll: true });
    question.scrollIntoView();
  }

  next.onclick = ask;
  next.disabled = range.disabled = false;
}

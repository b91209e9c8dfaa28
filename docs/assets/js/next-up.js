// The next steps on the route, and what is due for review.
import { make, partOf } from "./dom.js";
import { dayOf, tr } from "./language.js";
import { watch } from "./storage.js";
import { standing } from "./store.js";

/** @typedef {{key: string, title: string, href: string, stage: number, level: string}} Step A chapter has no level. */

const link = (/** @type {Step} */ { title, href }) => make("a", { href }, title);
const isLeft = (/** @type {Step} */ { key }) => !standing(key).isDone;

/**
 * Only the next problem's own stage counts, so that a reader who does not assess chapters is not held at the first.
 * @param {Step[]} steps
 * @param {Step | undefined} next
 */
function chapterFor(steps, next) {
  const before = next ? steps.slice(0, steps.indexOf(next)).filter(({ stage }) => stage === next.stage) : steps;
  return before.find((step) => !step.level && isLeft(step));
}

/**
 * @param {HTMLElement} root
 * @param {Step[]} steps
 */
function showReviews(root, steps) {
  const marked = steps
    .flatMap((step) => {
      const { dueAt, isDue } = standing(step.key);
      return dueAt === null ? [] : { step, dueAt, isDue };
    })
    .sort((a, b) => a.dueAt - b.dueAt);
  const [due, later] = [marked.filter(({ isDue }) => isDue), marked.filter(({ isDue }) => !isDue)];
  partOf(root, ".to-review").hidden = !due.length;
  partOf(root, ".to-review ul").replaceChildren(...due.map(({ step }) => make("li", {}, link(step))));
  partOf(root, ".coming-back").hidden = !later.length;
  if (!later.length) return;
  const day = dayOf(later[0].dueAt);
  partOf(root, ".coming-back small").textContent = tr(
    `Reviews to come: ${later.length}. The next is on ${day}.`,
    `復習の予定は ${later.length} 件で、次は ${day}です。`,
  );
}

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {Step[]} */
  const steps = JSON.parse(root.dataset.steps ?? "[]");
  const problems = steps.filter((step) => step.level);
  const [offer, reading] = [partOf(root, ".next-problem"), partOf(root, ".next-chapter")];
  const forNewcomers = [...offer.childNodes];
  watch(() => {
    const left = problems.filter(isLeft);
    const [next] = left;
    const done = problems.length - left.length;
    if (!next) offer.replaceChildren(tr("You have done every problem.", "すべての問題に取り組みました。"));
    else if (!done) offer.replaceChildren(...forNewcomers);
    else {
      const count = tr(`${done} of ${problems.length} done`, `${problems.length} 問中 ${done} 問を記録済み`);
      const label = make("b", {}, tr("Next problem", "次の問題"));
      offer.replaceChildren(label, " ", link(next), " ", make("small", {}, `${next.level} · ${count}`));
    }
    const chapter = chapterFor(steps, next);
    reading.hidden = !chapter;
    if (chapter) Object.assign(partOf(reading, "a"), { href: chapter.href, textContent: chapter.title });
    showReviews(root, steps);
  });
}

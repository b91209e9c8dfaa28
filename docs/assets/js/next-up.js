// The easiest problem that the reader has not done, and those marked for review.
import { make, partOf } from "./dom.js";
import { tr } from "./language.js";
import { watch } from "./storage.js";
import { standing } from "./store.js";

/** @param {HTMLElement} root */
export function mount(root) {
  /** @type {{slug: string, title: string, href: string, level: string}[]} */
  const problems = JSON.parse(root.dataset.problems ?? "[]");
  const link = (/** @type {typeof problems[0]} */ { title, href }) => make("a", { href }, title);
  const [offer, review] = [partOf(root, ".next-problem"), partOf(root, ".to-review")];
  const forNewcomers = [...offer.childNodes];
  watch(() => {
    const left = problems.filter(({ slug }) => !standing(slug).isDone);
    const [next] = left;
    const done = problems.length - left.length;
    if (!next) offer.replaceChildren(tr("You have done every problem.", "すべての問題に取り組みました。"));
    else if (!done) offer.replaceChildren(...forNewcomers);
    else {
      const count = tr(`${done} of ${problems.length} done`, `${problems.length} 問中 ${done} 問を記録済み`);
      const label = make("b", {}, tr("Next problem", "次の問題"));
      offer.replaceChildren(label, " ", link(next), " ", make("small", {}, `${next.level} · ${count}`));
    }
    const marked = problems.filter(({ slug }) => standing(slug).rating === "review");
    review.hidden = !marked.length;
    partOf(review, "ul").replaceChildren(...marked.map((problem) => make("li", {}, link(problem))));
  });
}

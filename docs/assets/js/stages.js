// The route: the reader's progress on each step and each stage.
import { badges, marksOf } from "./badges.js";
import { partOf } from "./dom.js";
import { tr } from "./language.js";
import { watch } from "./storage.js";
import { standing } from "./store.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const labels = JSON.parse(root.dataset.labels ?? "{}");
  watch(() => {
    for (const stage of root.querySelectorAll("section")) {
      const steps = [...stage.querySelectorAll("li")];
      for (const step of steps) {
        partOf(step, "span").replaceChildren(...badges(marksOf(step.dataset.key ?? ""), labels));
      }
      const done = steps.filter((step) => standing(step.dataset.key ?? "").isDone).length;
      partOf(stage, "progress").setAttribute("value", String(done));
      partOf(stage, "progress + small").textContent = tr(
        `${done} of ${steps.length} done`,
        `${steps.length} 件中 ${done} 件を記録済み`,
      );
    }
  });
}

// Says when the page's judge accepted the reader's program.
import { dayOf, tr } from "./language.js";
import { watch } from "./storage.js";
import { standing } from "./store.js";

/** @param {HTMLElement} line */
export function mount(line) {
  watch(() => {
    const { acceptedAt } = standing(line.dataset.slug ?? "");
    const day = acceptedAt && dayOf(acceptedAt);
    line.textContent = day
      ? tr(`AC from this page's judge on ${day}.`, `${day}に、このページのジャッジで AC しました。`)
      : "";
  });
}

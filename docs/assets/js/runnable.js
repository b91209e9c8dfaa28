// Puts "Edit and run" under a block of code. Nothing more is loaded until it is pressed.

import { make } from "./dom.js";
import { tr } from "./language.js";
import { loadFailure } from "./python/approach.js";
import { button } from "./python/button.js";

/** @param {HTMLElement} block */
export function mount(block) {
  const offer = make("div", { className: "py-controls py-offer" });
  const edit = button(tr("Edit and run", "編集して実行"), async () => {
    edit.onclick = null;
    const panel = await import("./python/snippet-panel.js").catch(() => offer.replaceChildren(loadFailure()));
    panel?.open(block, offer);
  });
  offer.append(edit);
  block.after(offer);
}

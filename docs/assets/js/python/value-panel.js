// The Lab's second tool: the value and thermograph of a typed game.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { button } from "./button.js";
import { controls } from "./controls.js";

/** @param {HTMLElement} root */
export function open(root) {
  const { game = "" } = root.dataset;
  const input = make("input", { className: "py-input", value: game, spellcheck: false, autocapitalize: "off" });
  const output = root.querySelector(".output") ?? make("div");
  const go = () => panel.run({ kind: "value", source: input.value });
  const panel = controls([button(tr("Evaluate", "計算"), go, true)], output);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) go();
  });
  root.replaceChildren(make("label", { className: "py-field" }, tr("Game", "ゲーム"), input), panel.element, output);
}

import { make } from "../dom.js";

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export function button(label, onclick, primary = false) {
  return make("button", { type: "button", className: `py-button${primary ? " py-primary" : ""}`, onclick }, label);
}

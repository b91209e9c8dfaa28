import { onApproach } from "./python/approach.js";
import { hasLink } from "./python/link.js";

/** @param {HTMLElement} root */
export function mount(root) {
  const open = onApproach(root, () => import("./python/lab-panel.js"));
  const openForLink = () => hasLink() && open();
  addEventListener("hashchange", openForLink);
  openForLink();
}

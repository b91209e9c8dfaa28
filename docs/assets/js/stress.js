import { onApproach } from "./python/approach.js";

/**
 * The stress test needs the Lab's rules, so one panel opens both.
 * @param {HTMLElement} root
 */
export const mount = (root) => onApproach(root, () => import("./python/lab-panel.js"));

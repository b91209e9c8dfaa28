import { onApproach } from "./python/approach.js";

/** @param {HTMLElement} root */
export const mount = (root) => onApproach(root, () => import("./python/lab-panel.js"));

import { onApproach } from "./python/approach.js";

/** @param {HTMLElement} root */
export const mount = (root) => onApproach(root, () => import("./python/value-panel.js"));

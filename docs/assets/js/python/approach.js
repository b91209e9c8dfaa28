import { tr } from "../language.js";

/**
 * Load a panel when the reader comes near its place, so that a page's first view stays light.
 * @param {HTMLElement} root
 * @param {() => Promise<{open: (root: HTMLElement) => void}>} load
 * @returns {() => Promise<void>} Loads it without waiting for that.
 */
export function onApproach(root, load) {
  async function open() {
    sight.disconnect();
    const panel = await load().catch(() => root.prepend(loadFailure()));
    panel?.open(root);
  }
  const sight = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) open();
    },
    { rootMargin: "200px" },
  );
  sight.observe(root);
  return open;
}

export const loadFailure = () =>
  tr(
    "The editor could not be loaded. Reload the page.",
    "エディタを読み込めませんでした。ページを再読み込みしてください。",
  );

import { tr } from "../language.js";

/**
 * Load a panel when the reader comes near its place, so that a page's first view stays light.
 * @param {HTMLElement} root
 * @param {() => Promise<{open: (root: HTMLElement) => void}>} load
 */
export function onApproach(root, load) {
  const sight = new IntersectionObserver(
    async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      const panel = await load().catch(() => root.prepend(loadFailure()));
      panel?.open(root);
    },
    { rootMargin: "200px" },
  );
  sight.observe(root);
}

export const loadFailure = () =>
  tr(
    "The editor could not be loaded. Reload the page.",
    "エディタを読み込めませんでした。ページを再読み込みしてください。",
  );

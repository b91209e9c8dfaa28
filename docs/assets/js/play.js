// Wakes a board when the reader comes near it. Until then a page loads neither its game nor the code to play it.

/** @param {HTMLElement} root */
export function mount(root) {
  let waking = false;
  async function wake() {
    if (waking) return;
    waking = true;
    try {
      const [panel, response] = await Promise.all([import("./play/panel.js"), fetch(root.dataset.play ?? "")]);
      panel.run(root, await response.json());
    } catch {
      waking = false;
      root.querySelector(".play-status")?.replaceChildren(root.dataset.failed ?? "");
    }
  }
  const sight = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && wake(), {
    rootMargin: "300px",
  });
  sight.observe(root);
  root.addEventListener("focusin", wake);
  root.addEventListener("click", wake);
}

// The theme follows the system until the reader chooses. The page's head applies a stored choice.

const root = document.documentElement;
const system = matchMedia("(prefers-color-scheme: dark)");
const button = /** @type {HTMLElement | null} */ (document.querySelector(".theme-button"));

function toggle() {
  const usual = system.matches ? "dark" : "light";
  const chosen = (root.dataset.theme || usual) === "dark" ? "light" : "dark";
  root.dataset.theme = chosen === usual ? "" : chosen;
  try {
    localStorage.setItem("sente-theme", root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

if (button) {
  button.hidden = false;
  button.addEventListener("click", toggle);
}

// The two menus show where the reader is.
import { currentHeading } from "./place.js";

/** @param {Element | null | undefined} link Scrolled to within its menu, which `scrollIntoView` would not keep to. */
function reveal(link) {
  const menu = link?.closest(".menu");
  if (!link || !menu) return;
  const [inner, outer] = [link.getBoundingClientRect(), menu.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) menu.scrollTop += inner.top - outer.top - outer.height / 2;
}

reveal(document.querySelector(".section-menu [aria-current]"));

const contents = document.getElementById("page-contents");
const links = [...(contents?.querySelectorAll("a") ?? [])];

function markSection() {
  const heading = currentHeading();
  // A problem's list has no subheadings, so the entry may be for an earlier heading.
  const current = links.findLast((link) => {
    const section = link.offsetParent && document.getElementById(link.hash.slice(1));
    return heading && section && !(section.compareDocumentPosition(heading) & Node.DOCUMENT_POSITION_PRECEDING);
  });
  for (const link of links) link.ariaCurrent = link === current ? "location" : null;
  reveal(current);
}

addEventListener("scroll", markSection, { passive: true });
contents?.addEventListener("toggle", markSection);
contents?.addEventListener("click", ({ target }) => {
  if (links.some((link) => link.contains(/** @type {Node} */ (target)))) contents.togglePopover?.(false);
});

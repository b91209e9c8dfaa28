// Keeps the reader's place and open folds across a reload, Back and a switch of language.
import { isOnScreen, setFold, stopAtTheWarning, target } from "./spoilers.js";

/**
 * @typedef {object} Place
 * @property {string[]} folds The open ones.
 * @property {string} heading The ID of the section being read, or nothing at the top of the page.
 * @property {number} top Where that heading is on the screen.
 * @property {number} length The section's height.
 */

const HANDOVER = "sente:place:handover";
const headings = [...document.querySelectorAll("article :is(h1, h2, h3)[id]")];
// Both languages have the same folds. Counting each kind apart, a page that gains a hint still keeps its spoiler shut.
const folds = new Map(
  [...document.querySelectorAll("details")].map((fold, index, all) => {
    const earlier = all.slice(0, index).filter((other) => other.className === fold.className);
    return [`${fold.className}:${earlier.length}`, fold];
  }),
);

/** @param {Element} element */
const topOf = (element) => element.getBoundingClientRect().top;
const shownHeadings = () =>
  headings.filter((heading) => heading.getClientRects().length && !heading.closest("details:not([open])"));

/** @param {Element} heading */
function lengthOf(heading) {
  const shown = shownHeadings();
  const next = shown.slice(shown.indexOf(heading) + 1).at(0);
  return (next ? topOf(next) : document.body.getBoundingClientRect().bottom) - topOf(heading);
}

/** The heading of the section being read: the last one in or above the top third of the screen. */
export const currentHeading = () => shownHeadings().findLast((heading) => topOf(heading) < innerHeight / 3);

/** @returns {Place} */
function here() {
  const heading = scrollY > 0 ? currentHeading() : undefined;
  return {
    folds: [...folds].flatMap(([name, fold]) => (fold.open ? name : [])),
    heading: heading?.id ?? "",
    top: heading ? topOf(heading) : -scrollY,
    length: heading ? lengthOf(heading) : 0,
  };
}

/**
 * @param {Place} place
 * @param {boolean} isTranslated Then the section has another length, and the reader is the same share of the way in.
 */
function scrollToPlace({ heading: id, top, length }, isTranslated) {
  const heading = shownHeadings().find((heading) => heading.id === id);
  if (!id) scrollTo(0, -top);
  if (!heading) return;
  scrollBy(0, topOf(heading) - (isTranslated && top < 0 ? (top * lengthOf(heading)) / length : top));
}

/**
 * @param {string} key
 * @param {Place & {path?: string}} place
 */
function save(key, place) {
  try {
    sessionStorage.setItem(key, JSON.stringify(place));
  } catch {
    // With storage blocked, the address still holds the section.
  }
}

/**
 * @param {string} key
 * @returns {(Place & {path?: string}) | null}
 */
function take(key) {
  try {
    const place = JSON.parse(sessionStorage.getItem(key) ?? "null");
    sessionStorage.removeItem(key);
    return place;
  } catch {
    return null;
  }
}

/** Each entry of the tab's history has a place of its own, even where two have one address. */
function entryKey() {
  if (!history.state?.place) history.replaceState({ ...history.state, place: `sente:place:${Math.random()}` }, "");
  return history.state.place;
}

let key = entryKey();

function restore() {
  const handed = take(HANDOVER);
  const isTranslated = handed?.path === location.pathname;
  const place = isTranslated ? handed : take(key);
  if (place) for (const [name, fold] of folds) setFold(fold, place.folds.includes(name));
  stopAtTheWarning();
  if (!place) return;
  // The browser scrolls by itself until the page has loaded, and formulas change size as their fonts arrive.
  const untouched = new AbortController();
  const scroll = () => untouched.signal.aborted || scrollToPlace(place, isTranslated);
  for (const type of ["wheel", "pointerdown", "keydown", "hashchange"]) {
    addEventListener(type, () => untouched.abort(), { passive: true, signal: untouched.signal });
  }
  addEventListener("load", () => requestAnimationFrame(scroll));
  scroll();
}

/** @param {HTMLAnchorElement} link */
function aim(link) {
  const place = here();
  const pointed = target();
  link.search = location.search;
  link.hash = pointed && isOnScreen(pointed) ? pointed.id : place.heading;
  return place;
}

restore();
addEventListener("hashchange", () => {
  key = entryKey();
});
addEventListener("pagehide", () => save(key, here()));
// A phone may discard a tab in the background without any further event.
document.addEventListener("visibilitychange", () => document.hidden && save(key, here()));

const language = /** @type {HTMLAnchorElement | null} */ (document.querySelector("header .language"));
language?.addEventListener("click", ({ ctrlKey, metaKey, shiftKey }) => {
  const place = aim(language);
  if (!ctrlKey && !metaKey && !shiftKey) save(HANDOVER, { ...place, path: language.pathname });
});
for (const type of ["auxclick", "contextmenu"]) language?.addEventListener(type, () => aim(language));

// Python or C++: one choice for every set of tabs on the site. The style sheet shows what the root element names.
import { partOf } from "./dom.js";

const KEY = "sente-code-language";
const TAB = '.language-tabs [role="tab"]';
const root = document.documentElement;
let mounted = 0;

/** @param {ParentNode} parent */
const tabsIn = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(TAB)]);

/** @param {HTMLElement} tab */
function mark(tab) {
  const selected = tab.dataset.language === (root.dataset.codeLanguage === "cpp" ? "cpp" : "python");
  tab.setAttribute("aria-selected", String(selected));
  tab.tabIndex = selected ? 0 : -1;
}

/**
 * @param {string} language
 * @param {Element} anchor What stays in its place on the screen while the programs around it change length.
 */
function show(language, anchor) {
  const before = anchor.getBoundingClientRect().top;
  root.dataset.codeLanguage = language;
  tabsIn(document).forEach(mark);
  const top = anchor.getBoundingClientRect().top + scrollY - before;
  // A page that has become shorter might not scroll that far.
  root.style.setProperty("--height-for-tabs", `${Math.ceil(top + root.clientHeight)}px`);
  scrollTo({ top, behavior: "instant" });
}

/** @param {HTMLElement} tab */
function choose(tab) {
  const language = tab.dataset.language ?? "";
  show(language, tab);
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

/**
 * The arrows wrap round, and the tab that they reach is chosen at once.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} tab
 * @param {HTMLElement[]} tabs
 */
function moveByKey(event, tab, tabs) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const here = tabs.indexOf(tab);
  const place = { ArrowLeft: here - 1, ArrowRight: (here + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  const next = place !== undefined && tabs.at(place);
  if (!next) return;
  event.preventDefault();
  next.focus();
  choose(next);
}

/** Take up a choice that was made on another page while this one was open. */
function catchUp() {
  const landmarks = [...document.querySelectorAll("article :is(h1, h2, h3, p, .language-tabs)")];
  const firstInView = landmarks.find((element) => element.getBoundingClientRect().bottom > 0);
  try {
    show(localStorage.getItem(KEY) ?? "", firstInView ?? document.body);
  } catch {
    // With storage blocked, no other page has a say.
  }
}

addEventListener("storage", ({ key }) => key === KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());

/** @param {HTMLElement} set */
export function mount(set) {
  mounted += 1;
  for (const tab of tabsIn(set)) {
    const panel = partOf(set, `.language-panel[data-language="${tab.dataset.language}"]`);
    tab.id = `tab-${mounted}-${tab.dataset.language}`;
    panel.id = `${tab.id}-panel`;
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", tab.id);
    mark(tab);
    tab.addEventListener("click", () => choose(tab));
    tab.addEventListener("keydown", (event) => moveByKey(event, tab, tabsIn(set)));
  }
}

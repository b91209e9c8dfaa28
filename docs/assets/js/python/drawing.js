// A figure or table from the worker, where the reader's code also runs and could have tampered with it.
// So its markup is parsed inertly, and only what the library itself draws is copied to the page.

const TAGS = new Set("div svg g rect circle polyline text table thead tbody tr th td p".split(" "));
const ATTRIBUTES = new Set(
  `role aria-label tabindex viewBox width height x y rx cx cy r points scope style
   text-anchor font-family font-size font-weight data-cell data-moves data-position`.split(/\s+/),
);
const DECLARATION =
  /^(fill|stroke|stroke-width|stroke-dasharray|max-width|min-width|height|background|overflow-x):([\w .%#]+|var\(--sente-\w+,#\w+\))$/;

/**
 * @param {Node} node
 * @returns {(Node | string)[]}
 */
function copy(node) {
  if (!(node instanceof Element)) return node instanceof Text ? [node.data] : [];
  if (!TAGS.has(node.localName)) return [];
  const clean = document.createElementNS(node.namespaceURI, node.localName);
  for (const { name, value } of node.attributes) {
    const harmless = name !== "style" || value.split(";").every((declaration) => DECLARATION.test(declaration));
    if ((ATTRIBUTES.has(name) && harmless) || (name === "class" && value === "sente-figure")) {
      clean.setAttribute(name, value);
    }
  }
  for (const child of node.childNodes) clean.append(...copy(child));
  return [clean];
}

/** @param {string} markup */
export function drawing(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return [...template.content.childNodes].flatMap(copy);
}

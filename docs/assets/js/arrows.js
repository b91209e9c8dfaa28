// Arrow keys over things that are laid out in a plane: pieces, buttons, the cells of a table.

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Element} element */
function centre(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Where a key leads from `current`: the nearest item that way, or `current` at the edge. Nothing for other keys.
 * @template {Element} T
 * @param {KeyboardEvent} event
 * @param {T} current
 * @param {T[]} items
 * @returns {T | undefined}
 */
export function follow(event, current, items) {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (event.key === "Home") return items[0];
  if (event.key === "End") return items.at(-1);
  const direction = DIRECTIONS[event.key];
  if (!direction) return undefined;
  const [right, down] = direction;
  const from = centre(current);
  let nearest = { item: current, distance: Infinity };
  for (const item of items) {
    const { x, y } = centre(item);
    const ahead = (x - from.x) * right + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
    const distance = ahead + 4 * aside;
    if (ahead > 1 && distance < nearest.distance) nearest = { item, distance };
  }
  return nearest.item;
}

/**
 * Make the items in `container` one stop for the Tab key, with the arrow keys moving among them.
 * @param {HTMLElement} container
 * @param {string} selector
 */
export function rove(container, selector) {
  const items = () => /** @type {HTMLElement[]} */ ([...container.querySelectorAll(selector)]);
  container.addEventListener("focusin", ({ target }) => {
    if (!items().some((item) => item === target)) return;
    for (const item of items()) item.tabIndex = item === target ? 0 : -1;
  });
  container.addEventListener("keydown", (event) => {
    const current = items().find((item) => item === event.target);
    const next = current && follow(event, current, items());
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}

// The computer answers at once, so the second half of a double tap would land on the next position.

const INTERVAL_MS = 500;
const FINGER_PX = 24;

/**
 * Swallow the click that repeats one which made a move.
 * @param {HTMLElement} root
 * @param {() => number} turns How many moves have been made.
 */
export function ignoreDoubleTaps(root, turns) {
  /** @type {MouseEvent | undefined} */
  let moved;
  let isTouch = false;
  let before = 0;

  /** @param {MouseEvent} click A mouse counts its clicks in `detail`, but not every phone does. A key gives 0. */
  const repeats = (click) =>
    moved &&
    click.detail > (isTouch ? 0 : 1) &&
    click.timeStamp - moved.timeStamp < INTERVAL_MS &&
    Math.hypot(click.clientX - moved.clientX, click.clientY - moved.clientY) < FINGER_PX;

  root.addEventListener("pointerdown", (event) => {
    isTouch = event.pointerType !== "mouse";
  });
  root.addEventListener(
    "click",
    (click) => {
      before = turns();
      if (repeats(click)) click.stopPropagation();
    },
    { capture: true },
  );
  root.addEventListener("click", (click) => {
    moved = turns() > before ? click : undefined;
  });
  // A held Enter would likewise press each new move that takes the focus.
  root.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
}

import "./formulas.js";
import "./menus.js";
import "./place.js";
import "./reading.js";
import "./table-moves.js";
import "./theme.js";

// An element with data-widget="NAME" is brought to life by `mount` from NAME.js, so a page loads only what it uses.
for (const element of document.querySelectorAll("[data-widget]")) {
  import(`./${element.getAttribute("data-widget")}.js`).then((widget) => widget.mount(element));
}

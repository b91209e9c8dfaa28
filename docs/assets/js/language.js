/**
 * Pick the wording for the page's language.
 * @param {string} en
 * @param {string} ja
 */
export function tr(en, ja) {
  return document.documentElement.lang === "ja" ? ja : en;
}

/** @param {string | number} time */
export const dayOf = (time) => new Date(time).toLocaleDateString(tr("en-GB", "ja"), { dateStyle: "long" });

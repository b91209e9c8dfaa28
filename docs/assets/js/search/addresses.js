// Reads a problem's name out of its address on a judge, in any of the forms that the judge uses.

const ADDRESS = /(?:https?:\/\/|\b(?=(?:[a-z\d-]+\.)+[a-z]{2,}\/))([!-~]+)/;

/** @type {[RegExp, string][]} The first pattern that fits gives the name. */
const FORMS = [
  [/^[^/]*atcoder\.jp\/.*?(?:tasks\/|taskscreenname=|f\.task=)(\w+)/, "$1"],
  [/^[^/]*atcoder\.jp\/contests\/([\w-]+)(?:\/tasks)?\/?(?:[?#]|$)/, "atcoder $1"],
  [
    /^[^/]*codeforc[^/]*\/(?:contest|gym|problemset\/(?:problem|status))\/(\d+)\/(?:problem\/)?([a-z]\d?)\b/,
    "cf $1 $2",
  ],
  [/^[^/]*codeforc[^/]*\/contest\/(\d+)(?:\/problems)?\/?(?:[?#]|$)/, "cf $1"],
  [/^[^/]*cses\.fi\/\w+\/(?:task|view|submit|stats|hack|model)\/(\d+)/, "cses $1"],
  [/^[^/]*(?:poj\.org|pku\.edu\.cn)\/.*[?&](?:problem_)?id=(\d+)/, "poj $1"],
  [/^[^/]*(?:hdu\.edu\.cn|hdoj\.[a-z.]+)\/.*[?&]pid=(\d+)/, "hdu $1"],
  [/^[^/]*luogu\.[^/]*\/problem\w*\/(?:solution\/|show\/|show\?pid=)?(?:at_(\w+)|(cf\w+))/, "$1$2"],
  [/^[^/]*luogu\.[^/]*\/problem\w*\/(?:solution\/|show\/|show\?pid=)?(\w+)/, "luogu $1"],
  [/^[^/]*yukicoder\.me\/problems\/no\/(\d+)/, "yukicoder $1"],
  [/^[^/]*yosupo\.jp\/problem\/(\w+)/, "$1"],
  [/^[^/]*vjudge\.[^/]*\/problem\/([^-/]+)-(\w+)/, "$1 $2"],
];

/**
 * The address in a text, without what does not change the page that it leads to.
 * @param {string} text Folded.
 */
export const addressIn = (text) =>
  text
    .match(ADDRESS)?.[1]
    .replace(/^www\./, "")
    .replace(/#.*|[/)>.,]+$/, "");

/** @param {string} address */
export function nameAt(address) {
  for (const [form, name] of FORMS) {
    const [found] = address.match(form) ?? [];
    if (found) return found.replace(form, name);
  }
  return "";
}

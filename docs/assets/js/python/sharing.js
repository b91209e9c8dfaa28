// The ways to take the Lab's code elsewhere: as a link, or as a file for the terminal.

import { make, saveFile } from "../dom.js";
import { tr } from "../language.js";
import { button } from "./button.js";
import { linkTo } from "./link.js";

/** @param {() => import("./link.js").Work} work */
export function sharing(work) {
  const outcome = make("div", { role: "status" });

  /** @param {string} link */
  async function offer(link) {
    // A page that is not served over HTTPS has no clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const label = copied
      ? tr(
          "Copied. The link holds the rules and your program.",
          "コピーしました。ルールと解答プログラムが入ったリンクです。",
        )
      : tr(
          "Copy this link. It holds the rules and your program.",
          "ルールと解答プログラムが入ったリンクです。コピーしてください。",
        );
    const box = make("input", { className: "py-input", value: link, readOnly: true, onfocus: () => box.select() });
    outcome.replaceChildren(make("label", { className: "py-field" }, label, box));
  }

  const share = () =>
    linkTo(work()).then(offer, ({ message }) =>
      outcome.replaceChildren(make("p", { className: "py-notice" }, message)),
    );

  const download = () => saveFile("game.py", work().rules, "text/x-python");

  const buttons = [
    button(tr("Share a link", "リンクで共有"), share),
    button(tr("Download game.py", "game.py をダウンロード"), download),
  ];
  return {
    element: make("div", {}, make("div", { className: "py-controls py-aside" }, ...buttons), outcome),
    clear: () => outcome.replaceChildren(),
  };
}

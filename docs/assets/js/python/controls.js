// What every runnable thing has under it: buttons, Stop, progress and a place for the result.

import { make } from "../dom.js";
import { tr } from "../language.js";
import { button } from "./button.js";
import { ask, stop } from "./client.js";
import { display } from "./results.js";

/** @import { Job, Reply } from "./protocol.js" */

/** @param {Reply | null} reply */
function summary(reply) {
  if (!reply) return tr("Stopped.", "中止しました。");
  if (reply.report?.verdict === "?") return reply.report.title;
  if (reply.report) return `${reply.report.verdict}: ${reply.report.title}`;
  if (!reply.pieces?.length) return tr("Done, with no output.", "完了しました（出力なし）。");
  return reply.pieces.some(([kind]) => kind === "error") ? tr("Error.", "エラーです。") : tr("Done.", "完了しました。");
}

/**
 * @param {HTMLButtonElement[]} buttons
 * @param {Element} output where results go
 * @param {(code: string) => void} [adopt] Takes the code of a suggested rule that the reader picks.
 */
export function controls(buttons, output, adopt) {
  const stopButton = button(tr("Stop", "中止"), stop);
  const bar = make("progress", { hidden: true, ariaLabel: tr("Progress", "進行状況") });
  const status = make("span", { className: "py-status", role: "status" });
  let busy = false;

  /** @param {boolean} now */
  function setBusy(now) {
    busy = now;
    bar.hidden = !now;
    // Not `disabled`, which would take the focus away from the button that was just pressed.
    for (const each of buttons) each.ariaDisabled = String(now);
    stopButton.ariaDisabled = String(!now);
    stopButton.onclick = now ? stop : null;
    output.ariaBusy = String(now);
  }

  /**
   * @param {string} label
   * @param {number} [fraction]
   */
  function progress(label, fraction) {
    if (status.textContent !== label) status.textContent = label;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  }

  const show = display(output, adopt);
  let runs = 0;

  /** @param {Job} job */
  async function run(job) {
    if (busy) return null;
    setBusy(true);
    const mine = ++runs;
    const reply = await ask(job, progress, (interim) => {
      output.classList.add("py-interim");
      show(interim);
    });
    setBusy(false);
    output.classList.remove("py-interim");
    // `clear` has stopped it, and nothing is to be said.
    if (mine !== runs) return null;
    status.textContent = summary(reply);
    show(reply ?? {});
    return reply;
  }

  function clear() {
    runs++;
    if (busy) stop();
    status.textContent = "";
    show({});
  }

  setBusy(false);
  return { element: make("div", { className: "py-controls" }, ...buttons, stopButton, bar, status), run, clear };
}

import { h } from "./dom";
import type { Panel } from "./view";

/** What Python is doing or has found, its error, and its notes on the data. */
export function statusLine({ state }: Panel): HTMLElement {
  const message = h("span", { role: "status" });
  const progress = h("progress", { max: 1, ariaLabel: "Progress" });
  const error = h("p", { className: "sw-error", role: "alert" });
  const notes = h("p", "sw-notes");
  state.watch(["status", "progress", "error", "notes"], () => {
    const done = state.get<number | null>("progress");
    message.textContent = state.get("status");
    progress.hidden = done === null;
    if (done) progress.value = done;
    else progress.removeAttribute("value");
    error.textContent = state.get("error");
    notes.textContent = state.get<string[]>("notes").join(" ");
  });
  return h("div", "sw-status", h("p", "sw-message", message, progress), error, notes);
}

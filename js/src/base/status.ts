import { h } from "./dom";
import type { Panel } from "./view";

const GONE =
  "The kernel that made this is gone, so only the pictures still work. Run the cell again.";

/** The status for each value of a trait, so that it follows that trait without Python. */
interface Headlines {
  by: string;
  texts: Record<string, string>;
}

/**
 * What Python is doing or has found, its error, and its notes on the data. It is always two lines
 * tall, so that nothing moves when it changes; what does not fit unfolds over the pictures.
 */
export function statusLine({ state, signal }: Panel): HTMLElement {
  const message = h("b", { className: "sw-message", role: "status" });
  const progress = h("progress", { max: 1, ariaLabel: "Progress" });
  const error = h("b", { className: "sw-error", role: "alert" });
  const notes = h("span", "sw-notes");
  const text = h("p", {}, error, " ", message, " ", notes);
  const more = h("button", { ariaExpanded: "false", hidden: true }, "More");
  const el = h("div", "sw-status", h("div", {}, text, more), progress);
  const followed = new Set<string>();

  function offerMore() {
    const open = more.ariaExpanded === "true";
    more.textContent = open ? "Less" : "More";
    more.hidden = !open && text.scrollHeight <= text.clientHeight + 1;
  }

  function refresh() {
    const [done, headlines] = [
      state.get<number | null>("progress"),
      state.get<Headlines | null>("headlines"),
    ];
    if (headlines && !followed.has(headlines.by)) state.on([headlines.by], refresh);
    if (headlines) followed.add(headlines.by);
    const lookedUp = done === null && headlines?.texts[state.get<string>(headlines.by)];
    error.textContent = state.get("_gone") ? GONE : state.get("error");
    message.textContent = state.get("error") ? "" : lookedUp || state.get("status");
    notes.textContent = state.get<string[]>("notes").join(" ");
    progress.hidden = done === null || Boolean(state.get("_gone"));
    if (done) progress.value = done;
    else progress.removeAttribute("value");
    // Measuring now would lay the whole page out in the middle of a drag.
    clearTimeout(measuring);
    measuring = setTimeout(offerMore, 200);
  }

  let measuring = 0;
  more.onclick = () => {
    more.ariaExpanded = String(more.ariaExpanded !== "true");
    offerMore();
  };
  const resizes = new ResizeObserver(offerMore);
  resizes.observe(el);
  signal.addEventListener("abort", () => resizes.disconnect());
  state.watch(["status", "headlines", "progress", "error", "notes", "_gone"], refresh);
  return el;
}

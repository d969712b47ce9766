import { h } from "../../../base/dom";
import type { Panel } from "../../../base/view";

/** Shows the panel's finding, and says so when an exported page has moved on from it. */
export function showNote({ model, state, body, footer, offline }: Panel): void {
  const note = footer.appendChild(h("p", "sw-notes sw-finding"));
  const refresh = () => {
    const cut = model.get<number>("_cut");
    const stale = offline && cut > 0 && cut !== state.get("n_clusters");
    body.classList.toggle("sw-stale", stale);
    note.textContent = stale
      ? `This is for the cut at ${cut} clusters. Following the cut needs a running kernel.`
      : model.get("note");
  };
  model.watch(["note", "_cut"], refresh);
  state.on(["n_clusters"], refresh);
}

export const percent = (share: number) => `${Math.round(100 * share)}%`;

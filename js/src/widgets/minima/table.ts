import { h } from "../../base/dom";
import type { Panel } from "../../base/view";
import type { Ground, Minima } from "./data";

/** The minima as rows. The selected row and the ringed star on the map follow each other. */
export function minimaTable(panel: Panel): void {
  const { state } = panel;
  const scroller = h("div", { className: "sw-scroll sw-minima", tabIndex: 0, ariaLabel: "Minima" });
  panel.body.append(scroller);
  let rows: HTMLElement[] = [];

  function mark() {
    const chosen = state.get<number>("minimum");
    for (const [i, row] of rows.entries()) row.ariaSelected = String(i === chosen);
    const top = rows[chosen]?.offsetTop;
    if (top < scroller.scrollTop + 30 || top > scroller.scrollTop + scroller.clientHeight - 30) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }

  state.watch(["minima"], () => {
    const found = state.get<Minima | null>("minima");
    const columns = found?.columns ?? [];
    const names = ["#", ...state.get<string[]>("names"), "f", "Where"];
    const edge = state.get<Ground | null>("ground")?.borders.length ? "border" : "wall";
    rows = Array.from(found?.walls ?? [], (_, i) => {
      const cells = [
        `${i + 1}`,
        ...columns.map((texts) => texts[i]),
        found?.walls[i] ? edge : "inside",
      ];
      return h(
        "tr",
        { onclick: () => state.set({ minimum: i }) },
        ...cells.map((text) => h("td", {}, text)),
      );
    });
    const head = h("thead", {}, h("tr", {}, ...names.map((name) => h("th", {}, name))));
    scroller.replaceChildren(found ? h("table", {}, head, h("tbody", {}, ...rows)) : "");
    mark();
    panel.painted();
  });
  state.on(["minimum"], mark);
  scroller.onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !rows.length) return;
    event.preventDefault();
    state.set({
      minimum: Math.max(0, Math.min(rows.length - 1, state.get<number>("minimum") + by)),
    });
  };
}

import { h } from "../../base/dom";
import type { Panel } from "../../base/view";
import { formatNumber } from "../../renderers/format";
import type { Minima } from "./data";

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
    const [count, d] = found?.x.shape ?? [0, 0];
    const names = ["#", ...Array.from({ length: d }, (_, a) => `x${a + 1}`), "f", "Where"];
    // Rounding dust, such as 3e-10 for 0, is cleared against the largest entry of its column.
    const column = (values: number[]) => {
      const dust = 1e-7 * Math.max(...values.map(Math.abs));
      return values.map((value) => formatNumber(Math.abs(value) < dust ? 0 : value, d > 3 ? 4 : 6));
    };
    const columns = names
      .slice(1, -1)
      .map((_, a) =>
        column(
          Array.from(found?.values ?? [], (f, i) => (a < d ? Number(found?.x[i * d + a]) : f)),
        ),
      );
    rows = Array.from({ length: count }, (_, i) => {
      const cells = [
        `${i + 1}`,
        ...columns.map((texts) => texts[i]),
        found?.walls[i] ? "wall" : "inside",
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

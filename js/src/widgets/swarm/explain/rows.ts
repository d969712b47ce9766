import { h } from "../../../base/dom";
import { chip } from "../../../base/legend";
import type { Panel } from "../../../base/view";
import { clusterColour } from "../../../renderers/colours";
import { formatNumber } from "../../../renderers/format";
import { clusterName, LABEL_TRAITS, rowLabels } from "../clusters";
import { showNote } from "./notes";

interface Page {
  rows: Int32Array;
  first: number;
  total: number;
  size: number;
  /** Null where the rows are only counted. */
  index: string[] | null;
  /** `ranks` come with an exported page; NaN is a gap. */
  columns: { name: string; numeric: boolean; cells: string[]; ranks?: Float32Array }[];
}

/** An exported page has every row, and picks those to show as Python would. */
function pageOf(whole: Page, { state, model }: Panel): Page {
  const selection = state.get<Int32Array>("selection");
  const all = [...(selection.length ? selection : whole.rows)];
  const ranks = whole.columns.find(({ name }) => name === model.get("sort_by"))?.ranks;
  const sign = model.get("descending") ? -1 : 1;
  const key = (row: number) => sign * (ranks?.[row] ?? 0) || (ranks ? Number.MAX_VALUE : 0);
  all.sort((a, b) => key(a) - key(b));
  const { size } = whole;
  const first = Math.min(model.get("page"), Math.floor((all.length - 1) / size)) * size;
  const rows = all.slice(first, first + size);
  const pick = (cells: string[]) => rows.map((row) => cells[row]);
  const columns = whole.columns.map((column) => ({ ...column, cells: pick(column.cells) }));
  const index = whole.index && pick(whole.index);
  return { rows: Int32Array.from(rows), first, total: all.length, size, index, columns };
}

export function rows(panel: Panel): void {
  const { model, state, body } = panel;
  const table = h("table", "sw-rows");
  body.append(h("div", { className: "sw-scroll", tabIndex: 0 }, table));
  const [back, forward] = [h("button", {}, "Previous"), h("button", {}, "Next")];
  const count = h("span", { role: "status" });
  panel.toolbar.append(h("span", "sw-buttons", back, forward), count);
  if (panel.offline) panel.footer.append(h("p", "sw-notes", model.get<string>("note")));
  else showNote(panel);
  let page: Page | null = null;

  function heading({ name, numeric }: Page["columns"][number]): HTMLElement {
    const [sorted, descending] = [model.get("sort_by") === name, model.get("descending")];
    const onclick = () => model.set({ sort_by: name, descending: sorted && !descending, page: 0 });
    const ariaSort = sorted ? (descending ? "descending" : "ascending") : null;
    const button = h("button", { onclick, title: name }, name);
    return h("th", { ariaSort, className: numeric ? "sw-number" : "" }, button);
  }

  function line({ index, columns }: Page, row: number, i: number): HTMLElement {
    const label = rowLabels(state)?.[row];
    const cluster =
      label !== undefined &&
      chip({
        colour: clusterColour(state.get("palette"), label),
        label: clusterName(state, label),
      });
    return h(
      "tr",
      { onpointerenter: () => state.set({ hover: row }, 150) },
      h("th", {}, index?.[i] ?? String(row)),
      h("td", {}, cluster),
      ...columns.map(({ cells, numeric }) =>
        h("td", numeric ? "sw-number" : { title: cells[i] }, cells[i]),
      ),
    );
  }

  function draw() {
    const sent = model.get<Page | null>("_view");
    const shown = sent && panel.offline ? pageOf(sent, panel) : sent;
    page = shown;
    if (!shown) return;
    const { first, total, size, columns } = shown;
    const focused = table.querySelector<HTMLElement>("button:focus")?.title;
    table.replaceChildren(
      h(
        "thead",
        {},
        h("tr", {}, h("th", {}, "Row"), h("th", {}, "Cluster"), ...columns.map(heading)),
      ),
      h("tbody", {}, ...Array.from(shown.rows, (row, i) => line(shown, row, i))),
    );
    [...table.querySelectorAll("button")].find((button) => button.title === focused)?.focus();
    const kind = state.get<Int32Array>("selection").length ? "selected" : "rows; none is selected";
    const [from, to, all] = [first + 1, first + shown.rows.length, total].map((n) =>
      formatNumber(n),
    );
    count.textContent = `${from}–${to} of ${all} ${kind}`;
    [back.disabled, forward.disabled] = [first === 0, first + size >= total];
    back.onclick = () => model.set({ page: first / size - 1 });
    forward.onclick = () => model.set({ page: first / size + 1 });
    panel.painted();
  }

  table.onpointerleave = () => state.set({ hover: -1 }, 150);
  model.watch(panel.offline ? ["page", "sort_by", "descending"] : ["_view"], draw);
  state.on([...LABEL_TRAITS, ...(panel.offline ? ["selection"] : [])], () => {
    if (body.checkVisibility()) draw();
  });
  model.on(["active"], draw);
  state.on(["hover"], () => {
    table.querySelector(".sw-hovered")?.classList.remove("sw-hovered");
    table.tBodies[0]?.rows[page?.rows.indexOf(state.get("hover")) ?? -1]?.classList.add(
      "sw-hovered",
    );
  });
}

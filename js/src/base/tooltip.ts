import { formatNumber } from "../renderers/format";
import { h } from "./dom";
import type { Panel } from "./view";

/** Numbers, or indices into `texts`. */
interface Column {
  name: string;
  values: ArrayLike<number>;
  texts?: string[];
}

export interface Tooltips {
  names: Column | null;
  columns: Column[];
  more: number;
}

export interface Tip {
  heading: string;
  lines: [string, string][];
  note?: string;
}

export function cellText({ values, texts }: Column, row: number): string {
  return texts ? (texts[values[row]] ?? "missing") : formatNumber(values[row]);
}

/** A row of a `RowState`'s table, after any lines of the caller's. */
export function rowTip({ state }: Panel, row: number, ...first: [string, string][]): Tip {
  const { names, columns, more } = state.get<Tooltips>("tooltips");
  const cells = columns.map((column): [string, string] => [column.name, cellText(column, row)]);
  return {
    heading: names?.texts ? cellText(names, row) : `Row ${names ? names.values[row] : row}`,
    lines: [...first, ...cells],
    note: more > 0 ? `and ${formatNumber(more)} more columns` : undefined,
  };
}

/** Returns a function that shows a tip beside a point of `parent`, or hides it. */
export function tooltip(parent: HTMLElement) {
  const el = h("div", { className: "sw-tooltip", role: "tooltip", hidden: true });
  parent.append(el);
  return (tip: Tip | null, x = 0, y = 0) => {
    el.hidden = !tip;
    if (!tip) return;
    const lines = tip.lines.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]);
    el.replaceChildren(h("b", {}, tip.heading), h("dl", {}, ...lines), h("small", {}, tip.note));
    const left = x > parent.clientWidth / 2 ? x - el.offsetWidth - 14 : x + 14;
    el.style.left = `${Math.max(0, Math.min(left, parent.clientWidth - el.offsetWidth))}px`;
    el.style.top = `${Math.max(0, Math.min(y - 10, parent.clientHeight - el.offsetHeight))}px`;
  };
}

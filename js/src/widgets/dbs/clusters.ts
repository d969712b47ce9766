/** A `SwarmState`'s labels and point colours, looked up in the tables that Python made. */
import { formatNumber, h } from "../../base/dom";
import { chip, ramp } from "../../base/legend";
import { select } from "../../base/pointer";
import type { Store } from "../../base/store";
import { rowTip, type Tip } from "../../base/tooltip";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import { clusterColour, emphasize, type Palette, toRgba } from "../../renderers/colours";

interface Lookup {
  groups: Uint16Array;
  table: Shaped<Int16Array>;
}

interface Paint {
  title: string;
  codes: Uint8Array;
  colours: string[];
  names?: string[];
  ends?: [string, string];
}

/** The traits on which `rowLabels` and `rowColours` depend. */
export const LABEL_TRAITS = ["lookup", "n_clusters"];
export const COLOUR_TRAITS = [...LABEL_TRAITS, "paint", "selection"];

const UNCLUSTERED = "#6f8fb5";
const known = new WeakMap<Lookup, { k: number; labels: Int16Array }>();

/** Each row's cluster, or null until there is a tree. */
export function rowLabels(state: Store): Int16Array | null {
  const lookup = state.get<Lookup | null>("lookup");
  if (!lookup) return null;
  const [finest, size] = lookup.table.shape;
  const k = Math.min(state.get<number>("n_clusters"), finest);
  let cached = known.get(lookup);
  if (cached?.k !== k) {
    const cut = lookup.table.subarray((k - 1) * size);
    cached = { k, labels: new Int16Array(lookup.groups.length) };
    for (let i = 0; i < lookup.groups.length; i++) cached.labels[i] = cut[lookup.groups[i]];
    known.set(lookup, cached);
  }
  return cached.labels;
}

export function clusterName(state: Store, label: number): string {
  const given = state.get<Record<number, string>>("cluster_names")[label];
  return given ?? (label < 0 ? "Outliers" : `Cluster ${label}`);
}

/** RGBA for each of `count` rows; those outside a selection are faint. */
export function rowColours(state: Store, count: number): Uint8Array {
  const [paint, labels] = [state.get<Paint | null>("paint"), rowLabels(state)];
  const palette = state.get<Palette>("palette");
  let rgba: Uint8Array;
  if (paint?.codes.length === count) rgba = toRgba(paint.codes, (code) => paint.colours[code]);
  else if (labels?.length === count)
    rgba = toRgba(labels, (label) => clusterColour(palette, label));
  else rgba = toRgba(new Uint8Array(count), () => UNCLUSTERED);
  return emphasize(rgba, state.get<Int32Array>("selection"));
}

/** A row's tooltip, headed by its cluster. */
export function clusterTip(panel: Panel, row: number): Tip {
  const labels = rowLabels(panel.state);
  return labels
    ? rowTip(panel, row, [clusterName(panel.state, labels[row]), ""])
    : rowTip(panel, row);
}

/** The codes that occur, ascending but with -1 last, and how often. */
export function tally(codes: ArrayLike<number>): [number, number][] {
  const counts: number[] = [];
  for (let i = 0; i < codes.length; i++) counts[codes[i] + 1] = (counts[codes[i] + 1] ?? 0) + 1;
  const found = counts.flatMap((count, index): [number, number][] => [[index - 1, count]]);
  return found[0]?.[0] === -1 ? [...found.slice(1), found[0]] : found;
}

/** Explains the points' colours. A click on an entry selects its rows; Shift adds them. */
export function legend(panel: Panel): HTMLElement {
  const { state } = panel;
  const el = h("div", "sw-legend");
  type Describe = (code: number) => { colour: string; label: string };
  const chips = (codes: Int16Array | Uint8Array, describe: Describe) =>
    tally(codes).map(([code, count]) => {
      const click = (event: MouseEvent) => {
        const rows = [...codes.keys()].filter((row) => codes[row] === code);
        const current = state.get<Int32Array>("selection");
        const again = current.length === count && rows.every((row, i) => row === current[i]);
        select(panel, again ? [] : rows, event.shiftKey);
      };
      return chip({ ...describe(code), detail: formatNumber(count), click });
    });

  function entries(): HTMLElement[] {
    const [paint, labels] = [state.get<Paint | null>("paint"), rowLabels(state)];
    if (paint?.ends) return [ramp(paint.colours.slice(0, -1), ...paint.ends, paint.title)];
    if (paint) {
      const describe = (code: number) => ({
        colour: paint.colours[code],
        label: paint.names?.[code] ?? "",
      });
      return [h("b", {}, paint.title), ...chips(paint.codes, describe)];
    }
    const describe = (label: number) => ({
      colour: clusterColour(state.get("palette"), label),
      label: clusterName(state, label),
    });
    return labels ? chips(labels, describe) : [];
  }

  state.watch([...LABEL_TRAITS, "paint", "cluster_names"], () => el.replaceChildren(...entries()));
  return el;
}

/** A `SwarmState`'s labels and point colours, looked up in the tables that Python made. */
import { h } from "../../base/dom";
import { type Chip, ramp, showChips } from "../../base/legend";
import { select } from "../../base/pointer";
import type { Store } from "../../base/store";
import { rowTip, type Tip } from "../../base/tooltip";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import { clusterColour, emphasize, type Palette, toRgba } from "../../renderers/colours";
import { formatNumber } from "../../renderers/format";

export interface Lookup {
  groups: Uint16Array;
  /** These have a row for every cut. `sizes` is by label, with the outliers last. */
  table: Shaped<Int16Array>;
  sizes: Shaped<Int32Array>;
  names: Record<number, string>[];
  /** Rows placed by hand. */
  placed: number;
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

const cutOf = (state: Store, { names }: Lookup) =>
  Math.min(state.get<number>("n_clusters"), names.length);

/** The names that users gave and that show at this cut, by label. */
export function givenNames(state: Store): Record<number, string> {
  const lookup = state.get<Lookup | null>("lookup");
  return lookup?.names[cutOf(state, lookup) - 1] ?? {};
}

/** The label and size of each cluster that has rows, with the outliers last. */
export function clusterSizes(state: Store): [number, number][] {
  const lookup = state.get<Lookup | null>("lookup");
  if (!lookup) return [];
  const [k, width] = [cutOf(state, lookup), lookup.sizes.shape[1]];
  const sizes = [...lookup.sizes.subarray((k - 1) * width, k * width).entries()];
  return sizes.flatMap(([i, size]) => (size ? [[i === width - 1 ? -1 : i, size]] : []));
}

/** Looks up single rows' clusters in the cut into `k` branches. */
export function labelAt(state: Store, k: number): (row: number) => number {
  const lookup = state.get<Lookup | null>("lookup");
  if (!lookup) return () => 0;
  const cut = lookup.table.subarray((Math.min(k, lookup.names.length) - 1) * lookup.table.shape[1]);
  return (row) => cut[lookup.groups[row]];
}

/** Each row's cluster, or null until there is a tree. */
export function rowLabels(state: Store): Int16Array | null {
  const lookup = state.get<Lookup | null>("lookup");
  if (!lookup) return null;
  const k = cutOf(state, lookup);
  let cached = known.get(lookup);
  if (cached?.k !== k) {
    const label = labelAt(state, k);
    cached = { k, labels: new Int16Array(lookup.groups.length) };
    for (let i = 0; i < lookup.groups.length; i++) cached.labels[i] = label(i);
    known.set(lookup, cached);
  }
  return cached.labels;
}

export function clusterName(state: Store, label: number): string {
  const given = givenNames(state)[label];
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

/** A click on such an entry selects its rows; Shift adds them. */
function selecting(panel: Panel, codes: Int16Array | Uint8Array, code: number, size: number) {
  const click = (event: MouseEvent) => {
    const rows = [...codes.keys()].filter((row) => codes[row] === code);
    const current = panel.state.get<Int32Array>("selection");
    const again = current.length === size && rows.every((row, i) => row === current[i]);
    select(panel, again ? [] : rows, event.shiftKey);
  };
  return { detail: formatNumber(size), click };
}

/** Explains the points' colours and lists the clusters, even while those are not the colours. */
export function legend(panel: Panel): HTMLElement {
  const { state } = panel;
  const [key, values, clusters] = [h("span"), h("span", "sw-chips"), h("span", "sw-chips")];
  clusters.ariaLabel = "Clusters and their sizes";

  state.watch(["paint"], () => {
    const paint = state.get<Paint | null>("paint");
    if (paint?.ends)
      key.replaceChildren(ramp(paint.colours.slice(0, -1), ...paint.ends, paint.title));
    else key.replaceChildren(h("b", {}, paint?.title));
    key.hidden = !paint;
    const describe = ([code, size]: [number, number]): Chip => ({
      colour: paint?.colours[code] ?? "",
      label: paint?.names?.[code] ?? "",
      ...selecting(panel, (paint as Paint).codes, code, size),
    });
    showChips(values, paint?.names ? tally(paint.codes).map(describe) : []);
  });
  state.watch([...LABEL_TRAITS, "paint"], () => {
    const describe = ([label, size]: [number, number]): Chip => ({
      colour: state.get("paint") ? "none" : clusterColour(state.get("palette"), label),
      label: clusterName(state, label),
      ...selecting(panel, rowLabels(state) as Int16Array, label, size),
    });
    showChips(clusters, clusterSizes(state).map(describe));
  });
  return h("div", "sw-legend sw-clusters", key, values, clusters);
}

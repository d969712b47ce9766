import { h } from "../../base/dom";
import type { Chip } from "../../base/legend";
import { select } from "../../base/pointer";
import type { Panel } from "../../base/view";
import { clusterColour } from "../../renderers/colours";
import { formatNumber } from "../../renderers/format";

export const clusterName = (label: number) => (label < 0 ? "Noise" : `Cluster ${label}`);

/** A chip with its size for each of `clusters`; a click selects the cluster's rows. */
export function clusterChips(
  panel: Panel,
  labels: ArrayLike<number>,
  clusters: Iterable<number>,
): Chip[] {
  const members = new Map(Array.from(clusters, (label) => [label, [] as number[]]));
  for (let row = 0; row < labels.length; row++) members.get(labels[row])?.push(row);
  return [...members].map(([label, rows]) => ({
    colour: clusterColour(panel.state.get("palette"), label),
    label: clusterName(label),
    detail: formatNumber(rows.length),
    click: (event) => select(panel, rows, event.shiftKey),
  }));
}

/** Explains a marker of the picture. */
export const markerKey = (shape: string, label: string) =>
  h("span", "sw-chip", h("i", `sw-key sw-key-${shape}`), h("span", {}, label));

export const ascending = (labels: Iterable<number>) => [...new Set(labels)].sort((a, b) => a - b);

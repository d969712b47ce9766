/** The new rows that `predict(show=True)` puts on the map, as diamonds. */
import type { Panel } from "../../base/view";
import { clusterColour } from "../../renderers/colours";
import { drawMarker } from "../../renderers/markers";

interface Placed {
  labels: ArrayLike<number>;
  anchors: ArrayLike<number>;
  steps: ArrayLike<number>;
}

/** More than this many are thinned out evenly, or they would hide the map. */
const MOST_MARKED = 2000;

/** `pixels` says where a step, in cells down and across, from a fitted row ends on screen. */
export function drawNewRows(
  g: CanvasRenderingContext2D,
  { state, theme }: Panel,
  pixels: (row: number, down: number, across: number) => [number, number][],
): void {
  const placed = state.get<Placed | null>("placed");
  if (!placed) return;
  const { labels, anchors, steps } = placed;
  const scale = labels.length > 50 ? 0.5 : 0.75;
  for (let i = 0; i < labels.length; i += Math.ceil(labels.length / MOST_MARKED)) {
    const colour = clusterColour(state.get("palette"), labels[i]);
    for (const pixel of pixels(anchors[i], steps[2 * i], steps[2 * i + 1])) {
      drawMarker(g, "diamond", pixel, colour, theme(), scale);
    }
  }
}

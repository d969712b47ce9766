/** What the fuzzy dashboards' scatter plots share: axes, dots, lasso, tooltips and markers. */
import { extent } from "d3-array";
import { canvasPicture } from "../../base/picture";
import { pointAtRows } from "../../base/pointer";
import { rowTip } from "../../base/tooltip";
import type { Panel } from "../../base/view";
import { clipTo, drawAxes, type Frame, type Range } from "../../renderers/axes";
import { emphasize } from "../../renderers/colours";
import { drawPoints, drawRing, markerRadius } from "../../renderers/points";
import type { Surface } from "../../renderers/surface";

export type Point = [number, number];

export interface Points {
  xy: Float64Array;
  titles: [string, string];
  equal: boolean;
}

interface Scatter {
  points(): Points | null;
  colours(): Uint8Array;
  /** The first lines of a row's tooltip. */
  describe(row: number): [string, string][];
  overlay?(g: CanvasRenderingContext2D, frame: Frame): void;
}

/** The room that the axes take up. */
const AXES: Point = [54, 37];

function ranges({ xy, equal }: Points, room: Point): Range[] {
  const ends = [0, 1].map((side) => extent(xy.filter((_, i) => i % 2 === side)) as Range);
  const spans = ends.map(([low, high]) => 1.1 * (high - low));
  const unit = Math.max(spans[0] / room[0], spans[1] / room[1]);
  return ends.map(([low, high], side) => {
    const half = (equal ? unit * room[side] : spans[side]) / 2 || 1;
    return [(low + high) / 2 - half, (low + high) / 2 + half];
  });
}

export function rowScatter(panel: Panel, scatter: Scatter): Surface {
  const { state } = panel;
  let screen = new Float32Array();
  let laidOut: { points: Points; size: string; x: Range; y: Range } | undefined;

  const surface = canvasPicture(panel, (g, width, height) => {
    const points = scatter.points();
    if (!points) return;
    const size = `${width} ${height}`;
    const stale = laidOut?.points !== points || laidOut.size !== size;
    if (stale || !laidOut) {
      const [x, y] = ranges(points, [width - AXES[0], height - AXES[1]]);
      laidOut = { points, size, x, y };
    }
    const [xLabel, yLabel] = points.titles;
    const frame = drawAxes(g, width, height, { ...laidOut, xLabel, yLabel }, panel.theme());
    if (stale) screen = Float32Array.from(points.xy, (v, i) => (i % 2 ? frame.y(v) : frame.x(v)));
    const radius = Math.min(3.6, markerRadius(screen.length / 2, frame.width * frame.height));
    drawPoints(g, screen, emphasize(scatter.colours(), state.get("selection")), radius);
    clipTo(g, frame);
    scatter.overlay?.(g, frame);
    const hover = state.get<number>("hover");
    if (hover >= 0) drawRing(g, screen[2 * hover], screen[2 * hover + 1], 6, panel.theme());
  });
  state.on(["selection", "hover"], surface.invalidate);
  pointAtRows(panel, panel.body, {
    positions: () => screen,
    tip: (row) => rowTip(panel, row, ...scatter.describe(row)),
  });
  return surface;
}

export const mix = (from: number, to: number, part: number) => from + (to - from) * part;

export const percent = (byte: number) => `${Math.round(byte / 2.55)}%`;

/** The pixels that one centre of a (frames, centres, 2) path visits from frame `from` to `to`. */
export function trail(
  path: Float64Array & { shape: number[] },
  centre: number,
  [from, to]: Point,
  frame: Frame,
): Point[] {
  const at = (time: number): Point => {
    const [before, after] = [Math.floor(time), Math.ceil(time)].map(
      (index) => 2 * (index * path.shape[1] + centre),
    );
    const along = (side: number) => mix(path[before + side], path[after + side], time % 1);
    return [frame.x(along(0)), frame.y(along(1))];
  };
  return [...Array.from({ length: Math.ceil(to - from) }, (_, i) => at(from + i)), at(to)];
}

/** A line with a halo, so that it shows among the dots. */
export function drawTrail(
  g: CanvasRenderingContext2D,
  points: Point[],
  colour: string,
  halo: string,
  dash: number[] = [],
): void {
  g.lineJoin = "round";
  g.beginPath();
  for (const point of points) g.lineTo(...point);
  Object.assign(g, { strokeStyle: `${halo}bb`, lineWidth: 4 }).stroke();
  g.setLineDash(dash);
  Object.assign(g, { strokeStyle: colour, lineWidth: 1.6 }).stroke();
  g.setLineDash([]);
}

/** What every stage shows besides its scene: the constraints, and the surface's axes. */
import type { Store } from "../../base/store";
import type { Range } from "../../renderers/axes";
import { formatNumber } from "../../renderers/format";
import type { Terrain } from "../../renderers/terrain";
import { FONT, type Theme } from "../../renderers/theme";
import { COLOURS, type Ground } from "./data";
import type { Place } from "./scenes";

/** How far outside the surface its names and numbers stand, as a share of its side. */
const LABEL_GAP = 0.085;

/** The name and bounds of each variable on the map. */
export function shownAxes(state: Store, ground: Ground): { name: string; range: Range }[] {
  const limits = state.get<Float64Array>("limits");
  return ground.axes.map((axis) => ({
    name: state.get<[number, string][]>("variables")[axis]?.[1],
    range: [limits[2 * axis], limits[2 * axis + 1]],
  }));
}

export function drawBorders(g: CanvasRenderingContext2D, { borders }: Ground, place: Place): void {
  g.beginPath();
  for (const line of borders) {
    g.moveTo(...place(line[0], line[1]));
    for (let i = 2; i < line.length; i += 2) g.lineTo(...place(line[i], line[i + 1]));
    if (line.length === 2) g.lineTo(...place(line[0], 1));
  }
  Object.assign(g, { strokeStyle: COLOURS.border, lineWidth: 3, lineJoin: "round" });
  g.stroke();
}

/** Each axis is named along whichever of its two edges is nearer to the viewer. */
export function nameAxes(
  g: CanvasRenderingContext2D,
  terrain: Terrain,
  axes: { name: string; range: Range }[],
  theme: Theme,
): void {
  Object.assign(g, { textAlign: "center", textBaseline: "middle" });
  axes.forEach(({ name, range }, axis) => {
    const at = (along: number, out: number): [number, number] => {
      const [x, y] = axis ? terrain.project(out, along, 0) : terrain.project(along, out, 0);
      return [x, Math.min(y, terrain.element.clientHeight - 7)];
    };
    const out = at(0.5, 0)[1] >= at(0.5, 1)[1] - 1 ? -LABEL_GAP : 1 + LABEL_GAP;
    Object.assign(g, { font: `600 12.5px ${FONT}`, fillStyle: theme.ink });
    g.fillText(name, ...at(0.5, out));
    Object.assign(g, { font: `10.5px ${FONT}`, fillStyle: theme.muted });
    for (const end of [0, 1])
      g.fillText(formatNumber(range[end], 6), ...at(0.04 + 0.92 * end, out));
  });
}

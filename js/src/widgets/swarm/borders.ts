/** The lines between clusters on the landscape, and the one that a merge would remove. */
import type { Panel } from "../../base/view";
import type { Terrain } from "../../renderers/terrain";
import { POINTED_MERGE } from "../dendrogram";
import { labelAt } from "./clusters";

interface Borders {
  /** x, y and height of both ends of each step. */
  ends: Float32Array;
  /** A row from either side of each step. */
  rows: Int32Array;
}

/** The ground is light in both themes. */
const [LINE, HALO, POINTED] = ["rgb(35 42 58 / 0.7)", "#ffffff", "#d6146b"];

export function drawBorders(g: CanvasRenderingContext2D, panel: Panel, terrain: Terrain): void {
  const { model, state } = panel;
  const borders = model.get<Borders | null>("_borders");
  if (!borders) return;

  function parted(k: number) {
    const [label, { rows }] = [labelAt(state, k), borders as Borders];
    return (step: number) => label(rows[2 * step]) !== label(rows[2 * step + 1]);
  }

  function stroke(drawn: (step: number) => boolean, ...styles: [string, number][]) {
    const ends = (borders as Borders).ends.filter((_, i) => drawn((i / 6) | 0));
    const { screen, hidden } = terrain.trace(ends);
    g.beginPath();
    for (let i = 0; i < hidden.length; i += 2) {
      if (hidden[i] && hidden[i + 1]) continue;
      g.moveTo(screen[2 * i], screen[2 * i + 1]);
      g.lineTo(screen[2 * i + 2], screen[2 * i + 3]);
    }
    for (const [strokeStyle, lineWidth] of styles) {
      Object.assign(g, { strokeStyle, lineWidth, lineCap: "round" }).stroke();
    }
  }

  if (model.get("borders")) stroke(parted(state.get("n_clusters")), [LINE, 1.3]);
  const merge = state.get<number | undefined>(POINTED_MERGE);
  if (!merge) return;
  const [before, after] = [parted(merge + 1), parted(merge)];
  stroke((step) => before(step) && !after(step), [HALO, 6], [POINTED, 3]);
}

/** Payoff, moves and trustworthiness by sweep, for the swarms on screen and for other seeds. */
import { h } from "../../base/dom";
import { chip } from "../../base/legend";
import { canvasPicture } from "../../base/picture";
import type { Panel } from "../../base/view";
import { drawAxes, type Range } from "../../renderers/axes";
import type { Curves, Swarm } from "./motion";

const RIVAL = "#D55E00";
const SHORTEST_AXIS = 40;
const RANGES: Record<string, Range> = {
  payoff: [-0.05, 1],
  moves: [0, 1],
  trustworthiness: [0.45, 1.01],
};

export function labCurves(panel: Panel): void {
  const { model, state } = panel;
  const titles = Object.entries(model.get<Record<string, string>>("_titles"));
  const key = panel.footer.appendChild(h("div", "sw-legend"));

  const surface = canvasPicture(panel, (g, width, height) => {
    const [theme, spread] = [panel.theme(), state.get<Curves[]>("spread")];
    const swarms = state.get<Swarm[]>("swarms").map(({ curves }, i) => ({
      curves,
      colour: i ? RIVAL : theme.accent,
      label: i ? "beside it" : "this swarm",
    }));
    const others = spread.map((curves) => ({ curves, colour: theme.muted, label: "" }));
    const last = Math.max(
      SHORTEST_AXIS,
      ...[...swarms, ...others].map(({ curves }) => curves.sweep.at(-1) ?? 0),
    );
    for (const [name, title] of titles) {
      const axes = {
        x: [0, 1.02 * last] as Range,
        y: RANGES[name],
        xLabel: `${title}, by sweep`,
        yLabel: "",
      };
      const frame = drawAxes(g, width / titles.length, height, axes, theme);
      for (const { curves, colour, label } of [...others, ...swarms.toReversed()]) {
        g.beginPath();
        curves.sweep.forEach((sweep, i) => {
          g.lineTo(frame.x(sweep), frame.y(Math.max(curves[name][i], axes.y[0])));
        });
        Object.assign(g, {
          strokeStyle: colour,
          lineWidth: label ? 2 : 1,
          globalAlpha: label ? 1 : 0.5,
        });
        g.stroke();
      }
      g.globalAlpha = 1;
      g.translate(width / titles.length, 0);
    }
    const ends = spread.map((curves) => (curves.trustworthiness.at(-1) ?? 0).toFixed(3)).sort();
    const label = `${spread.length} seeds end at trustworthiness ${ends[0]} to ${ends.at(-1)}`;
    const entries = [...swarms, ...(spread.length ? [{ colour: theme.muted, label }] : [])];
    const text = entries.map((entry) => entry.label + entry.colour).join();
    if (key.dataset.shown !== text) key.replaceChildren(...entries.map(chip));
    key.dataset.shown = text;
  });
  state.on(["swarms", "spread"], surface.invalidate);
}

/** Line charts beside the map, which follow its playback. */
import { h } from "../../base/dom";
import { chip } from "../../base/legend";
import { canvasPicture } from "../../base/picture";
import type { Panel } from "../../base/view";
import { drawAxes } from "../../renderers/axes";
import { formatNumber } from "../../renderers/format";
import { drawRing } from "../../renderers/points";
import { COLOURS, type Film, type Growth, type Minima, type Replay } from "./data";
import { callsAt } from "./scenes";

type Point = [number, number];

interface Chart {
  xLabel: string;
  yLabel: string;
  /** The first line is drawn boldly up to `now`. */
  lines: { label: string; colour: string; points: Point[] }[];
  now: Point;
  readout: string;
}

function lineChart(panel: Panel, traits: string[], describe: () => Chart | null): void {
  const [readout, key] = [h("b", "sw-readout"), h("span")];
  panel.footer.append(readout, key);
  const surface = canvasPicture(panel, (g, width, height) => {
    const chart = describe();
    readout.textContent = chart?.readout ?? "";
    key.replaceChildren(...(chart && chart.lines.length > 1 ? chart.lines.map(chip) : []));
    if (!chart) return;
    const all = chart.lines.flatMap(({ points }) => points);
    const top = (axis: number) => 1.04 * (all.reduce((most, p) => Math.max(most, p[axis]), 0) || 1);
    const [x, y]: Point[] = [0, 1].map((axis) => [-0.025 * top(axis), top(axis)]);
    const frame = drawAxes(g, width, height, { ...chart, x, y }, panel.theme());
    const trace = (
      points: Point[],
      strokeStyle: string,
      globalAlpha: number,
      lineWidth: number,
    ) => {
      g.beginPath();
      for (const [across, up] of points) g.lineTo(frame.x(across), frame.y(up));
      Object.assign(g, { strokeStyle, globalAlpha, lineWidth, lineJoin: "round" });
      g.stroke();
    };
    for (const { points, colour } of chart.lines) trace(points, colour, 0.4, 1.5);
    const [{ points, colour }] = chart.lines;
    trace([...points.filter(([across]) => across <= chart.now[0]), chart.now], colour, 1, 2.5);
    drawRing(g, frame.x(chart.now[0]), frame.y(chart.now[1]), 4, panel.theme());
  });
  panel.state.on(["frame", "stage", ...traits], surface.invalidate);
}

export function swarmChart(panel: Panel): void {
  const { state } = panel;
  lineChart(panel, ["swarm", "modified", "standard"], () => {
    const names = ["modified", "standard"] as const;
    const ordered = state.get("swarm") === "standard" ? [...names].reverse() : names;
    if (!state.get(ordered[0])) return null;
    const lines = ordered
      .filter((name) => state.get(name))
      .map((name) => ({
        label: name,
        colour: COLOURS[name],
        points: Array.from(state.get<Film>(name).occupied, (cells, step): Point => [step, cells]),
      }));
    const { points } = lines[0];
    const now = points[Math.min(state.get<number>("frame"), points.length - 1)];
    const readout = `Step ${now[0]}: ${now[1]} occupied cell${now[1] > 1 ? "s" : ""}`;
    return { xLabel: "Step", yLabel: "Occupied cells", lines, now, readout };
  });
}

export function growthChart(panel: Panel): void {
  const { state } = panel;
  lineChart(panel, ["growth"], () => {
    const errors = state.get<Growth | null>("growth")?.errors;
    if (!errors) return null;
    const points = Array.from(errors, (error, i): Point => [i + 1, Math.max(error, 0)]);
    const now = points[Math.min(state.get<number>("frame"), points.length - 1)];
    const medoids = state.get("clustering") === "kmedoids";
    return {
      xLabel: "Centres",
      yLabel: medoids ? "Affinity still missing" : "Sum of squared distances",
      lines: [{ label: "error", colour: COLOURS.modified, points }],
      now,
      readout: `${now[0]} of ${points.length} centres: error ${formatNumber(now[1], 3)}`,
    };
  });
}

export function replayChart(panel: Panel): void {
  const { state } = panel;
  lineChart(panel, ["replay", "minima"], () => {
    const replay = state.get<Replay | null>("replay");
    if (!replay) return null;
    const found = replay.minima.found_at.slice().sort();
    const stairs = [...found].flatMap((calls, i): Point[] => [
      [calls, i],
      [calls, i + 1],
    ]);
    const points: Point[] = [[0, 0], ...stairs, [replay.minima.calls, found.length]];
    const calls = callsAt(replay, state.get("frame"));
    const count = found.filter((at) => at <= calls).length;
    const swarm = state.get<Minima | null>("minima");
    const contrast = swarm ? ` (the swarm took ${swarm.calls.toLocaleString("en-US")})` : "";
    return {
      xLabel: "Calls of the function",
      yLabel: "Minima verified",
      lines: [{ label: "minima", colour: COLOURS.modified, points }],
      now: [calls, count],
      readout: `${count} minima after ${calls.toLocaleString("en-US")} calls${contrast}`,
    };
  });
}

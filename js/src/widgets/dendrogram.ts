/** The cut is moved and recoloured here, from Python's tables, so it needs no round trip. */
import { labelled } from "../base/controls";
import { h } from "../base/dom";
import type { Panel } from "../base/view";
import type { Shaped } from "../base/wire";
import { clusterColour, type Palette } from "../renderers/colours";
import type { Figure, Patch } from "../renderers/figure";
import { formatNumber } from "../renderers/format";
import { showFigure } from "./bokeh";

interface Cuts {
  /** A cut between `levels[k]` and `levels[k - 1]` gives k clusters. */
  levels: Float64Array;
  /** For each k: how many clusters there are, hand edits included. */
  counts: number[];
  /** For each k, every branch's cluster; -1 for outliers and `ABOVE_CUT`. */
  clusters: Shaped<Int16Array>;
  branches: Record<string, Float64Array>;
  /** Heights are drawn as height ** power. */
  power: number;
  /** The rest of the figure: ranges, ticks and gaps. */
  properties: Patch;
  tick_labels: Record<string, [number, string][]>;
}

const ABOVE_CUT = -2;
/** The room for one leaf's upright label, in pixels. */
const LABEL_WIDTH = 10;
/** A narrower panel leaves out the plot of gaps. */
const WIDTH_FOR_GAPS = 420;
const AXIS_WIDTH = 60;
const GAPS_WIDTH = 135;

export function dendrogram(panel: Panel): void {
  const { model, state, body } = panel;
  const count = h("input", { type: "range", min: "1", ariaLabel: "Clusters" });
  const level = h("input", { type: "range", max: "1", step: "0.002", ariaLabel: "Cut level" });
  const [countText, levelText] = [h("output"), h("output")];
  const countTrait = model.get<string>("_count");
  panel.toolbar.append(labelled("Clusters", count, countText), labelled("Level", level, levelText));
  let figure: Figure | undefined;
  let coloured: unknown[] = [];
  let width = WIDTH_FOR_GAPS;

  function cutAt(drawnHeight: number) {
    const cuts = model.get<Cuts | null>("_cuts");
    if (!cuts) return;
    const [top, floor] = [cuts.levels[0], cuts.levels[cuts.levels.length - 1]];
    const height = Math.max(floor, Math.min(Math.max(0, drawnHeight) ** (1 / cuts.power), top));
    const k = cuts.levels.slice(1, -1).filter((merge) => merge > height).length + 1;
    state.set({ [countTrait]: k, cut_height: height });
  }

  function refresh() {
    const cuts = model.get<Cuts | null>("_cuts");
    count.disabled = level.disabled = !cuts;
    body.style.visibility = cuts ? "" : "hidden";
    if (!cuts) return;
    const { levels, counts, clusters, branches, power } = cuts;
    const [finest, size] = clusters.shape;
    const k = Math.min(state.get<number>(countTrait), finest);
    const asked = state.get<number>("cut_height");
    // Until Python has answered a change of k, the level is still that of the old cut.
    const fits = asked <= levels[k - 1] && asked >= levels[k];
    const height = fits ? asked : (levels[k] + levels[k - 1]) / 2;
    count.max = String(finest);
    const shown = counts[k - 1];
    count.value = String(k);
    countText.textContent = shown === k ? `${k}` : `${k}→${shown}`;
    const label = `${shown} cluster${shown === 1 ? "" : "s"}${shown === k ? "" : ` from ${k} branches`}`;
    level.value = String((height / levels[0]) ** power);
    levelText.textContent = formatNumber(height, 3);
    figure?.patch({
      cut: { location: height ** power },
      cut_heights: { location: height ** power },
      cut_label: { y: height ** power, text: `${label}  ↕` },
    });

    const inputs = [cuts, k, width, figure, panel.theme()];
    if (inputs.every((input, i) => input === coloured[i])) return;
    if (cuts !== coloured[0] || width !== coloured[2] || figure !== coloured[3]) {
      for (const [axis, labels] of Object.entries(cuts.tick_labels)) {
        figure?.patch({ [axis]: { major_label_overrides: new Map(labels) } });
      }
      const withGaps = width >= WIDTH_FOR_GAPS;
      const room = width - AXIS_WIDTH - (withGaps ? GAPS_WIDTH : 0);
      const every = Math.ceil((LABEL_WIDTH * finest) / Math.max(room, 1));
      const ticks = (cuts.properties.leaf_ticks.ticks as number[]).filter((i) => i % every === 0);
      figure?.patch({ ...cuts.properties, leaf_ticks: { ticks }, gap_plot: { visible: withGaps } });
    }
    coloured = inputs;
    const colour = Array.from(clusters.subarray((k - 1) * size, k * size), (cluster) =>
      cluster === ABOVE_CUT
        ? panel.theme().muted
        : clusterColour(state.get<Palette>("palette"), cluster),
    );
    figure?.patch({ branches: { data: { ...branches, colour } } });
  }

  count.oninput = () => state.set({ [countTrait]: count.valueAsNumber });
  level.oninput = () => {
    const { levels, power } = model.get<Cuts>("_cuts");
    cutAt(level.valueAsNumber * levels[0] ** power);
  };
  body.style.cursor = "ns-resize";
  body.style.touchAction = "none";
  const drag = (event: PointerEvent) => {
    if (figure && body.hasPointerCapture(event.pointerId)) cutAt(figure.locate("tree", event).y);
  };
  body.addEventListener("pointermove", drag);
  body.addEventListener("pointerdown", (event) => {
    if (event.button === 0) body.setPointerCapture(event.pointerId);
    drag(event);
  });

  showFigure(panel, (shown) => {
    figure = shown;
    refresh();
  });
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width || width;
    refresh();
  });
  resizes.observe(body);
  panel.signal.addEventListener("abort", () => resizes.disconnect());
  model.onAfterPaint(["_cuts"], refresh);
  panel.onTheme(refresh);
  state.watch([countTrait, "cut_height"], refresh);
}

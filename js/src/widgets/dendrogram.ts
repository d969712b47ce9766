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
  /** The left end, right end and drawn height of each merge's bar, from the top down. */
  merges: Float64Array;
  /** The best counts with their scores. */
  choices: [number, number][];
  /** Heights are drawn as height ** power. */
  power: number;
  /** The rest of the figure: ranges, ticks and gaps. */
  properties: Patch;
  tick_labels: Record<string, [number, string][]>;
}

/** Kept on the state in the browser alone: how many branches the merge under the pointer leaves. */
export const POINTED_MERGE = "_pointed_merge";
/** A bar is pointed at from this many pixels away. */
const POINTING_REACH = 7;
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
  const best = h("span", { className: "sw-buttons", role: "group", ariaLabel: "Best counts" });
  const choices = h("span", "sw-control", h("span", {}, "Best"), best);
  choices.title = "The best numbers of clusters, each with its score";
  panel.toolbar.append(choices);
  let figure: Figure | undefined;
  let coloured: unknown[] = [];
  let width = WIDTH_FOR_GAPS;

  /** The user's own cut shows at once. News from Python waits for the main picture. */
  function cut(values: Record<string, number>) {
    state.set(values);
    refresh();
  }

  function cutAt(drawnHeight: number) {
    const cuts = model.get<Cuts | null>("_cuts");
    if (!cuts) return;
    const [top, floor] = [cuts.levels[0], cuts.levels[cuts.levels.length - 1]];
    const height = Math.max(floor, Math.min(Math.max(0, drawnHeight) ** (1 / cuts.power), top));
    const k = cuts.levels.slice(1, -1).filter((merge) => merge > height).length + 1;
    cut({ [countTrait]: k, cut_height: height });
  }

  function showChoices() {
    const offered = model.get<Cuts | null>("_cuts")?.choices ?? [];
    choices.hidden = !offered.length;
    const buttons = offered.map(([k, score]) => {
      const onclick = () => cut({ [countTrait]: k });
      const text = [h("b", {}, `${k} `), h("small", {}, score.toFixed(2).replace("-", "−"))];
      return h("button", { onclick, value: `${k}`, ariaLabel: `Cut into ${k}` }, ...text);
    });
    best.replaceChildren(...buttons);
  }

  /** The merge whose bar is nearest to the pointer, counted from the top; 0 if none is near. */
  function mergeAt(event: PointerEvent): number {
    const merges = model.get<Cuts | null>("_cuts")?.merges;
    if (!figure || !merges) return 0;
    const { x, y, perPixel } = figure.locate("tree", event);
    let [found, least] = [0, POINTING_REACH];
    for (let i = 0; i < merges.length; i += 3) {
      const beside = Math.max(merges[i] - x, x - merges[i + 1], 0) / perPixel[0];
      const distance = Math.hypot(beside, (merges[i + 2] - y) / perPixel[1]);
      if (distance < least) [found, least] = [i / 3 + 1, distance];
    }
    return found;
  }

  function pointAt(merge: number) {
    if (merge === (state.get(POINTED_MERGE) ?? 0)) return;
    state.setHere({ [POINTED_MERGE]: merge });
    const [x0, x1, y] = [0, 1, 2].map((i) =>
      merge ? [model.get<Cuts>("_cuts").merges[3 * (merge - 1) + i]] : [],
    );
    figure?.patch({ pointed: { data: { x0, x1, y0: y, y1: y } } });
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
    for (const el of best.querySelectorAll("button")) el.ariaPressed = String(+el.value === k);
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

  count.oninput = () => cut({ [countTrait]: count.valueAsNumber });
  level.oninput = () => {
    const { levels, power } = model.get<Cuts>("_cuts");
    cutAt(level.valueAsNumber * levels[0] ** power);
  };
  body.style.cursor = "ns-resize";
  body.style.touchAction = "none";
  const drag = (event: PointerEvent) => {
    if (figure && body.hasPointerCapture(event.pointerId)) cutAt(figure.locate("tree", event).y);
    pointAt(event.buttons ? 0 : mergeAt(event));
  };
  body.addEventListener("pointerleave", () => pointAt(0));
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
  showChoices();
  model.onAfterPaint(["_cuts"], () => {
    pointAt(0);
    showChoices();
    refresh();
  });
  panel.onTheme(refresh);
  state.onAfterPaint([countTrait, "cut_height"], refresh);
  refresh();
}

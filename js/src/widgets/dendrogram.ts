/** The cut is moved and recoloured here, from Python's tables, so it needs no round trip. */
import { labelled } from "../base/controls";
import { formatNumber, h } from "../base/dom";
import type { Panel } from "../base/view";
import type { Shaped } from "../base/wire";
import { clusterColour, type Palette } from "../renderers/colours";
import type { Figure, Patch } from "../renderers/figure";
import { showFigure } from "./bokeh";

interface Cuts {
  /** A cut between `levels[k]` and `levels[k - 1]` gives k clusters. */
  levels: Float64Array;
  /** For each k, every branch's cluster, or -1 above the cut. */
  clusters: Shaped<Int16Array>;
  branches: Record<string, Float64Array>;
  /** Heights are drawn as height ** power. */
  power: number;
  /** The rest of the figure: ranges, ticks and gaps. */
  properties: Patch;
  tick_labels: Record<string, [number, string][]>;
}

export function dendrogram(panel: Panel): void {
  const { model, state, body } = panel;
  const count = h("input", { type: "range", min: "1", ariaLabel: "Clusters" });
  const level = h("input", { type: "range", max: "1", step: "0.002", ariaLabel: "Cut level" });
  const [countText, levelText] = [h("output"), h("output")];
  panel.toolbar.append(
    labelled("Clusters", count, countText),
    labelled("Cut level", level, levelText),
  );
  let figure: Figure | undefined;
  let coloured: unknown[] = [];

  function cutAt(drawnHeight: number) {
    const cuts = model.get<Cuts | null>("_cuts");
    if (!cuts) return;
    const height = Math.min(Math.max(0, drawnHeight) ** (1 / cuts.power), cuts.levels[0]);
    const k = cuts.levels.slice(1, -1).filter((merge) => merge > height).length + 1;
    state.set({ n_clusters: k, cut_height: height });
  }

  function refresh() {
    const cuts = model.get<Cuts | null>("_cuts");
    count.disabled = level.disabled = !cuts;
    if (!cuts) {
      figure = undefined;
      return;
    }
    const { levels, clusters, branches, power } = cuts;
    const [finest, size] = clusters.shape;
    const k = Math.min(state.get<number>("n_clusters"), finest);
    const asked = state.get<number>("cut_height");
    // Until Python has answered a change of k, the level is still that of the old cut.
    const fits = asked <= levels[k - 1] && (asked >= levels[k] || k === finest);
    const height = fits ? asked : (levels[k] + levels[k - 1]) / 2;
    count.max = String(finest);
    count.value = countText.textContent = String(k);
    level.value = String((height / levels[0]) ** power);
    levelText.textContent = formatNumber(height, 3);
    figure?.patch({
      cut: { location: height ** power },
      cut_heights: { location: height ** power },
      cut_label: { y: height ** power, text: `${k} cluster${k === 1 ? "" : "s"}  ↕` },
    });

    const numbers = state.get<Int16Array | null>("cluster_numbers");
    const inputs = [cuts, k, numbers, figure, panel.theme()];
    if (inputs.every((input, i) => input === coloured[i])) return;
    if (cuts !== coloured[0] || figure !== coloured[3]) {
      for (const [axis, labels] of Object.entries(cuts.tick_labels)) {
        figure?.patch({ [axis]: { major_label_overrides: new Map(labels) } });
      }
      figure?.patch(cuts.properties);
    }
    coloured = inputs;
    const colour = Array.from(clusters.subarray((k - 1) * size, k * size), (cluster) =>
      cluster < 0
        ? panel.theme().muted
        : clusterColour(state.get<Palette>("palette"), numbers?.[cluster] ?? cluster),
    );
    figure?.patch({ branches: { data: { ...branches, colour } } });
  }

  count.oninput = () => state.set({ n_clusters: count.valueAsNumber });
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
  model.on(["_cuts"], refresh);
  panel.onTheme(refresh);
  state.watch(["n_clusters", "cut_height", "cluster_numbers"], refresh);
}

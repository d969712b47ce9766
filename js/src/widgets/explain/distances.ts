/** The heatmap and the silhouettes: bokeh figures with the rows in cluster order, top to bottom. */
import { bisectCenter } from "d3-array";
import { formatNumber, h } from "../../base/dom";
import { ramp } from "../../base/legend";
import { select } from "../../base/pointer";
import { rowTip, type Tip, tooltip } from "../../base/tooltip";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import type { Figure } from "../../renderers/figure";
import { showFigure } from "../bokeh";
import { clusterName, rowLabels } from "../dbs/clusters";
import { showNote } from "./notes";

interface Ordered {
  rows: Int32Array;
  /** Where each of `rows` is drawn, from 0 at the top to 1. */
  middles: Float64Array;
  clusters: { label: Int32Array; start: Float64Array; end: Float64Array; mean?: number[] };
}

const NAME_HEIGHT = 12;
const NAME_SHARE = 0.26;
const LETTER_WIDTH = 6;

function clusterAt({ clusters, middles }: Ordered, index: number): number {
  return clusters.label[clusters.end.findIndex((end) => middles[index] < end)];
}

/** The clusters' names, shortened to fit, and without those that would overlap. */
function fittingNames({ state, body }: Panel, { clusters }: Ordered) {
  const names = { y: [] as number[], text: [] as string[] };
  const gap = NAME_HEIGHT / Math.max(1, body.clientHeight - 40);
  const largestFirst = [...clusters.label.keys()].sort(
    (a, b) => clusters.end[b] - clusters.start[b] - (clusters.end[a] - clusters.start[a]),
  );
  for (const i of largestFirst) {
    const y = Math.min(Math.max((clusters.start[i] + clusters.end[i]) / 2, gap / 2), 1 - gap / 2);
    if (names.y.some((other) => Math.abs(other - y) < gap)) continue;
    const score = clusters.mean ? `  ${clusters.mean[i].toFixed(2)}` : "";
    const room = Math.floor((body.clientWidth * NAME_SHARE) / LETTER_WIDTH) - score.length / 2;
    const name = clusterName(state, clusters.label[i]);
    names.y.push(y);
    names.text.push((name.length > room ? `${name.slice(0, room - 1)}…` : name) + score);
  }
  return names;
}

/** Links the figure to the shared hover and selection. A click takes a cluster, a drag a band. */
function orderedRows<View extends Ordered>(
  panel: Panel,
  describe: (view: View, index: number, x: number) => Tip,
  draw?: (view: View, figure: Figure) => void,
): void {
  const { model, state, body } = panel;
  const current = () => model.get<View | null>("_view");
  let figure: Figure | undefined;
  let pressed: number | null = null;

  function mark() {
    const view = current();
    if (!view) return;
    const selected = new Set(state.get<Int32Array>("selection"));
    const y = view.middles.filter((_, i) => selected.has(view.rows[i]));
    figure?.patch({ marks: { data: { y } }, names: { data: fittingNames(panel, view) } });
  }

  function markHover() {
    const view = current();
    const location = view?.middles[view.rows.indexOf(state.get("hover"))];
    if (location === undefined && !figure?.model("hover").visible) return;
    figure?.patch({ hover: { visible: location !== undefined, location: location ?? 0 } });
  }

  function redraw() {
    const view = current();
    body.classList.toggle("sw-blank", !view);
    if (view && figure) draw?.(view, figure);
    mark();
  }

  showFigure(panel, (shown) => {
    figure = shown;
    redraw();
  });
  showNote(panel);
  const showTip = tooltip(body);
  const hover = (row: number) => row !== state.get("hover") && state.set({ hover: row }, 150);
  body.tabIndex = 0;
  body.classList.add("sw-ordered");
  body.onpointerdown = (event) => {
    if (event.button !== 0 || !figure) return;
    pressed = figure.locate("plot", event).y;
    body.setPointerCapture(event.pointerId);
  };
  body.onpointermove = (event) => {
    const [view, at] = [current(), figure?.locate("plot", event)];
    if (!view || !at) return;
    if (pressed !== null) figure?.patch({ brush: { visible: true, top: pressed, bottom: at.y } });
    const index = at.inside && pressed === null ? bisectCenter(view.middles, at.y) : -1;
    const box = body.getBoundingClientRect();
    hover(view.rows[index] ?? -1);
    showTip(
      index < 0 ? null : describe(view, index, at.x),
      event.clientX - box.x,
      event.clientY - box.y,
    );
  };
  body.onpointerup = (event) => {
    const [view, at, from] = [current(), figure?.locate("plot", event), pressed];
    if (!view || !at || from === null) return;
    if (Math.abs(at.y - from) * body.clientHeight > 4) {
      const between = (_: number, i: number) =>
        (view.middles[i] - from) * (view.middles[i] - at.y) <= 0;
      return select(panel, view.rows.filter(between), event.shiftKey);
    }
    const labels = rowLabels(state) ?? new Int16Array();
    const cluster = labels[view.rows[bisectCenter(view.middles, at.y)]];
    select(
      panel,
      [...labels.keys()].filter((row) => at.inside && labels[row] === cluster),
      event.shiftKey,
    );
  };
  body.onlostpointercapture = () => {
    pressed = null;
    figure?.patch({ brush: { visible: false } });
  };
  body.onpointerleave = () => {
    hover(-1);
    showTip(null);
  };
  body.onkeydown = (event) => {
    if (event.key === "Escape") select(panel, []);
  };
  const resizes = new ResizeObserver(mark);
  resizes.observe(body);
  panel.signal.addEventListener("abort", () => resizes.disconnect());
  model.watch(["_view"], redraw);
  state.on(["selection", "cluster_names"], mark);
  state.on(["hover"], markHover);
}

interface Heat extends Ordered {
  shades: Shaped<Uint8Array>;
  farthest: number;
  colours: string[];
}

export function heatmap(panel: Panel): void {
  const scale = panel.footer.appendChild(h("span"));
  const describe = (view: Heat, index: number, x: number): Tip => {
    const line = (i: number): [string, string] => [
      rowTip(panel, view.rows[i]).heading,
      clusterName(panel.state, clusterAt(view, i)),
    ];
    if (x < 0 || x > 1) return { heading: line(index)[0], lines: [[line(index)[1], ""]] };
    const other = bisectCenter(view.middles, x);
    const shade = view.shades[index * view.rows.length + other];
    const distance = formatNumber((shade / 255) * view.farthest, 2);
    const heading = shade === 255 ? `Distance ${distance} or more` : `Distance about ${distance}`;
    return { heading, lines: [line(index), line(other)] };
  };
  orderedRows(panel, describe, ({ shades, colours, farthest }, figure) => {
    // BokehJS draws only its own array type, which it does not export.
    const NDArray = figure.model("image").data.image[0].constructor;
    figure.patch({ image: { data: { image: [new NDArray(shades, shades.shape)] } } });
    scale.replaceChildren(ramp(colours, "0", formatNumber(farthest, 3), "Distance"));
  });
}

interface Scored extends Ordered {
  values: Float32Array;
  nearest: Int32Array;
}

export function silhouettes(panel: Panel): void {
  orderedRows(panel, (view: Scored, index) => ({
    heading: rowTip(panel, view.rows[index]).heading,
    lines: [
      ["Silhouette", view.values[index].toFixed(2)],
      ["In", clusterName(panel.state, clusterAt(view, index))],
      ["Next closest", clusterName(panel.state, view.nearest[index])],
    ],
  }));
}

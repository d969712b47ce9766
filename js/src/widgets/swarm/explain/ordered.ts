/** A picture with the rows in cluster order from top to bottom, linked to hover and selection. */
import { bisectCenter } from "d3-array";
import { canvasPicture } from "../../../base/picture";
import { select } from "../../../base/pointer";
import { type Tip, tooltip } from "../../../base/tooltip";
import type { Panel } from "../../../base/view";
import { shortened } from "../../../renderers/labels";
import { FONT } from "../../../renderers/theme";
import { clusterName, LABEL_TRAITS, rowLabels } from "../clusters";
import { showNote } from "./notes";

export interface Ordered {
  rows: Int32Array;
  /** Where each of `rows` is drawn, from 0 at the top to 1. */
  middles: Float64Array;
  clusters: { label: Int32Array; start: Float64Array; end: Float64Array; mean?: number[] };
}

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface OrderedPicture<View> {
  xLabel: string;
  draw(g: CanvasRenderingContext2D, view: View, box: Box): void;
  /** `x` runs from 0 to 1 across the box. */
  describe(view: View, index: number, x: number): Tip;
}

const MARGIN = { title: 16, names: 14, right: 16, top: 6, bottom: 34 };
const LINE_HEIGHT = 12;
const CLICK_SLACK = 4;

export function clusterAt({ clusters, middles }: Ordered, index: number): number {
  return clusters.label[clusters.end.findIndex((end) => middles[index] < end)];
}

/** Names the clusters, largest first, where there is room. */
function drawNames(g: CanvasRenderingContext2D, labels: string[], { clusters }: Ordered, box: Box) {
  const { start, end } = clusters;
  const taken: number[] = [];
  const right = box.left - MARGIN.names;
  g.textAlign = "right";
  for (const i of [...start.keys()].sort((a, b) => end[b] - start[b] - (end[a] - start[a]))) {
    const y = box.top + (box.height * (start[i] + end[i])) / 2;
    if (taken.some((other) => Math.abs(other - y) < LINE_HEIGHT)) continue;
    taken.push(y);
    g.fillText(shortened(g, labels[i], score(clusters, i), right - MARGIN.title), right, y);
  }
}

const score = ({ mean }: Ordered["clusters"], i: number) => (mean ? `  ${mean[i].toFixed(2)}` : "");

/** A click selects a cluster, and a drag a band of rows. */
export function orderedRows<View extends Ordered>(
  panel: Panel,
  picture: OrderedPicture<View>,
): void {
  const { model, state, body } = panel;
  const current = () => model.get<View | null>("_view");
  let box: Box = { left: 0, top: 0, width: 1, height: 1 };
  let band: [number, number] | null = null;

  const surface = canvasPicture(panel, (g, width, height) => {
    const view = current();
    if (!view) return;
    const { ink, muted, accent } = panel.theme();
    const names = Array.from(view.clusters.label, (label) => clusterName(state, label));
    [g.font, g.textBaseline] = [`11px ${FONT}`, "middle"];
    const widest = Math.max(
      ...names.map((name, i) => g.measureText(name + score(view.clusters, i)).width),
    );
    const left = Math.ceil(MARGIN.title + Math.min(widest + 6, 0.36 * width) + MARGIN.names);
    box = {
      left,
      top: MARGIN.top,
      width: width - left - MARGIN.right,
      height: height - MARGIN.top - MARGIN.bottom,
    };
    picture.draw(g, view, box);
    g.fillStyle = ink;
    drawNames(g, names, view, box);

    const yOf = (share: number) => box.top + box.height * share;
    const selected = new Set(state.get<Int32Array>("selection"));
    g.fillStyle = accent;
    for (const [i, row] of view.rows.entries()) {
      if (selected.has(row)) g.fillRect(width - 12, yOf(view.middles[i]) - 0.75, 10, 1.5);
    }
    const hovered = view.rows.indexOf(state.get("hover"));
    if (hovered >= 0) g.fillRect(left, yOf(view.middles[hovered]) - 0.75, width - left, 1.5);
    g.fillStyle = `${accent}55`;
    if (band) g.fillRect(left, yOf(band[0]), box.width, yOf(band[1]) - yOf(band[0]));

    [g.fillStyle, g.textAlign, g.font] = [muted, "center", `11.5px ${FONT}`];
    g.fillText(picture.xLabel, left + box.width / 2, height - 8);
    g.rotate(-Math.PI / 2);
    g.fillText("Rows, by cluster", -yOf(0.5), 7);
  });
  showNote(panel);

  const { canvas } = surface;
  const showTip = tooltip(body);
  const yAt = (event: PointerEvent) => (event.offsetY - box.top) / box.height;
  const hover = (row: number) => row !== state.get("hover") && state.set({ hover: row }, 150);
  canvas.tabIndex = 0;
  canvas.classList.add("sw-ordered");
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    band = [yAt(event), yAt(event)];
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = (event) => {
    const [view, y] = [current(), yAt(event)];
    if (!view) return;
    if (band) {
      band[1] = y;
      surface.invalidate();
    }
    const index = band || y < 0 || y > 1 ? -1 : bisectCenter(view.middles, y);
    const x = (event.offsetX - box.left) / box.width;
    hover(view.rows[index] ?? -1);
    showTip(index < 0 ? null : picture.describe(view, index, x), event.offsetX, event.offsetY);
  };
  canvas.onpointerup = (event) => {
    const [view, to] = [current(), yAt(event)];
    if (!view || !band) return;
    const [from] = band;
    if (Math.abs(to - from) * box.height > CLICK_SLACK) {
      const between = (_: number, i: number) =>
        (view.middles[i] - from) * (view.middles[i] - to) <= 0;
      return select(panel, view.rows.filter(between), event.shiftKey);
    }
    const labels = rowLabels(state) ?? new Int16Array();
    const cluster = to < 0 || to > 1 ? null : labels[view.rows[bisectCenter(view.middles, to)]];
    select(
      panel,
      [...labels.keys()].filter((row) => labels[row] === cluster),
      event.shiftKey,
    );
  };
  canvas.onlostpointercapture = () => {
    band = null;
    surface.invalidate();
  };
  canvas.onpointerleave = () => {
    hover(-1);
    showTip(null);
  };
  canvas.onkeydown = (event) => {
    const [view, step] = [current(), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (event.key === "Escape") select(panel, []);
    if (!view || !step) return;
    event.preventDefault();
    const [labels, order] = [rowLabels(state) ?? new Int16Array(), view.clusters.label];
    const at = order.indexOf(labels[state.get<Int32Array>("selection")[0]]);
    const next = order[Math.min(Math.max(at + step, 0), order.length - 1)];
    select(
      panel,
      [...labels.keys()].filter((row) => labels[row] === next),
    );
  };
  model.on(["_view"], surface.invalidate);
  state.on(["selection", "hover", ...LABEL_TRAITS], surface.invalidate);
}

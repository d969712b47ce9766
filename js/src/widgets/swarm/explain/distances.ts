/** The heatmap and the silhouettes, from the arrays of `scenes/explain.py`. */
import { bisectCenter, min } from "d3-array";
import { h } from "../../../base/dom";
import { ramp } from "../../../base/legend";
import { rowTip } from "../../../base/tooltip";
import type { Panel } from "../../../base/view";
import { clusterColour, toRgba } from "../../../renderers/colours";
import { formatNumber } from "../../../renderers/format";
import { clusterName } from "../clusters";
import { clusterAt, type Ordered, orderedRows } from "./ordered";

interface Heat extends Ordered {
  shades: Uint8Array;
  farthest: number;
  colours: string[];
}

const BAND = 7;

export function heatmap(panel: Panel): void {
  const { model, state } = panel;
  const scale = panel.footer.appendChild(h("span"));
  const image = h("canvas");
  model.watch(["_view"], () => {
    const view = model.get<Heat | null>("_view");
    scale.replaceChildren();
    if (!view) return;
    const { rows, shades, colours, farthest } = view;
    const rgba = new Uint8ClampedArray(toRgba(shades, (shade) => colours[shade]));
    image.width = image.height = rows.length;
    image.getContext("2d")?.putImageData(new ImageData(rgba, rows.length), 0, 0);
    scale.append(ramp(colours, "0", formatNumber(farthest, 3), "Distance"));
  });

  orderedRows<Heat>(panel, {
    xLabel: "The same rows, in the same order",
    draw(g, { clusters }, { left, top, width, height }) {
      g.imageSmoothingEnabled = image.height > height;
      g.drawImage(image, left, top, width, height);
      for (const [i, label] of clusters.label.entries()) {
        const [start, size] = [clusters.start[i], clusters.end[i] - clusters.start[i]];
        g.fillStyle = clusterColour(state.get("palette"), label);
        g.fillRect(left - BAND - 2, top + start * height, BAND, size * height);
        g.fillRect(left + start * width, top + height + 2, size * width, BAND);
      }
    },
    describe(view, index, x) {
      const line = (i: number): [string, string] => [
        rowTip(panel, view.rows[i]).heading,
        clusterName(state, clusterAt(view, i)),
      ];
      if (x < 0 || x > 1) return { heading: line(index)[0], lines: [[line(index)[1], ""]] };
      const other = bisectCenter(view.middles, x);
      const shade = view.shades[index * view.rows.length + other];
      const distance = formatNumber((shade / 255) * view.farthest, 2);
      const heading = shade === 255 ? `Distance ${distance} or more` : `Distance about ${distance}`;
      return { heading, lines: [line(index), line(other)] };
    },
  });
}

interface Scored extends Ordered {
  values: Float32Array;
  nearest: Int32Array;
  outlines: Float32Array[];
  mean: number;
}

export function silhouettes(panel: Panel): void {
  const { state } = panel;
  orderedRows<Scored>(panel, {
    xLabel: "Silhouette",
    draw(g, { values, outlines, clusters, mean }, { left, top, width, height }) {
      const lowest = Math.min(0, min(values) ?? 0);
      const x = (value: number) => left + (width * (value - lowest)) / (1 - lowest);
      const { ink, muted, line } = panel.theme();
      g.textAlign = "center";
      for (let tick = Math.ceil(4 * lowest) / 4; tick <= 1; tick += 0.25) {
        g.fillStyle = tick ? line : muted;
        g.fillRect(Math.round(x(tick)), top, 1, height + 3);
        g.fillStyle = muted;
        g.fillText(String(tick).replace("-", "−"), x(tick), top + height + 11);
      }
      for (const [i, xy] of outlines.entries()) {
        g.beginPath();
        for (let at = 0; at < xy.length; at += 2) g.lineTo(x(xy[at]), top + height * xy[at + 1]);
        g.fillStyle = clusterColour(state.get("palette"), clusters.label[i]);
        g.fill();
      }
      g.fillStyle = ink;
      for (let y = 0; y < height - 4; y += 8) g.fillRect(Math.round(x(mean)), top + y, 1, 4);
    },
    describe: (view, index) => ({
      heading: rowTip(panel, view.rows[index]).heading,
      lines: [
        ["Silhouette", view.values[index].toFixed(2)],
        ["In", clusterName(state, clusterAt(view, index))],
        ["Next closest", clusterName(state, view.nearest[index])],
      ],
    }),
  });
}

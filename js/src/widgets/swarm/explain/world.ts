/** Coloured in the browser, so it follows the cut in an exported page too. */
import { h } from "../../../base/dom";
import { chip } from "../../../base/legend";
import { canvasPicture } from "../../../base/picture";
import { select } from "../../../base/pointer";
import { type Tip, tooltip } from "../../../base/tooltip";
import type { Panel } from "../../../base/view";
import { formatNumber } from "../../../renderers/format";
import {
  COLOUR_TRAITS,
  clusterName,
  clusterTip,
  legend,
  rowColours,
  rowLabels,
  tally,
} from "../clusters";

interface World {
  /** Each row's position in `outlines`, or -1. */
  countries: Int16Array;
  unmatched: string[];
  unmatched_count: number;
  /** The x, y pairs of all rings, one after another; `rings` gives their lengths. */
  points: Int16Array;
  outlines: { name: string; dot: [number, number] | null; rings: number[] }[];
}

interface Country {
  name: string;
  dot: [number, number] | null;
  path: Path2D;
  rows: number[];
  fill?: string;
}

const DOT_RADIUS = 2.8;
const NAMES_IN_SIGHT = 8;

function readCountries({ countries, points, outlines }: World): Country[] {
  let at = 0;
  const read = outlines.map(({ name, dot, rings }): Country => {
    const path = new Path2D();
    for (const length of rings) {
      path.moveTo(points[at], points[at + 1]);
      for (const end = at + length; at < end; at += 2) path.lineTo(points[at], points[at + 1]);
      path.closePath();
    }
    return { name, dot, path, rows: [] };
  });
  for (let row = 0; row < countries.length; row++) read[countries[row]]?.rows.push(row);
  return read;
}

/** The colour that most of `rows` have; selected rows outvote the faint ones. */
function commonest(rows: number[], rgba: Uint8Array): string | undefined {
  const words = new Uint32Array(rgba.buffer, rgba.byteOffset);
  const votes = new Map<number, number>();
  let [winner, most] = [-1, 0];
  for (const row of rows) {
    const count = (votes.get(words[row]) ?? 0) + (rgba[4 * row + 3] === 255 ? rows.length : 1);
    votes.set(words[row], count);
    if (count > most) [winner, most] = [row, count];
  }
  if (winner < 0) return undefined;
  const [r, g, b, alpha] = rgba.subarray(4 * winner);
  return `rgb(${r} ${g} ${b} / ${Math.max(alpha / 255, 0.25)})`;
}

function unmatchedNote({ unmatched, unmatched_count: count }: World): HTMLElement {
  if (count <= NAMES_IN_SIGHT) {
    return h("p", "sw-notes", count > 0 && `Not on the map: ${unmatched.join("; ")}.`);
  }
  const names = unmatched.join("; ") + (count > unmatched.length ? "; …" : ".");
  const summary = h("summary", {}, `${formatNumber(count)} names are not on the map`);
  return h("details", "sw-notes sw-unmatched", summary, h("p", {}, names));
}

export function world(panel: Panel): void {
  const { model, state, body, footer } = panel;
  let countries: Country[] = [];
  let coloured = false;
  let toScreen = new DOMMatrix();
  const dotOf = ({ dot, rows }: Country) =>
    dot && rows.length ? toScreen.transformPoint({ x: dot[0], y: dot[1] }) : null;

  const surface = canvasPicture(panel, (g, width, height) => {
    const view = model.get<World | null>("_view");
    if (!view) return;
    if (!coloured) {
      const rgba = rowColours(state, view.countries.length);
      for (const country of countries) country.fill = commonest(country.rows, rgba);
      coloured = true;
    }
    const [left, bottom, right, top] =
      model.get<Record<string, number[]>>("_regions")[model.get<string>("region")];
    const unit = Math.min(width / (right - left), height / (top - bottom));
    const [x, y] = [(width - unit * (left + right)) / 2, (height + unit * (top + bottom)) / 2];
    toScreen = new DOMMatrix([unit, 0, 0, -unit, x, y]);
    const { card, line, ink } = panel.theme();
    const hovered = countries[view.countries[state.get<number>("hover")]];

    g.save();
    g.transform(unit, 0, 0, -unit, x, y);
    g.lineJoin = "round";
    [g.strokeStyle, g.lineWidth] = [card, 0.5 / unit];
    for (const { path, fill } of countries) {
      g.fillStyle = fill ?? line;
      g.fill(path);
      g.stroke(path);
    }
    [g.strokeStyle, g.lineWidth] = [ink, 1.5 / unit];
    if (hovered) g.stroke(hovered.path);
    g.restore();
    for (const country of countries) {
      const dot = dotOf(country);
      if (!dot) continue;
      g.beginPath();
      g.arc(dot.x, dot.y, DOT_RADIUS * (country === hovered ? 1.6 : 1), 0, 2 * Math.PI);
      [g.fillStyle, g.strokeStyle] = [country.fill ?? line, country === hovered ? ink : card];
      g.fill();
      g.stroke();
    }
  });

  const probe = h("canvas").getContext("2d") as CanvasRenderingContext2D;
  function countryAt({ offsetX: x, offsetY: y }: MouseEvent): Country | undefined {
    let [found, nearest]: [Country | undefined, number] = [undefined, DOT_RADIUS + 2];
    for (const country of countries) {
      const dot = dotOf(country);
      const distance = dot ? Math.hypot(dot.x - x, dot.y - y) : nearest;
      if (distance < nearest) [found, nearest] = [country, distance];
    }
    const point = toScreen.inverse().transformPoint({ x, y });
    // Smallest first, since enclaves lie on top of their neighbours.
    return (
      found ??
      [...countries].reverse().find(({ path }) => probe.isPointInPath(path, point.x, point.y))
    );
  }

  function describe({ name, rows }: Country): Tip {
    if (rows.length === 1) return { ...clusterTip(panel, rows[0]), heading: name };
    const labels = rowLabels(state);
    const sizes = labels ? tally(rows.map((row) => labels[row])).sort((a, b) => b[1] - a[1]) : [];
    return {
      heading: name,
      lines: sizes
        .slice(0, 8)
        .map(([label, size]) => [clusterName(state, label), formatNumber(size)]),
      note: rows.length ? `${formatNumber(rows.length)} rows` : "Not in the table",
    };
  }

  const showTip = tooltip(body);
  const point = (country: Country | undefined, { offsetX, offsetY }: MouseEvent) => {
    const row = country?.rows[0] ?? -1;
    if (row !== state.get("hover")) state.set({ hover: row }, 150);
    showTip(country ? describe(country) : null, offsetX, offsetY);
  };
  surface.canvas.onpointermove = (event) => point(countryAt(event), event);
  surface.canvas.onpointerleave = (event) => point(undefined, event);
  surface.canvas.onclick = (event) => select(panel, countryAt(event)?.rows ?? [], event.shiftKey);

  if (model.get("legend")) footer.append(legend(panel));
  const key = footer.appendChild(h("div", "sw-legend"));
  const recolour = () => {
    coloured = false;
    surface.invalidate();
  };
  model.watch(["_view"], () => {
    const view = model.get<World | null>("_view");
    countries = view ? readCountries(view) : [];
    const parts = view
      ? [chip({ colour: "var(--sw-line)", label: "No data" }), unmatchedNote(view)]
      : [h("p", "sw-notes", "No column holds country names or ISO codes.")];
    key.replaceChildren(...parts);
    recolour();
  });
  state.on(COLOUR_TRAITS, recolour);
  state.on(["hover"], surface.invalidate);
  model.on(["region"], surface.invalidate);
}

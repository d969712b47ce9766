import { labelled } from "../base/controls";
import { h } from "../base/dom";
import type { Panel } from "../base/view";
import type { Figure, Patch } from "../renderers/figure";
import { showFigure } from "./bokeh";

interface Spectrum {
  values: Float32Array;
  /** The rank whose gap is marked: the largest, unless `label` gives another reason. */
  best: number;
  label?: string;
  /** What the last gap runs down to. */
  floor?: number;
}

function plotPatch(
  { values, best, floor, label }: Spectrum,
  i: number,
  k: number,
  shown: number,
): Patch {
  const size = Math.max(3, Math.min(9, 220 / shown));
  const dots = (from: number, to: number) => {
    const y = values.slice(from, to);
    return { data: { x: y.map((_, n) => from + n + 1), y, size: y.map(() => size) } };
  };
  const [top, bottom] = [values[best - 1], values[best] ?? floor ?? values[best - 1]];
  const [high, low] = [Math.max(values[0], 1e-9), Math.min(floor ?? 0, values[shown - 1] ?? 0)];
  const leftwards = best > 0.5 * shown;
  // Beside a narrow gap, the label steps off the line of dots, but not out of the plot.
  const aside = top - bottom > 0.25 * (high - low) ? 0 : (leftwards ? -0.2 : 0.2) * (high - low);
  const [lowest, highest] = [0.15, 0.88].map((part) => low + part * (high - low));
  return {
    [`x${i}`]: { start: 0.5 - shown / 50, end: shown + 0.5 },
    [`y${i}`]: { start: low - 0.05 * (high - low), end: high + 0.08 * (high - low) },
    [`kept${i}`]: dots(0, k),
    [`rest${i}`]: dots(k, shown),
    [`gap${i}`]: { data: { left: [-shown], right: [shown + 1], top: [top], bottom: [bottom] } },
    [`cut${i}`]: { location: k + 0.5 },
    [`label${i}`]: {
      x: best + 0.5,
      y: Math.max(lowest, Math.min(highest, (top + bottom) / 2 + aside)),
      x_offset: leftwards ? -7 : 7,
      text_align: leftwards ? "right" : "left",
      text: label ?? `largest gap\nafter k = ${best}`,
    },
  };
}

export function eigengap(panel: Panel): void {
  const { model, state, body } = panel;
  const [count, choice] = ["_count", "_choice"].map((role) => model.get<string>(role));
  const spectra = () => model.get<Spectrum[] | null>("_spectra") ?? [];
  const input = h("input", { type: "range", min: "1", ariaLabel: "Count k" });
  const output = h("output");
  const follow = h("button", { onclick: () => state.set({ [choice]: 0 }) }, "Use largest gap");
  const overridable = choice !== count;
  // The clusters behind an override are computed in Python.
  const frozen = overridable && panel.offline;
  const title = frozen ? "Needs a running kernel" : "";
  const field = h("fieldset", { disabled: frozen, title }, labelled("Count k", input, output));
  panel.toolbar.append(field, ...(overridable ? [follow] : []));
  let figure: Figure | undefined;
  let shown = 0;

  function refresh() {
    const all = spectra();
    const highest = model.get<number>("_most");
    const k = Math.min(state.get<number>(choice) || state.get<number>(count), highest);
    const most = all[0]?.values.length ?? 0;
    const wanted = Math.max(12, 2 * Math.min(...all.map(({ best }) => best)), k + 2);
    const widest = Math.ceil(1.15 * Math.max(...all.map(({ best }) => best)));
    shown = Math.min(most, Math.max(wanted, widest));
    input.max = String(Math.min(shown, highest));
    input.value = output.textContent = String(k);
    input.disabled = !most;
    follow.disabled = frozen || !state.get(choice);
    body.style.visibility = most ? "" : "hidden";
    for (const [i, spectrum] of all.entries()) figure?.patch(plotPatch(spectrum, i, k, shown));
  }

  input.oninput = () => state.set({ [choice]: input.valueAsNumber });
  body.style.cursor = frozen ? "" : "pointer";
  body.onclick = (event) => {
    for (const i of frozen ? [] : spectra().keys()) {
      const place = figure?.locate(`plot${i}`, event);
      if (!place?.inside) continue;
      // A click on a dot, or in the gap after it, keeps that dot.
      state.set({ [choice]: Math.max(1, Math.min(Number(input.max), Math.floor(place.x + 0.25))) });
    }
  };
  showFigure(panel, (made) => {
    figure = made;
    refresh();
  });
  // Where the count can be overridden this is the main picture, and elsewhere it waits for that.
  model[overridable ? "on" : "onAfterPaint"](["_spectra", "_most"], refresh);
  state.watch([count, choice], refresh);
}

import { h } from "../../../base/dom";
import { chip } from "../../../base/legend";
import type { Panel } from "../../../base/view";
import { clusterColour } from "../../../renderers/colours";
import { formatNumber } from "../../../renderers/format";
import { clusterName, LABEL_TRAITS } from "../clusters";
import { showNote } from "./notes";

interface Feature {
  name: string;
  title: string;
  effect: number;
  /** Then the box is a bar from 0 to the percentage that the title is true of. */
  is_share: boolean;
  /** Of the group and of the rest: the 5th, 25th, 50th, 75th and 95th percentile. */
  percentiles: number[][];
  typical: string[];
}

interface Profile {
  size: number;
  sampled: number | null;
  features: Feature[];
}

function boxPlot([low, lower, median, upper, high]: number[], colour: string): HTMLElement {
  const part = (className: string, from: number, to: number) => {
    const el = h("i", className);
    Object.assign(el.style, { left: `${from}%`, width: `${to - from}%` });
    return el;
  };
  const parts = [
    part("sw-whisker", low, high),
    part("sw-box", lower, upper),
    part("sw-median", median, median),
  ];
  const el = h("span", {}, ...parts);
  el.style.color = colour;
  return el;
}

export function profiles(panel: Panel): void {
  const { model, state, body, footer } = panel;
  const list = body.appendChild(h("div", "sw-scroll sw-profile"));
  const legend = footer.appendChild(h("div", "sw-legend"));
  const exported = state.get("selection");
  showNote(panel);

  function row(feature: Feature, colours: string[]): HTMLElement {
    const { name, effect, percentiles, typical } = feature;
    const onclick = () => state.set({ feature: state.get("feature") === name ? "" : name });
    const title = `${feature.title}: Cliff's delta ${effect.toFixed(2)}`;
    return h(
      "button",
      { onclick, title, value: name, disabled: panel.offline },
      h("span", {}, feature.title),
      h(
        "span",
        feature.is_share ? "sw-boxes sw-shares" : "sw-boxes",
        ...percentiles.map((side, i) => boxPlot(side, colours[i])),
      ),
      ...typical.map((value) => h("span", {}, value)),
    );
  }

  function markPainted() {
    for (const button of list.querySelectorAll("button")) {
      button.ariaPressed = String(button.value === state.get("feature"));
    }
  }

  let drawn = "";
  function draw() {
    const group = model.get<number | "selection">("group");
    const view = model.get<Record<string, Profile | null> | null>("_view");
    const profile = view?.[group];
    // Python is still working on this group, and the last one stays until it is done.
    if (view && profile === undefined && !panel.offline) return;
    const [name, colour] =
      group === "selection"
        ? ["Selected rows", panel.theme().accent]
        : [clusterName(state, group), clusterColour(state.get("palette"), group)];
    const moved = panel.offline && state.get("selection") !== exported;
    const content = JSON.stringify([{ profile }, name, colour, moved]);
    if (content === drawn) return;
    drawn = content;
    legend.replaceChildren();
    if (!profile) {
      const why =
        profile === null
          ? "This group holds every row. Lower the cut or lasso some rows to compare them."
          : "This needs a running kernel.";
      return list.replaceChildren(h("p", "sw-notes", view ? why : ""));
    }
    const rest = "#8a94a3";
    const axis = h(
      "span",
      "sw-axis",
      h("span", {}, "low"),
      h("span", {}, "rank in table"),
      h("span", {}, "high"),
    );
    list.replaceChildren(
      h(
        "div",
        "sw-heading",
        h("span", {}, "Feature"),
        axis,
        h("span", {}, "Typical"),
        h("span", {}, "Rest"),
      ),
      ...profile.features.map((feature) => row(feature, [colour, rest])),
    );
    legend.append(
      chip({ colour, label: name, detail: formatNumber(profile.size) }),
      chip({ colour: rest, label: "The rest" }),
      h("small", {}, "Boxes hold the middle half, lines 90%."),
      h("small", {}, profile.features.some((f) => f.is_share) ? "Bars are shares of rows." : ""),
      h(
        "small",
        {},
        profile.sampled ? `From a sample of ${formatNumber(profile.sampled)} rows.` : "",
      ),
      h("small", {}, moved ? "Comparing a new selection needs a running kernel." : ""),
    );
    markPainted();
    panel.painted();
  }

  model.watch(["_view", "group"], draw);
  state.on([...LABEL_TRAITS, "selection"], draw);
  state.on(["feature"], markPainted);
  panel.onTheme(draw);
}

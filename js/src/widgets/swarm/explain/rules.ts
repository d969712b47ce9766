import { h } from "../../../base/dom";
import { chip } from "../../../base/legend";
import type { Panel } from "../../../base/view";
import { clusterColour } from "../../../renderers/colours";
import { clusterName, rowLabels } from "../clusters";
import { percent, showNote } from "./notes";

/** A cluster that no short rule describes has only its label. */
interface Rule {
  label: number;
  name?: string;
  alternatives?: string[][];
  precision: number;
  coverage: number;
}

function wording(alternatives: string[][]): HTMLElement[] {
  return alternatives.map((terms, line) => {
    const joined = terms.flatMap((term, i) => [i > 0 && h("em", {}, " and "), h("span", {}, term)]);
    return h("span", "sw-terms", line > 0 && h("em", {}, "or "), ...joined);
  });
}

export function rules(panel: Panel): void {
  const { model, state, body } = panel;
  const list = body.appendChild(h("div", "sw-scroll sw-rules"));
  showNote(panel);

  function entry({ label, name, alternatives, precision, coverage }: Rule): HTMLElement {
    const colour = clusterColour(state.get("palette"), label);
    const given = clusterName(state, label);
    const onclick = () => panel.call("select_fitting", label);
    return h(
      "button",
      { onclick, value: String(label), disabled: panel.offline || !alternatives },
      h(
        "span",
        {},
        h(
          "span",
          "sw-rule-name",
          chip({ colour, label: given }),
          name !== given && h("b", {}, name),
        ),
        ...(alternatives
          ? wording(alternatives)
          : [h("em", "sw-terms", "No short rule describes it.")]),
      ),
      h("span", {}, alternatives && percent(coverage)),
      h("span", {}, alternatives && percent(precision)),
    );
  }

  function draw() {
    const view = model.get<Rule[] | null>("_view");
    const heading = h(
      "div",
      "sw-heading",
      h("span", {}, "Cluster and rule"),
      h("span", { title: "The share of the cluster that the rule fits" }, "Coverage"),
      h("span", { title: "The share of the fitting rows that are in the cluster" }, "Precision"),
    );
    list.replaceChildren(...(view ? [heading, ...view.map(entry)] : []));
    if (view) panel.painted();
  }

  model.watch(["_view"], draw);
  state.on(["lookup"], draw);
  state.on(["hover"], () => {
    const label = String(rowLabels(state)?.[state.get<number>("hover")]);
    for (const el of list.querySelectorAll("button"))
      el.classList.toggle("sw-hovered", el.value === label);
  });
}

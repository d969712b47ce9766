import { h } from "../../base/dom";
import type { Panel } from "../../base/view";
import { formatNumber } from "../../renderers/format";
import {
  clusterName,
  clusterSizes,
  givenNames,
  LABEL_TRAITS,
  type Lookup,
  legend,
  rowLabels,
  tally,
} from "./clusters";

const rows = (count: number) => `${formatNumber(count)} row${count === 1 ? "" : "s"}`;

export function editor(panel: Panel): void {
  const { state } = panel;
  const hint = h("p", { className: "sw-caption", role: "status" });
  const target = h("select", { ariaLabel: "Move to" });
  const name = h("input", {
    type: "text",
    ariaLabel: "Cluster name",
    placeholder: "Rename…",
    size: 7,
  });
  panel.body.append(legend(panel));
  panel.footer.append(hint);
  if (!panel.offline) panel.toolbar.append(name, target);
  let named = -1;

  target.onchange = () => {
    panel.call("assign", Number(target.value));
    target.selectedIndex = 0;
  };
  name.onchange = () => panel.call("rename", named, name.value);

  state.watch([...LABEL_TRAITS, "selection", "_gone"], () => {
    const labels = rowLabels(state) ?? new Int16Array();
    const selection = state.get<Int32Array>("selection");
    const placed = state.get<Lookup | null>("lookup")?.placed;
    const touched = tally(selection.map((row) => labels[row])).filter(([label]) => label >= 0);
    hint.textContent = hint.title = [
      selection.length ? `${rows(selection.length)} selected.` : "Lasso or click to select.",
      placed ? `${rows(placed)} placed by hand.` : "Shift adds.",
    ].join(" ");
    const clusters = clusterSizes(state).filter(([label]) => label >= 0);
    const options = clusters.map(([label]) => new Option(clusterName(state, label), `${label}`));
    target.replaceChildren(h("option", { disabled: true, selected: true }, "Move to…"), ...options);
    target.disabled = !selection.length || state.get("_gone");
    // News from Python must not wipe out what is being typed.
    if (name.matches(":focus") && touched.length === 1 && touched[0][0] === named) return;
    named = touched.length === 1 ? touched[0][0] : -1;
    name.disabled = named < 0 || state.get("_gone");
    name.value = givenNames(state)[named] ?? "";
  });
}

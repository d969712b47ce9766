import { formatNumber, h } from "../../base/dom";
import type { Panel } from "../../base/view";
import { clusterName, LABEL_TRAITS, legend, rowLabels, tally } from "./clusters";

const rows = (count: number) => `${formatNumber(count)} row${count === 1 ? "" : "s"}`;

export function editor(panel: Panel): void {
  const { state } = panel;
  const hint = h("p", { className: "sw-caption", role: "status" });
  const target = h("select", { ariaLabel: "Move to" });
  const name = h("input", {
    type: "text",
    ariaLabel: "Cluster name",
    placeholder: "Rename…",
    size: 12,
  });
  panel.body.append(legend(panel), hint);
  if (!panel.offline) panel.toolbar.append(name, target);

  target.onchange = () => {
    panel.call("assign", Number(target.value));
    target.selectedIndex = 0;
  };
  name.onchange = () => panel.call("rename", null, name.value);

  state.watch([...LABEL_TRAITS, "selection", "pinned", "cluster_names"], () => {
    const labels = rowLabels(state) ?? new Int16Array();
    const selection = state.get<Int32Array>("selection");
    const pinned = state.get<number>("pinned");
    const touched = tally(selection.map((row) => labels[row])).filter(([label]) => label >= 0);
    hint.textContent = [
      selection.length
        ? `${rows(selection.length)} selected.`
        : "Lasso points or click a cluster to select them; Shift adds.",
      pinned ? `${rows(pinned)} placed by hand; moving the cut leaves them there.` : "",
    ].join(" ");
    const clusters = tally(labels).filter(([label]) => label >= 0);
    const options = clusters.map(([label]) => new Option(clusterName(state, label), `${label}`));
    target.replaceChildren(h("option", { disabled: true, selected: true }, "Move to…"), ...options);
    target.disabled = !selection.length;
    name.disabled = touched.length !== 1;
    name.value = name.disabled
      ? ""
      : (state.get<Record<number, string>>("cluster_names")[touched[0][0]] ?? "");
  });
}

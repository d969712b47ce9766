import "./dashboard.css";
import { h, iconButton } from "../base/dom";
import { Store } from "../base/store";
import type { Panel } from "../base/view";
import { acceptDrops } from "./swarm/files";

interface Cell {
  columns: number;
  rows: number;
  panels: string[];
}

/** Shows the active one of a cell's panels; each is drawn when first looked at. */
async function fillCell({ host, signal }: Panel, el: HTMLElement, refs: string[]): Promise<void> {
  const models = await Promise.all(
    refs.map(async (ref) => new Store(await host.getModel(ref), signal)),
  );
  const pages = refs.map(() => h("div", "sw-page"));
  const tabs = refs.map((_, i) => h("button", { role: "tab", onclick: () => activate(i) }));
  const bar = h("div", { className: "sw-tabs", role: "tablist" }, ...tabs);
  const drawn = new Set<number>();
  el.append(bar, ...pages);

  function activate(chosen: number) {
    for (const [i, model] of models.entries()) model.set({ active: i === chosen });
  }

  function refresh() {
    const shown = models.flatMap((model, i) => (model.get("shown") ? [i] : []));
    const current = shown.find((i) => models[i].get("active")) ?? shown[0];
    el.hidden = shown.length === 0;
    bar.hidden = shown.length < 2;
    for (const [i, model] of models.entries()) {
      tabs[i].textContent = model.get("title");
      tabs[i].hidden = !shown.includes(i);
      tabs[i].ariaSelected = String(i === current);
      pages[i].hidden = i !== current;
    }
    if (current === undefined) return;
    if (!models[current].get("active")) activate(current);
    if (drawn.has(current)) return;
    drawn.add(current);
    host.getWidget(refs[current]).then((child) => child.render({ el: pages[current], signal }));
  }

  for (const model of models) model.on(["shown", "active", "title"], refresh);
  refresh();
}

export async function dashboard(panel: Panel): Promise<void> {
  const { model, body } = panel;
  const card = body.closest(".sw") as HTMLElement;
  const fill = () =>
    card.matches(":fullscreen") ? document.exitFullscreen() : card.requestFullscreen();
  // Some hosts show outputs in frames that may not fill the screen.
  const controls = card.querySelector(".sw-controls");
  if (document.fullscreenEnabled) controls?.append(iconButton("expand", "Full screen", fill));

  if (panel.state.has("most_bytes") && !panel.offline) acceptDrops(panel);

  body.classList.add("sw-grid");
  body.style.setProperty("--rows", model.get("_rows"));
  const filling = model.get<Cell[]>("_cells").map(({ columns, rows, panels }) => {
    const el = body.appendChild(h("div", "sw-cell"));
    el.style.setProperty("--area", `span ${rows} / span ${columns}`);
    return fillCell(panel, el, panels);
  });
  const below = model.get<string[]>("_below");
  if (below.length) filling.push(fillCell(panel, card.appendChild(h("div", "sw-cell")), below));
  await Promise.all(filling);
}

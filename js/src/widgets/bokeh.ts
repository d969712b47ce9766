import { h } from "../base/dom";
import type { Panel } from "../base/view";
import type { Libraries } from "../libraries";
import { Figure, loadBokeh, type Patch } from "../renderers/figure";

const loaded = new WeakMap<Libraries, ReturnType<typeof loadBokeh>>();

/** Shows a `BokehPanel`'s figure, and calls `ready` with each new one. */
export function showFigure(panel: Panel, ready: (figure: Figure) => void = () => {}): void {
  const { model, libraries } = panel;
  const el = panel.body.appendChild(h("div", "sw-figure"));
  let figure: Figure | undefined;
  let wanted = "";
  const patch = () => figure?.patch(model.get<Patch | null>("_patch") ?? {});
  const remove = () => {
    figure?.remove();
    figure = undefined;
  };

  async function replace() {
    const item = wanted;
    remove();
    if (!item) return;
    if (!loaded.has(libraries)) loaded.set(libraries, libraries.bokehSource().then(loadBokeh));
    const made = await Figure.embed(await loaded.get(libraries), item, el, panel.painted);
    if (item !== wanted || figure || panel.signal.aborted) return made.remove();
    figure = made;
    figure.restyle(panel.theme());
    patch();
    ready(figure);
  }

  model.watch(["_figure", "_patch"], () => {
    if (model.get("_figure") === wanted) return patch();
    wanted = model.get("_figure");
    replace();
  });
  panel.onTheme(() => figure?.restyle(panel.theme()));
  panel.picture(el, (scale) => figure?.snapshot(scale) ?? h("canvas"));
  panel.signal.addEventListener("abort", remove);
}

export const bokeh = (panel: Panel) => showFigure(panel);

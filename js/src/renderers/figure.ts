/** A bokeh figure in the page. BokehJS comes from the installed Python package, without types. */
import { FONT, type Theme } from "./theme";

// biome-ignore lint/suspicious/noExplicitAny: BokehJS is loaded at run time.
type Untyped = any;

/** New properties, by model name. */
export type Patch = Record<string, Record<string, unknown>>;

/** Runs BokehJS in a scope of its own, so that another version on the page is not disturbed. */
export function loadBokeh(source: string): Untyped {
  const scope: Untyped = {};
  new Function(source).call(scope);
  scope.Bokeh.set_log_level("warn");
  return scope.Bokeh;
}

function themed(type: string, { muted, line, ink, card }: Theme): Record<string, unknown> {
  const text = (prefix: string, color: string) => ({
    [`${prefix}text_color`]: color,
    [`${prefix}text_font`]: FONT,
  });
  if (type.endsWith("Axis")) {
    const lines = { axis_line_color: line, major_tick_line_color: line };
    return { ...lines, ...text("axis_label_", muted), ...text("major_label_", muted) };
  }
  const styles: Patch = {
    Grid: { grid_line_color: line },
    Title: text("", ink),
    Legend: { ...text("label_", ink), background_fill_color: card, border_line_color: line },
    ColorBar: {
      ...text("major_label_", muted),
      ...text("title_", muted),
      background_fill_color: null,
    },
  };
  return styles[type] ?? {};
}

export class Figure {
  #applied = new Map<string, unknown>();

  private constructor(
    private library: Untyped,
    private root: Untyped,
  ) {}

  static async embed(library: Untyped, item: string, el: HTMLElement, painted: () => void) {
    // Not `embed_item`, which refuses an element that is scrolled out or in a shadow root.
    const document = library.require("document").Document.from_json(JSON.parse(item).doc);
    const views = await library.embed.add_document_standalone(document, el);
    const figure = new Figure(library, views.roots[0]);
    for (const plot of figure.root.owner.query((view: Untyped) => view.repainted)) {
      plot.repainted.connect(painted);
    }
    return figure;
  }

  model(name: string): Untyped {
    return this.root.model.document.get_model_by_name(name);
  }

  /** Sets only what differs, since touching an axis makes bokeh lay the figure out again. */
  patch(patch: Patch): void {
    for (const [name, properties] of Object.entries(patch)) {
      const changed = Object.entries(properties).filter(([key, value]) => {
        const small = value instanceof Map ? [...value] : value;
        const mark = key === "data" ? value : JSON.stringify(small);
        if (mark === this.#applied.get(`${name}.${key}`)) return false;
        this.#applied.set(`${name}.${key}`, mark);
        return true;
      });
      if (changed.length) this.model(name)?.setv(Object.fromEntries(changed), { check_eq: false });
    }
  }

  /** Where a pointer is in the named plot's data, whether in its frame, and a pixel's size there. */
  locate(plot: string, event: MouseEvent) {
    const { el, frame } = this.root.owner.get_one(this.model(plot));
    const box = el.getBoundingClientRect();
    const [x, y] = [event.clientX - box.x, event.clientY - box.y];
    const inside: boolean = frame.bbox.contains(x, y);
    const perPixel = [frame.x_scale, frame.y_scale].map((to) =>
      Math.abs(to.invert(1) - to.invert(0)),
    );
    return { x: frame.x_scale.invert(x), y: frame.y_scale.invert(y), inside, perPixel };
  }

  /** Colours the guides, and any model tagged with a theme colour's name, such as "ink". */
  restyle(theme: Theme): void {
    for (const model of this.root.model.references()) {
      model.setv(themed(model.type, theme));
      const colour = theme[model.tags?.[0] as keyof Theme];
      if (!colour) continue;
      const target = model.glyph ?? model;
      if (target.background_fill_color) target.setv({ background_fill_color: theme.card });
      for (const name of ["line_color", "fill_color", "text_color"]) {
        const current = target[name];
        if (current && current.value !== null) target.setv({ [name]: colour });
      }
      if ("text_font" in target) target.setv({ text_font: FONT });
    }
  }

  snapshot(scale: number): HTMLCanvasElement {
    // Bokeh exports at the screen's density and has no setting for another.
    const real = Object.getOwnPropertyDescriptor(window, "devicePixelRatio") as PropertyDescriptor;
    Object.defineProperty(window, "devicePixelRatio", { value: scale, configurable: true });
    try {
      return this.root.export("png").canvas;
    } finally {
      Object.defineProperty(window, "devicePixelRatio", real);
    }
  }

  remove(): void {
    const { document } = this.root.model;
    const { documents } = this.library;
    document.clear();
    documents.splice(documents.indexOf(document), 1);
  }
}

import { type Draw, Surface } from "../renderers/surface";
import type { Panel } from "./view";

/** A canvas in `el` that follows the theme and is part of the panel's PNG. */
export function canvasPicture(panel: Panel, draw: Draw, el = panel.body): Surface {
  const surface = new Surface(
    el,
    panel.signal,
    draw,
    el === panel.body ? panel.painted : undefined,
  );
  panel.onTheme(surface.invalidate);
  panel.picture(el, surface.snapshot);
  return surface;
}

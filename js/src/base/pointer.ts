/** Hover, click and lasso for any picture whose points are a `RowState`'s rows. */
import { polygonContains } from "d3-polygon";
import { Surface } from "../renderers/surface";
import { rowTip, type Tip, tooltip } from "./tooltip";
import type { Panel } from "./view";

export type Outline = [number, number][];

export interface PointerOptions {
  /** x, y pairs in `el`'s CSS pixels. Pair `i` is row `i % rows`; NaN hides one. */
  positions(): ArrayLike<number>;
  /** Needed only where a row is drawn more than once. */
  rows?(): number;
  tip?(row: number): Tip;
  /** -1 is a click on nothing. By default a click selects the row. */
  click?(row: number): void;
  /** Whether this drag draws a lasso; by default every one does. */
  lassoes?(event: PointerEvent): boolean;
  /** Takes the outline; by default the rows inside it are selected. */
  lasso?(outline: Outline, event: PointerEvent, select: () => void): void;
}

const PICK_RADIUS = 9;
const CLICK_SLACK = 4;

export function select(panel: Panel, rows: Iterable<number>, add = false): void {
  const before = add ? panel.state.get<Int32Array>("selection") : [];
  panel.state.set({ selection: Int32Array.from(new Set([...before, ...rows])).sort() });
}

export function nearest(
  xy: ArrayLike<number>,
  [x, y]: [number, number],
  within = PICK_RADIUS,
): number {
  let [found, best] = [-1, within ** 2];
  for (let i = 0; i < xy.length; i += 2) {
    const distance = (xy[i] - x) ** 2 + (xy[i + 1] - y) ** 2;
    if (distance < best) [found, best] = [i / 2, distance];
  }
  return found;
}

function inside(xy: ArrayLike<number>, outline: Outline): number[] {
  const found = [];
  for (let i = 0; i < xy.length; i += 2) {
    if (polygonContains(outline, [xy[i], xy[i + 1]])) found.push(i / 2);
  }
  return found;
}

/** `el` must be positioned. Shift adds to the selection and Escape clears it. */
export function pointAtRows(panel: Panel, el: HTMLElement, options: PointerOptions): void {
  let outline: Outline = [];
  let pressed: [number, number] | null = null;
  const loop = new Surface(el, panel.signal, (g) => {
    g.beginPath();
    for (const point of outline) g.lineTo(...point);
    g.closePath();
    g.strokeStyle = panel.theme().accent;
    g.fillStyle = `${panel.theme().accent}22`;
    g.lineWidth = 1.5;
    g.fill("evenodd");
    g.stroke();
  });
  loop.canvas.className = "sw-lasso";
  loop.canvas.hidden = true;
  const showTip = tooltip(el);
  const at = (event: PointerEvent): [number, number] => {
    const box = el.getBoundingClientRect();
    return [event.clientX - box.x, event.clientY - box.y];
  };
  const rowOf = (point: number) => (options.rows && point >= 0 ? point % options.rows() : point);
  const rowAt = (event: PointerEvent) => rowOf(nearest(options.positions(), at(event)));
  const hover = (row: number, event: PointerEvent) => {
    if (row !== panel.state.get("hover")) panel.state.set({ hover: row }, 150);
    showTip(row < 0 ? null : (options.tip?.(row) ?? rowTip(panel, row)), ...at(event));
  };
  const release = () => {
    [pressed, outline, loop.canvas.hidden] = [null, [], true];
  };

  el.tabIndex = 0;
  el.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressed = at(event);
    if (options.lassoes?.(event) === false) return;
    outline = [pressed];
    el.setPointerCapture(event.pointerId);
  });
  el.addEventListener("pointermove", (event) => {
    hover(event.buttons ? -1 : rowAt(event), event);
    const [last, here] = [outline.at(-1), at(event)];
    if (!last || Math.hypot(here[0] - last[0], here[1] - last[1]) < CLICK_SLACK) return;
    outline.push(here);
    loop.canvas.hidden = false;
    loop.invalidate();
  });
  el.addEventListener("pointerup", (event) => {
    const [x, y] = at(event);
    if (outline.length > 2) {
      const drawn = outline;
      const take = () =>
        select(panel, inside(options.positions(), drawn).map(rowOf), event.shiftKey);
      if (options.lasso) options.lasso(drawn, event, take);
      else take();
    } else if (pressed && Math.hypot(x - pressed[0], y - pressed[1]) < CLICK_SLACK) {
      const row = rowAt(event);
      if (options.click) options.click(row);
      else select(panel, row < 0 ? [] : [row], event.shiftKey);
    }
    release();
  });
  el.addEventListener("pointercancel", release);
  el.addEventListener("pointerleave", (event) => hover(-1, event));
  el.addEventListener("keydown", (event) => {
    if (event.key === "Escape") select(panel, []);
  });
}

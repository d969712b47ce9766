/** The centre error against α and against β, with markers that are the sliders' twins. */
import { bisectRight, max, min } from "d3-array";
import { h } from "../../base/dom";
import { canvasPicture } from "../../base/picture";
import type { Panel } from "../../base/view";
import { clipTo, drawAxes, type Frame, type Range } from "../../renderers/axes";
import { drawMarker } from "../../renderers/markers";
import { FONT } from "../../renderers/theme";
import { drawTrail, mix, type Point } from "./scatter";

interface Curve {
  values: Float64Array;
  /** NaN where the fit is unstable. */
  errors: Float64Array;
  /** The error of plain FCM. */
  plain: number;
  unstable: Range[];
}

const SETTINGS = { alpha: "α: pushes the centres apart", beta: "β: pulls them towards the mean" };
const SLIDER_STEPS = 200;

function errorAt({ values, errors }: Curve, value: number): number {
  const after = Math.min(bisectRight(values, value), values.length - 1);
  const part = (value - values[after - 1]) / (values[after] - values[after - 1]);
  return part <= 1.0001 ? mix(errors[after - 1], errors[after], part) : Number.NaN;
}

function curvePicture(panel: Panel, setting: keyof typeof SETTINGS): void {
  const { state } = panel;
  const el = panel.body.appendChild(h("div", "sw-curve"));
  const end = () => state.get<number>(`${setting}_end`);
  let box: Frame | undefined;

  function draw(g: CanvasRenderingContext2D, width: number, height: number) {
    const curve = panel.model.get<Record<string, Curve> | null>("curves")?.[setting];
    if (!curve) return;
    const theme = panel.theme();
    const heights = [...curve.errors, curve.plain];
    const [low, high] = [min(heights) ?? 0, max(heights) ?? 1];
    const slack = 0.2 * (high - low) || high || 1;
    const y: Range = [Math.max(0, low - slack), high + slack];
    const axes = { x: [0, end()] as Range, y, xLabel: SETTINGS[setting], yLabel: "centre error" };
    const frame = drawAxes(g, width - 12, height - 4, axes, theme);
    box = frame;
    const [right, bottom] = [frame.left + frame.width, frame.top + frame.height];
    g.font = `11px ${FONT}`;
    for (const [from, to] of curve.unstable.map((range) =>
      range.map((v) => Math.min(frame.x(v), right)),
    )) {
      g.fillStyle = `${theme.danger}26`;
      g.fillRect(from, frame.top, to - from, frame.height);
      Object.assign(g, { fillStyle: theme.danger, textAlign: "center" });
      if (to - from > 50) g.fillText("unstable", (from + to) / 2, bottom - 8);
    }
    const level = frame.y(curve.plain);
    drawTrail(
      g,
      [
        [frame.left, level],
        [right, level],
      ],
      theme.muted,
      theme.well,
      [4, 3],
    );
    Object.assign(g, { fillStyle: theme.muted, textAlign: "right" });
    g.fillText("plain FCM", right - 5, level - 5);

    clipTo(g, frame, 9);
    g.beginPath();
    curve.values.forEach((value, i) => {
      const point: Point = [frame.x(value), frame.y(curve.errors[i])];
      if (Number.isNaN(curve.errors[i - 1])) g.moveTo(...point);
      else g.lineTo(...point);
    });
    Object.assign(g, { strokeStyle: theme.accent, lineWidth: 2.2 }).stroke();
    const value = state.get<number>(setting);
    const [x, error] = [frame.x(value), errorAt(curve, value)];
    const unstable = curve.unstable.some(
      ([from, to]) => (value > from || from === 0) && value <= to,
    );
    g.fillStyle = unstable ? theme.danger : theme.ink;
    g.fillRect(x - 0.75, frame.top, 1.5, frame.height);
    if (!Number.isNaN(error)) drawMarker(g, "circle", [x, frame.y(error)], theme.accent, theme);
  }

  const surface = canvasPicture(
    panel,
    (g, width, height) => {
      draw(g, width, height);
      panel.painted();
    },
    el,
  );
  panel.model.on(["curves"], surface.invalidate);
  state.on([setting, `${setting}_end`], surface.invalidate);
  if (panel.offline) return;
  const drag = (event: PointerEvent) => {
    if (!box || !el.hasPointerCapture(event.pointerId)) return;
    const part = (event.clientX - el.getBoundingClientRect().x - box.left) / box.width;
    const step = Math.round(SLIDER_STEPS * Math.max(0, Math.min(1, part)));
    state.set({ [setting]: Number(((step * end()) / SLIDER_STEPS).toPrecision(6)) });
  };
  el.style.cursor = "ew-resize";
  el.addEventListener("pointermove", drag);
  el.addEventListener("pointerdown", (event) => {
    if (event.button === 0) el.setPointerCapture(event.pointerId);
    drag(event);
  });
}

export function errorCurves(panel: Panel): void {
  curvePicture(panel, "alpha");
  curvePicture(panel, "beta");
}

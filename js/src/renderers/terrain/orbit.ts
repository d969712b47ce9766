/** Pointer, wheel and keyboard control of the camera. */

import type { Pose } from "./camera";

export interface Orbitable {
  readonly pose: Pose;
  /** False while something else, such as a lasso, wants the drags. */
  readonly orbits: boolean;
  readonly canTilt: boolean;
  moveTo(pose: Pose): void;
  setTopView(top: boolean): void;
}

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export function attachOrbit(element: HTMLElement, view: Orbitable, signal: AbortSignal): void {
  const pan = (x: number, y: number) => {
    const { panX, panY, zoom } = view.pose;
    const shift = (from: number, by: number) =>
      clamp(from + by / element.clientHeight, -0.7 * zoom, 0.7 * zoom);
    view.moveTo({ ...view.pose, panX: shift(panX, x), panY: shift(panY, y) });
  };
  const turn = (x: number, y: number) => {
    if (!view.canTilt) return pan(x, y);
    const azimuth = view.pose.azimuth + 0.008 * x;
    const elevation = clamp(view.pose.elevation + 0.006 * y, 0.2, Math.PI / 2);
    view.moveTo({ ...view.pose, azimuth, elevation });
  };
  /** Zoom about a spot given in frame heights from the centre. */
  const zoomBy = (factor: number, x = 0, y = 0) => {
    const { panX, panY } = view.pose;
    const zoom = clamp(view.pose.zoom * factor, 0.6, 16);
    const ratio = zoom / view.pose.zoom;
    view.moveTo({ ...view.pose, zoom, panX: x + (panX - x) * ratio, panY: y + (panY - y) * ratio });
  };
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => element.addEventListener(type, listener, { signal, passive: false });

  let last: PointerEvent | null = null;
  on("pointerdown", (event) => {
    element.focus({ preventScroll: true });
    // Shift and drag is left to the lasso.
    if (event.button === 0 && (!view.orbits || event.shiftKey)) return;
    last = event;
    element.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId) return;
    const move = event.buttons === 1 && !event.ctrlKey && !event.metaKey ? turn : pan;
    move(event.clientX - last.clientX, event.clientY - last.clientY);
    last = event;
  });
  on("lostpointercapture", () => {
    last = null;
  });
  on("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  on("dblclick", () => view.setTopView(view.pose.elevation > 1.55));
  on("wheel", (event) => {
    // The page keeps the wheel until the view is clicked. A pinch arrives with ctrlKey.
    if (!element.matches(":focus") && !event.ctrlKey) return;
    event.preventDefault();
    const box = element.getBoundingClientRect();
    zoomBy(
      Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -120, 120) * 0.002),
      (event.clientX - box.left - box.width / 2) / box.height,
      (event.clientY - box.top - box.height / 2) / box.height,
    );
  });
  on("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = event.shiftKey ? pan : turn;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => move(-20, 0),
      ArrowRight: () => move(20, 0),
      ArrowUp: () => move(0, -20),
      ArrowDown: () => move(0, 20),
      "+": () => zoomBy(1.25),
      "=": () => zoomBy(1.25),
      "-": () => zoomBy(0.8),
      t: () => view.setTopView(view.pose.elevation <= 1.55),
      Home: () => view.setTopView(false),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    actions[event.key]();
    event.preventDefault();
    event.stopPropagation();
  });
}

export type Draw = (g: CanvasRenderingContext2D, width: number, height: number) => void;

/** A canvas that fills its positioned parent, stays sharp, and repaints at most once a frame. */
export class Surface {
  readonly canvas = document.createElement("canvas");
  #request = 0;
  /** As last observed. A host that hides the page for one frame reports no change of size. */
  #size = [0, 0];

  /** `draw` works in CSS pixels, on a cleared canvas. */
  constructor(
    parent: HTMLElement,
    signal: AbortSignal,
    private draw: Draw,
    private painted?: () => void,
  ) {
    this.canvas.className = "sw-canvas";
    parent.append(this.canvas);
    const observer = new ResizeObserver(() => {
      this.#size = [parent.clientWidth, parent.clientHeight];
      this.invalidate();
    });
    observer.observe(parent);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  invalidate = (): void => {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (this.canvas.hidden || this.#size.includes(0)) return;
      this.#paint(this.canvas, devicePixelRatio);
      this.painted?.();
    });
  };

  snapshot = (scale: number): HTMLCanvasElement =>
    this.#paint(document.createElement("canvas"), scale);

  #paint(canvas: HTMLCanvasElement, scale: number): HTMLCanvasElement {
    const [clientWidth, clientHeight] = this.#size;
    const [width, height] = [Math.round(clientWidth * scale), Math.round(clientHeight * scale)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const g = canvas.getContext("2d") as CanvasRenderingContext2D;
    g.reset();
    g.scale(scale, scale);
    this.draw(g, clientWidth, clientHeight);
    return canvas;
  }
}

import { paintDots } from "./terrain/dots";

const layer = document.createElement("canvas");

/** A radius at which `count` points look full but not crowded in `area` square pixels. */
export const markerRadius = (count: number, area: number) =>
  Math.max(0.5, Math.min(4.5, 0.26 * Math.sqrt(area / count)));

/** `xy` holds pairs in CSS pixels, and `rgba` four bytes for each point. */
export function drawPoints(
  g: CanvasRenderingContext2D,
  xy: Float32Array,
  rgba: Uint8Array,
  radius: number,
): void {
  const { width, height } = g.canvas;
  const scale = g.getTransform().a;
  if (layer.width !== width || layer.height !== height) Object.assign(layer, { width, height });
  const dots = { screen: xy, hidden: new Uint8Array(xy.length / 2), colours: rgba };
  const target = layer.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  paintDots(target, dots, radius, scale);
  g.drawImage(layer, 0, 0, width / scale, height / scale);
}

/** Marks one point, such as the hovered one, so that it shows on any ground. */
export function drawRing(
  g: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  { ink, card }: { ink: string; card: string },
): void {
  g.beginPath();
  g.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [colour, width] of [
    [card, 4],
    [ink, 2],
  ] as const) {
    g.strokeStyle = colour;
    g.lineWidth = width;
    g.stroke();
  }
}

export function drawArrow(
  g: CanvasRenderingContext2D,
  [x0, y0]: [number, number],
  [x1, y1]: [number, number],
  head = 7,
): void {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const barb = (turn: number) =>
    [x1 - head * Math.cos(angle + turn), y1 - head * Math.sin(angle + turn)] as const;
  g.beginPath();
  g.moveTo(x0, y0);
  g.lineTo(x1, y1);
  g.moveTo(...barb(0.45));
  g.lineTo(x1, y1);
  g.lineTo(...barb(-0.45));
  g.stroke();
}

/** Stretches an RGBA array of shape (rows, columns, 4), first row on top, over a box. */
export function drawField(
  g: CanvasRenderingContext2D,
  rgba: Uint8Array & { shape: number[] },
  { left, top, width, height }: { left: number; top: number; width: number; height: number },
): void {
  const [rows, columns] = rgba.shape;
  const image = new OffscreenCanvas(columns, rows);
  image.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), columns), 0, 0);
  g.drawImage(image, left, top, width, height);
}

/** Outlined shapes that stand out from plain dots. */

export const SHAPES = {
  circle: "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0z",
  square: "M-5 -5h10v10h-10z",
  diamond: "M0 -8l8 8l-8 8l-8 -8z",
  cross: "M-1 -13h2v12h12v2h-12v12h-2v-12h-12v-2h12z",
};

export function drawMarker(
  g: CanvasRenderingContext2D,
  shape: keyof typeof SHAPES,
  [x, y]: [number, number],
  fill: string,
  { ink, card }: { ink: string; card: string },
  scale = 1,
): void {
  const outline = new Path2D(SHAPES[shape]);
  g.save();
  g.translate(x, y);
  g.scale(scale, scale);
  Object.assign(g, { strokeStyle: card, lineWidth: 4, lineJoin: "round" }).stroke(outline);
  Object.assign(g, { fillStyle: fill }).fill(outline);
  Object.assign(g, { strokeStyle: ink, lineWidth: fill === ink ? 0.6 : 1.8 }).stroke(outline);
  g.restore();
}

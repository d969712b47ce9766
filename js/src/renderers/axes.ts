import { ticks } from "d3-array";
import { formatNumber } from "./format";
import { FONT, type Theme } from "./theme";

export type Range = [number, number];

/** A plot's inner box, and the way from data to pixels. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  x(value: number): number;
  y(value: number): number;
}

export interface Axes {
  x: Range;
  y: Range;
  xLabel: string;
  yLabel: string;
  /** Shrink the box until a unit is equally long on both axes. */
  equal?: boolean;
  /** False where places across mean nothing. */
  xTicks?: boolean;
}

const MARGIN = { left: 46, right: 8, top: 4, bottom: 33 };

/** Paints the ground, ticks and labels of a plot that fills `width` by `height`. */
export function drawAxes(
  g: CanvasRenderingContext2D,
  fullWidth: number,
  fullHeight: number,
  axes: Axes,
  theme: Theme,
): Frame {
  const [spanX, spanY] = [axes.x[1] - axes.x[0] || 1, axes.y[1] - axes.y[0] || 1];
  const roomX = fullWidth - MARGIN.left - MARGIN.right;
  const roomY = fullHeight - MARGIN.top - MARGIN.bottom;
  const unit = Math.min(roomX / spanX, roomY / spanY);
  const [width, height] = axes.equal ? [spanX * unit, spanY * unit] : [roomX, roomY];
  const [left, top] = [MARGIN.left + (roomX - width) / 2, MARGIN.top + (roomY - height) / 2];
  const x = (value: number) => left + ((value - axes.x[0]) / spanX) * width;
  const y = (value: number) => top + height - ((value - axes.y[0]) / spanY) * height;

  g.save();
  g.fillStyle = theme.well;
  g.fillRect(left, top, width, height);
  g.fillStyle = theme.muted;
  g.font = `10.5px ${FONT}`;
  g.textBaseline = "middle";
  g.textAlign = "right";
  for (const tick of ticks(...axes.y, Math.max(2, height / 60))) {
    g.fillText(formatNumber(tick, 8), left - 5, y(tick), MARGIN.left - 20);
  }
  g.textAlign = "center";
  for (const tick of axes.xTicks === false ? [] : ticks(...axes.x, Math.max(2, width / 80))) {
    g.fillText(formatNumber(tick, 8), x(tick), top + height + 10);
  }
  g.font = `11.5px ${FONT}`;
  g.fillText(axes.xLabel, left + width / 2, top + height + 25, width);
  g.translate(left - MARGIN.left + 7, top + height / 2);
  g.rotate(-Math.PI / 2);
  g.fillText(axes.yLabel, 0, 0, height + MARGIN.bottom);
  g.restore();
  return { left, top, width, height, x, y };
}

export function clipTo(g: CanvasRenderingContext2D, frame: Frame, margin = 0): void {
  const { left, top, width, height } = frame;
  g.beginPath();
  g.rect(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
  g.clip();
}

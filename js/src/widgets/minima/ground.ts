/** The function under the particles: filled contours, or a curve. */

import { bisectLeft } from "d3-array";
import type { Frame } from "../../renderers/axes";
import { DRY } from "../../renderers/terrain/ground";
import { SHALLOW_WATER, WATER } from "../../renderers/terrain/shaders";
import type { Theme } from "../../renderers/theme";
import type { Ground } from "./data";

const BANDS = 12;
const NIGHT = ["#10263d", "#254a63", "#4a6670", "#857a62"];

export const groundColours = (ground: Ground, theme: Theme) =>
  theme.dark ? NIGHT : ground.colours;

export const particleColour = (theme: Theme) => (theme.dark ? "#e9eef5" : "#22344a");

function bandColours(stops: string[]): number[][] {
  const channel = (colour: string, c: number) =>
    Number.parseInt(colour.slice(1 + 2 * c, 3 + 2 * c), 16);
  return Array.from({ length: BANDS }, (_, band) => {
    const at = (band / (BANDS - 1)) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(at)], stops[Math.ceil(at)]];
    return [0, 1, 2].map((c) => channel(from, c) + (at % 1) * (channel(to, c) - channel(from, c)));
  });
}

/** The height on the map of a value of the function. */
export function heightOf({ ladder }: Ground, value: number): number {
  const above = bisectLeft(ladder, value);
  if (above === 0) return DRY;
  if (above === ladder.length) return 1;
  const part = (value - ladder[above - 1]) / (ladder[above] - ladder[above - 1]);
  return (above - 1 + part) / (ladder.length - 1);
}

export function heightAt({ heights }: Ground, x: number, y = 0): number {
  const last = heights.shape[0] - 1;
  const [i, j] = [
    Math.min(Math.floor(x * last), last - 1),
    Math.min(Math.floor(y * last), last - 1),
  ];
  const along = (k: number) => heights[k] + (x * last - i) * (heights[k + 1] - heights[k]);
  if (heights.shape.length === 1) return along(i);
  const below = along(j * (last + 1) + i);
  return below + (y * last - j) * (along((j + 1) * (last + 1) + i) - below);
}

/** The part of the unit square from (x, y) to (x + side, y + side), in bands with smooth lines. */
export function contourImage(
  ground: Ground,
  theme: Theme,
  width: number,
  height: number,
  [x, y, side] = [0, 0, 1],
  water = DRY,
): OffscreenCanvas {
  const levels = new Float32Array((width + 1) * (height + 1));
  for (let row = 0, k = 0; row <= height; row++) {
    for (let column = 0; column <= width; column++, k++) {
      const [u, v] = [x + (side * column) / width, y + side * (1 - row / height)];
      const inside = u >= 0 && u <= 1 && v >= 0 && v <= 1;
      levels[k] = inside ? BANDS * heightAt(ground, u, v) : Number.NaN;
    }
  }
  const image = new ImageData(width, height);
  const colours = bandColours(groundColours(ground, theme));
  const ink = theme.dark ? 200 : 50;
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0, k = row * (width + 1); column < width; column++, k++, at += 4) {
      const level = levels[k];
      if (Number.isNaN(level)) continue;
      const slope = Math.abs(levels[k + 1] - level) + Math.abs(levels[k + width + 1] - level);
      const nearest = Math.max(1, Math.min(BANDS - 1, Math.round(level)));
      const line = 0.2 * (Math.max(0, 1 - Math.abs(level - nearest) / slope) || 0);
      const colour = colours[Math.min(BANDS - 1, Math.floor(level))];
      const depth = water - level / BANDS;
      const wet = depth > 0 ? Math.min(1, (BANDS * depth) / (slope || 1e-9)) : 0;
      const murk = wet * (SHALLOW_WATER + (1 - SHALLOW_WATER) * Math.min(4 * depth, 1));
      for (let c = 0; c < 3; c++) {
        const dry = colour[c] + line * (ink - colour[c]);
        image.data[at + c] = dry + murk * (WATER[c] - dry);
      }
      image.data[at + 3] = 255;
    }
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function drawCurve(
  g: CanvasRenderingContext2D,
  ground: Ground,
  frame: Frame,
  theme: Theme,
  water = DRY,
) {
  const { heights, low, high } = ground;
  const across = (i: number) => frame.left + (frame.width * i) / (heights.length - 1);
  const up = (level: number) => frame.y(low + level * (high - low));
  g.beginPath();
  heights.forEach((level, i) => {
    if (level < water)
      g.rect(across(i - 0.5), up(water), across(1) - across(0), up(level) - up(water));
  });
  g.fillStyle = `rgb(${WATER.join(" ")} / ${SHALLOW_WATER})`;
  g.fill();
  // Where a wall is cut off, the curve leaves the picture and does not run along its top.
  const isShown = (i: number) => heights[i] < 1 || (heights[i] === 1 && !ground.is_cut_off);
  g.beginPath();
  heights.forEach((level, i) => {
    if (Number.isNaN(level)) return;
    const joined = i && !Number.isNaN(heights[i - 1]) && (isShown(i) || isShown(i - 1));
    g[joined ? "lineTo" : "moveTo"](across(i), up(level));
  });
  Object.assign(g, { strokeStyle: theme.dark ? "#5f8fb3" : ground.colours[0], lineWidth: 2.5 });
  g.stroke();
}

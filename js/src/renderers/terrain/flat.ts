/** What a 2-D canvas paints of the ground: its shadow, and the top view where there is no WebGL. */

import type { Camera } from "./camera";
import { scan } from "./ground";
import { LIGHT, WATER } from "./shaders";

/** The shadow is blurred at this fraction of the resolution, then enlarged. */
const SHADOW_SCALE = 1 / 5;

export function paintShadow(target: CanvasRenderingContext2D, camera: Camera, dark: boolean): void {
  const context = scratch(camera.width * SHADOW_SCALE, camera.height * SHADOW_SCALE);
  // The shape lies off the canvas, and only its shadow is cast back onto it.
  const away = 4 * camera.width * camera.pose.zoom;
  context.setTransform(SHADOW_SCALE, 0, 0, SHADOW_SCALE, -away, 0);
  context.shadowOffsetX = away + 0.8;
  context.shadowOffsetY = 1.2;
  context.shadowBlur = 4;
  context.shadowColor = dark ? "rgb(0 0 0 / 0.7)" : "rgb(30 40 60 / 0.4)";
  traceCoast(context, camera, camera.floor);
  context.fill();
  target.drawImage(context.canvas, 0, 0, target.canvas.width, target.canvas.height);
}

/** The land before it has risen. */
export function paintSea(target: CanvasRenderingContext2D, camera: Camera): void {
  const density = target.canvas.width / camera.width;
  target.save();
  target.scale(density, density);
  target.fillStyle = `rgb(${camera.ground.surface.tints.subarray(0, 3)})`;
  traceCoast(target, camera, 0);
  target.fill();
  target.restore();
}

function traceCoast(context: CanvasRenderingContext2D, camera: Camera, level: number): void {
  const { positions, surface } = camera.ground;
  context.beginPath();
  const following = new Map<number, number>();
  for (let i = 0; i < surface.coast.length; i += 2) {
    following.set(surface.coast[i], surface.coast[i + 1]);
  }
  const pixel = [0, 0];
  for (const first of following.keys()) {
    for (let vertex: number | undefined = first; vertex !== undefined; ) {
      camera.project(positions[3 * vertex], positions[3 * vertex + 1], level, pixel);
      const next = following.get(vertex);
      if (following.delete(vertex) && vertex === first) context.moveTo(pixel[0], pixel[1]);
      else context.lineTo(pixel[0], pixel[1]);
      vertex = next;
    }
  }
}

export function paintTopView(target: CanvasRenderingContext2D, camera: Camera): void {
  const { positions: p, slopes, surface } = camera.ground;
  const { tints, paint, bands } = surface;
  const context = scratch(target.canvas.width, target.canvas.height);
  const { width, height } = context.canvas;
  const density = width / camera.width;
  const pixels = new Float32Array(slopes.length);
  const light = new Float32Array(slopes.length / 2);
  const steepness = new Float32Array(light.length);
  for (let i = 0; i < light.length; i++) {
    camera.project(p[3 * i], p[3 * i + 1], 0, pixels, 2 * i);
    const [x, y] = [slopes[2 * i], slopes[2 * i + 1]].map((slope) => 0.7 * surface.rise * slope);
    const facing = (LIGHT[2] - x * LIGHT[0] - y * LIGHT[1]) / Math.hypot(x, y, 1);
    light[i] = 1 + 0.45 * (facing - LIGHT[2]);
    steepness[i] = (Math.hypot(slopes[2 * i], slopes[2 * i + 1]) * bands) / camera.scale;
  }
  const image = context.createImageData(width, height);
  const xy = pixels.map((value) => value * density);
  scan(xy, surface.triangles, width, height, (pixel, a, b, c, u, v, w) => {
    const level = u * p[3 * a + 2] + v * p[3 * b + 2] + w * p[3 * c + 2];
    const band = level * bands;
    const perPixel = u * steepness[a] + v * steepness[b] + w * steepness[c] + 1e-6;
    const line = band > 0.5 ? Math.max(0, 0.9 - Math.abs(band - Math.round(band)) / perPixel) : 0;
    const shade = (u * light[a] + v * light[b] + w * light[c]) * (1 - 0.3 * line);
    const tint = 3 * Math.round(Math.min(Math.max(level, 0), 1) * (tints.length / 3 - 1));
    for (let k = 0; k < 3; k++) {
      const colour = paint
        ? u * paint[3 * a + k] + v * paint[3 * b + k] + w * paint[3 * c + k]
        : tints[tint + k];
      image.data[4 * pixel + k] = level < camera.ground.water ? WATER[k] : colour * shade;
    }
    image.data[4 * pixel + 3] = 255;
  });
  context.putImageData(image, 0, 0);
  target.drawImage(context.canvas, 0, 0);
}

/** A new 2-D canvas of at least one pixel. */
export function scratch(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

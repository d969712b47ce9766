/** An orbiting camera that fits the land to the frame and is orthographic from above. */

import type { Ground } from "./ground";

export interface Pose {
  /** Radians. An elevation of π/2 looks straight down. */
  azimuth: number;
  elevation: number;
  zoom: number;
  /** In frame heights, right and down. */
  panX: number;
  panY: number;
}

export const HOME: Pose = { azimuth: -0.3, elevation: 0.88, zoom: 1, panX: 0, panY: 0 };
export const TOP: Pose = { ...HOME, azimuth: 0, elevation: Math.PI / 2 };

/** The oblique view that turns the land's long side to the viewer. */
export function homeFor({ positions, surface: { coast } }: Ground): Pose {
  let [best, least] = [HOME, Infinity];
  for (let azimuth = -1.5; azimuth < 1.55; azimuth += 0.1) {
    const depths = Array.from(
      coast,
      (at) => positions[3 * at] * Math.sin(azimuth) + positions[3 * at + 1] * Math.cos(azimuth),
    );
    const depth = Math.max(...depths) - Math.min(...depths);
    // Seen square on, a rectangle looks flat; and the nearer to the top view, the easier to follow.
    const cost = depth + 0.15 * Math.abs(azimuth) + (Math.abs(azimuth) < 0.15 ? 1 : 0);
    if (cost < least - 1e-3) [best, least] = [{ ...HOME, azimuth }, cost];
  }
  return best;
}

const PERSPECTIVE = 0.55;
/** The share of the frame that the land fills. */
const FILL = 0.93;

export class Camera {
  /** Row-major, from model x, y and height to pixel x, pixel y, depth and their divisor. */
  readonly matrix: number[];
  /** Pixels per model unit. */
  readonly scale: number;
  /** The plinth's underside, as a height. */
  readonly floor: number;

  /** `lift` is the model length of a height of 1; `fullLift` is its value once risen. */
  constructor(
    readonly ground: Ground,
    readonly pose: Pose,
    readonly width: number,
    readonly height: number,
    readonly lift: number,
    fullLift: number,
  ) {
    const { positions, surface } = ground;
    this.floor = -surface.plinth / lift;
    const [across, down, depth, divisor] = viewRows(pose, fullLift);
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    const include = (vertex: number, z = positions[3 * vertex + 2]) => {
      const [x, y] = [positions[3 * vertex], positions[3 * vertex + 1]];
      const w = dot(divisor, x, y, z);
      const [u, v] = [dot(across, x, y, z) / w, dot(down, x, y, z) / w];
      [left, right] = [Math.min(left, u), Math.max(right, u)];
      [top, bottom] = [Math.min(top, v), Math.max(bottom, v)];
    };
    for (let i = 0; i < surface.coast.length; i += 2) {
      include(surface.coast[i]);
      include(surface.coast[i], -surface.plinth / fullLift);
    }
    for (let vertex = 0; vertex < positions.length / 3; vertex += 13) include(vertex);

    this.scale = pose.zoom * FILL * Math.min(width / (right - left), height / (bottom - top));
    const originX = width / 2 + pose.panX * height - (this.scale * (left + right)) / 2;
    const originY = height / 2 + pose.panY * height - (this.scale * (top + bottom)) / 2;
    for (const row of [across, down, depth, divisor]) row[2] *= lift / fullLift;
    this.matrix = [
      ...across.map((value, i) => this.scale * value + originX * divisor[i]),
      ...down.map((value, i) => this.scale * value + originY * divisor[i]),
      ...depth,
      ...divisor,
    ];
  }

  /** Write the pixel position of a model point to `out[at]` and `out[at + 1]`. */
  project(x: number, y: number, z: number, out: Float32Array | number[], at = 0): void {
    const m = this.matrix;
    const w = m[12] * x + m[13] * y + m[14] * z + m[15];
    out[at] = (m[0] * x + m[1] * y + m[2] * z + m[3]) / w;
    out[at + 1] = (m[4] * x + m[5] * y + m[6] * z + m[7]) / w;
  }

  /** The model x and y under a pixel, on the plane at height `z`. */
  unproject(pixelX: number, pixelY: number, z: number): [number, number] {
    const m = this.matrix;
    const [a, b, c, d] = [0, 1, 2, 3].map((i) => m[i] - pixelX * m[12 + i]);
    const [e, f, g, h] = [0, 1, 2, 3].map((i) => m[4 + i] - pixelY * m[12 + i]);
    const [p, q, determinant] = [-c * z - d, -g * z - h, a * f - b * e];
    return [(p * f - b * q) / determinant, (a * q - p * e) / determinant];
  }

  /** Project points, given as model x, y and height, and mark those that lie behind a ridge. */
  trace(points: Float32Array, { screen, hidden }: { screen: Float32Array; hidden: Uint8Array }) {
    for (let i = 0; i < hidden.length; i++) {
      this.project(points[3 * i], points[3 * i + 1], points[3 * i + 2], screen, 2 * i);
    }
    const { azimuth, elevation } = this.pose;
    hidden.fill(0);
    if (elevation > 1.5) return;
    const step = 0.01;
    const stepX = -Math.sin(azimuth) * step;
    const stepY = -Math.cos(azimuth) * step;
    const climb = (Math.tan(elevation) * step) / this.lift;
    // Points are balls that stand on the ground, not specks in it.
    const clearance = 0.008 / this.lift;
    for (let i = 0; i < hidden.length; i++) {
      let x = points[3 * i];
      let y = points[3 * i + 1];
      for (let z = points[3 * i + 2] + clearance + climb; z < this.ground.highest; z += climb) {
        x += stepX;
        y += stepY;
        if (this.ground.heightNear(x, y) > z) {
          hidden[i] = 1;
          break;
        }
      }
    }
  }
}

function viewRows({ azimuth, elevation }: Pose, lift: number): number[][] {
  const [sin, cos] = [Math.sin(azimuth), Math.cos(azimuth)];
  const [steep, flat] = [Math.sin(elevation), Math.cos(elevation)];
  const depth = [sin * flat, cos * flat, -steep * lift, 0];
  return [
    [cos, -sin, 0, 0],
    [-sin * steep, -cos * steep, -flat * lift, 0],
    depth.map((value) => value / 2),
    depth.map((value, i) => (i === 3 ? 1 : PERSPECTIVE * flat * value)),
  ];
}

function dot(row: number[], x: number, y: number, z: number): number {
  return row[0] * x + row[1] * y + row[2] * z + row[3];
}

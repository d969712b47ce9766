/** The surface's arrays, and what drawing and picking derive from them. */

export interface TerrainSurface {
  /** x, y and height per vertex. y points up in the top view; heights run from 0 to about 1. */
  vertices: Float32Array;
  triangles: Uint16Array | Uint32Array;
  /** Boundary edges as vertex pairs, with the land on their left. */
  coast: Uint16Array | Uint32Array;
  /** RGB colours for evenly spaced heights from 0 to 1. */
  tints: Uint8Array;
  /** RGB per vertex, shown instead of the tints. */
  paint?: Uint8Array;
  /** Contour lines part the heights from 0 to 1 into this many bands. */
  bands: number;
  /** A height of 1, and the plinth below 0, as shares of the map's longer side. */
  rise: number;
  plinth: number;
}

/** Cells along each side of the height raster. */
const RASTER = 256;
export const DRY = -1;

/** The surface in model space: centred, with its longer side from -0.5 to 0.5. */
export class Ground {
  readonly centreX: number;
  readonly centreY: number;
  readonly extent: number;
  readonly positions: Float32Array;
  /** The height's gradient per vertex. */
  readonly slopes: Float32Array;
  readonly highest: number;
  /** The height up to which it is flooded. */
  water = DRY;
  private readonly raster = new Float32Array(RASTER * RASTER).fill(Number.NEGATIVE_INFINITY);

  constructor(readonly surface: TerrainSurface) {
    const { vertices } = surface;
    const low = [Infinity, Infinity, Infinity];
    const high = [-Infinity, -Infinity, -Infinity];
    vertices.forEach((value, i) => {
      low[i % 3] = Math.min(low[i % 3], value);
      high[i % 3] = Math.max(high[i % 3], value);
    });
    this.centreX = (low[0] + high[0]) / 2;
    this.centreY = (low[1] + high[1]) / 2;
    this.extent = Math.max(high[0] - low[0], high[1] - low[1]);
    this.highest = high[2];
    this.positions = vertices.slice();
    for (let i = 0; i < vertices.length; i += 3) {
      this.positions[i] = (vertices[i] - this.centreX) / this.extent;
      this.positions[i + 1] = (vertices[i + 1] - this.centreY) / this.extent;
    }
    this.slopes = vertexSlopes(this.positions, surface.triangles);

    const p = this.positions;
    const cells = new Float32Array((p.length / 3) * 2);
    for (let i = 0; i < cells.length; i++) cells[i] = (p[(i >> 1) * 3 + (i & 1)] + 0.5) * RASTER;
    scan(cells, surface.triangles, RASTER, RASTER, (cell, a, b, c, u, v, w) => {
      this.raster[cell] = u * p[3 * a + 2] + v * p[3 * b + 2] + w * p[3 * c + 2];
    });
  }

  /** The height of the raster cell at a model position; minus infinity off the land. */
  heightNear(x: number, y: number): number {
    if (Math.abs(x) >= 0.5 || Math.abs(y) >= 0.5) return Number.NEGATIVE_INFINITY;
    return this.raster[(((y + 0.5) * RASTER) | 0) * RASTER + (((x + 0.5) * RASTER) | 0)];
  }

  /** The interpolated height at a model position; 0 off the land. */
  heightAt(x: number, y: number): number {
    const u = Math.min(Math.max((x + 0.5) * RASTER - 0.5, 0), RASTER - 1.001);
    const v = Math.min(Math.max((y + 0.5) * RASTER - 0.5, 0), RASTER - 1.001);
    const [column, row] = [u | 0, v | 0];
    let sum = 0;
    let total = 0;
    for (let corner = 0; corner < 4; corner++) {
      const height = this.raster[(row + (corner >> 1)) * RASTER + column + (corner & 1)];
      if (height === Number.NEGATIVE_INFINITY) continue;
      const across = corner & 1 ? u - column : column + 1 - u;
      const weight = across * (corner >> 1 ? v - row : row + 1 - v) + 1e-9;
      sum += weight * height;
      total += weight;
    }
    return total ? sum / total : 0;
  }
}

function vertexSlopes(p: Float32Array, triangles: Uint16Array | Uint32Array): Float32Array {
  const slopes = new Float32Array((p.length / 3) * 2);
  const areas = new Float32Array(p.length / 3);
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = [3 * triangles[t], 3 * triangles[t + 1], 3 * triangles[t + 2]];
    const [ux, uy, uz] = [p[b] - p[a], p[b + 1] - p[a + 1], p[b + 2] - p[a + 2]];
    const [vx, vy, vz] = [p[c] - p[a], p[c + 1] - p[a + 1], p[c + 2] - p[a + 2]];
    for (let corner = 0; corner < 3; corner++) {
      const vertex = triangles[t + corner];
      slopes[2 * vertex] += uz * vy - uy * vz;
      slopes[2 * vertex + 1] += ux * vz - uz * vx;
      areas[vertex] += ux * vy - uy * vx;
    }
  }
  return slopes.map((sum, i) => sum / (areas[i >> 1] || 1));
}

type Visit = (
  pixel: number,
  a: number,
  b: number,
  c: number,
  u: number,
  v: number,
  w: number,
) => void;

/** Visit each pixel that a triangle covers, with the triangle's vertices and their weights. */
export function scan(
  xy: Float32Array,
  triangles: Uint16Array | Uint32Array,
  width: number,
  height: number,
  visit: Visit,
): void {
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = [triangles[t], triangles[t + 1], triangles[t + 2]];
    const [ax, ay, bx, by] = [xy[2 * a], xy[2 * a + 1], xy[2 * b], xy[2 * b + 1]];
    const [cx, cy] = [xy[2 * c], xy[2 * c + 1]];
    const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    if (!area) continue;
    const left = Math.max(0, Math.ceil(Math.min(ax, bx, cx) - 0.5));
    const right = Math.min(width - 1, Math.floor(Math.max(ax, bx, cx) - 0.5));
    const top = Math.max(0, Math.ceil(Math.min(ay, by, cy) - 0.5));
    const bottom = Math.min(height - 1, Math.floor(Math.max(ay, by, cy) - 0.5));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const dx = column + 0.5 - ax;
        const dy = row + 0.5 - ay;
        const v = (dx * (cy - ay) - dy * (cx - ax)) / area;
        const w = (dy * (bx - ax) - dx * (by - ay)) / area;
        if (v < -1e-4 || w < -1e-4 || v + w > 1.0001) continue;
        visit(row * width + column, a, b, c, 1 - v - w, v, w);
      }
    }
  }
}

/** What `scenes/minima.py` sends. Places are in the unit cube, times `FULL`. */
import type { Store } from "../../base/store";
import type { Shaped } from "../../base/wire";

export const FULL = 65535;

export interface Ground {
  /** From 0 to 1, NaN where undefined: a curve, or a map whose first row is at the bottom. */
  heights: Shaped<Float32Array>;
  low: number;
  high: number;
  /** Whether the function goes on above `high`. */
  is_cut_off: boolean;
  /** The values at evenly spaced heights. */
  ladder: Float64Array;
  /** The constraints' lines as x, y pairs in the unit square; on a curve, one pair each. */
  borders: Float32Array[];
  water: string;
  colours: string[];
  axes: number[];
}

export interface Film {
  /** Step, particle, variable. */
  positions: Shaped<Uint16Array>;
  gradients: Float32Array;
  occupied: Int32Array;
}

export interface Growth {
  /** Number of centres less one, particle. */
  labels: Shaped<Int16Array>;
  /** One centre, then two, and so on. */
  centres: Uint16Array;
  errors: Float64Array;
}

export interface Minima {
  places: Uint16Array;
  /** The table's texts: each variable, then f. */
  columns: string[][];
  walls: Uint8Array;
  found_at: Int32Array;
  calls: number;
}

export interface Replay {
  points: Uint16Array;
  /** For each move: where its points end, whether it is a descent, and the calls so far. */
  ends: Int32Array;
  descents: Uint8Array;
  calls: Int32Array;
  minima: Minima;
}

export const COLOURS = {
  modified: "#0072B2",
  standard: "#D55E00",
  kept: "#009E73",
  lost: "#D55E00",
  star: "#F0C828",
  wall: "#F0A5C3",
  border: "#A45BC8",
};

export const dimensions = (state: Store) => state.get<unknown[]>("variables").length;

/** The two shown coordinates of each row, from 0 to 1. One variable gives a second of 0. */
export function flatten(state: Store, rows: ArrayLike<number>, unit = FULL): Float32Array {
  const d = dimensions(state);
  const [across, up] = state.get<Ground | null>("ground")?.axes ?? [0, 1];
  const xy = new Float32Array((2 * rows.length) / d);
  for (let i = 0; i < rows.length / d; i++) {
    xy[2 * i] = rows[i * d + across] / unit;
    xy[2 * i + 1] = d > 1 ? rows[i * d + up] / unit : 0;
  }
  return xy;
}

export function rowsAt({ positions }: Film, step: number): Uint16Array {
  const [steps, count, d] = positions.shape;
  const at = Math.max(0, Math.min(step, steps - 1));
  return positions.subarray(at * count * d, (at + 1) * count * d);
}

export interface Neighbourhood {
  particle: number;
  xy: Float32Array;
  /** Unit vectors downhill, in the shown plane. */
  downhill: Float32Array;
  neighbours: { index: number; affinity: number; kept: boolean }[];
}

/** The chosen particle's row of the affinity matrix; here, so that exported pages have it too. */
export function neighbourhood(state: Store, film: Film): Neighbourhood {
  const [steps, count, d] = film.positions.shape;
  const step = Math.min(state.get<number>("early_step"), steps - 1);
  const rows = rowsAt(film, step);
  const slopes = film.gradients.subarray(step * count * d, (step + 1) * count * d);
  const [xy, downhill] = [flatten(state, rows), flatten(state, slopes, -1)];
  let particle = state.get<number>("particle");
  const offCentre = (i: number) => Math.hypot(xy[2 * i] - 0.57, d > 1 ? xy[2 * i + 1] - 0.52 : 0);
  if (particle < 0 || particle >= count) {
    particle = 0;
    for (let i = 0; i < count; i++) if (offCentre(i) < offCentre(particle)) particle = i;
  }
  const neighbours = [];
  for (let index = 0; index < count; index++) {
    const length = Math.hypot(downhill[2 * index], downhill[2 * index + 1]) || 1;
    downhill[2 * index] /= length;
    downhill[2 * index + 1] /= length;
    let [square, approach] = [0, 0];
    for (let a = 0; a < d; a++) {
      const offset = (rows[index * d + a] - rows[particle * d + a]) / FULL;
      square += offset ** 2;
      approach += offset * (slopes[index * d + a] - slopes[particle * d + a]);
    }
    const affinity = Math.exp(-square / (2 * state.get<number>("sigma") ** 2));
    if (index !== particle && affinity > 0.01) {
      neighbours.push({ index, affinity, kept: approach >= 0 });
    }
  }
  return { particle, xy, downhill, neighbours };
}

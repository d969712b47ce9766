/** The browser's half of `scenes/film.py`. */

export interface Film {
  run: string;
  complete: boolean;
  grid: [number, number];
  /** Positions are (row, column) pairs, as 16-bit fractions of the grid. */
  frames: { sweep: number; positions: Uint16Array }[];
  /** These have an entry for every sweep. */
  times: Float64Array;
  radius: Float64Array;
  reach: Float64Array;
  payoff: Float64Array;
  equilibrium: Uint8Array;
}

const MOST_LIVE_BYTES = 32e6;

/** While a swarm runs, Python sends only its newest frame; the earlier ones are kept here. */
export function extend(film: Film | null, news: Film | null): Film | null {
  if (!news || news.complete || film?.run !== news.run) return news;
  const full = film.frames.length * news.frames[0].positions.byteLength > MOST_LIVE_BYTES;
  // A frame may be sent twice, and times must ascend.
  const earlier = film.frames.filter(({ sweep }) => sweep < news.frames[0].sweep);
  const kept = full ? earlier.filter((_, i) => i % 2 === 0) : earlier;
  return { ...news, frames: [...kept, ...news.frames] };
}

/** Writes x, y pixels for bots `blend` of the way to the next frame, the short way round. */
export function place(
  xy: Float32Array,
  from: Uint16Array,
  to: Uint16Array,
  blend: number,
  box: { left: number; top: number; width: number; height: number },
): void {
  const along = (i: number) =>
    ((from[i] + (((to[i] - from[i]) << 16) >> 16) * blend) & 0xffff) / 65536;
  for (let i = 0; i < from.length; i += 2) {
    xy[i] = box.left + along(i + 1) * box.width;
    xy[i + 1] = box.top + along(i) * box.height;
  }
}

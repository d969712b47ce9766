/** What `scenes/lab.py` sends, and the glide from one sweep to the next. */
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import { emphasize } from "../../renderers/colours";
import { place } from "../swarm/film";

export type Curves = Record<string, Float32Array>;

export interface Swarm {
  positions: Uint16Array;
  grid: [number, number];
  torus: boolean;
  radius: number;
  pinned: Int32Array;
  /** In 255ths, with the first line on top. */
  heights: Shaped<Uint8Array>;
  curves: Curves;
}

export interface Colours {
  rgb: Uint8Array;
  key: { colour: string; label: string }[];
  /** Each row's entry in the key. */
  codes: Int8Array | null;
}

export type Box = { left: number; top: number; width: number; height: number };

/** At normal speed. */
export const SWEEP_MS = 100;

export const sweepMs = ({ state }: Panel) => SWEEP_MS / state.get<number>("speed");

export function botColours({ state }: Panel): Uint8Array {
  const rgb = state.get<Colours>("colours").rgb;
  const rgba = new Uint8Array((rgb.length / 3) * 4).map((_, i) =>
    i % 4 < 3 ? rgb[i - (i >> 2)] : 255,
  );
  return emphasize(rgba, state.get("selection"));
}

/** Follows one of the swarms, and calls `show` for every frame in which its bots move. */
export class Motion {
  now?: Swarm;
  #before?: Swarm;
  #since = 0;
  #request = 0;

  constructor(
    private panel: Panel,
    index: number,
    private show: () => void,
  ) {
    panel.state.watch(["swarms"], () => {
      const [old, next] = [this.now, panel.state.get<Swarm[]>("swarms")[index]];
      this.#before = old?.positions.length === next?.positions.length ? old : next;
      [this.now, this.#since] = [next, performance.now()];
      cancelAnimationFrame(this.#request);
      queueMicrotask(this.#tick);
    });
    panel.signal.addEventListener("abort", () => cancelAnimationFrame(this.#request));
  }

  get blend(): number {
    return Math.min(1, (performance.now() - this.#since) / Math.min(sweepMs(this.panel), 400));
  }

  /** Skips the glide, for bots that the user has already carried there. */
  arrive(): void {
    this.#before = this.now;
  }

  /** x, y pixels in `box`. Between walls a bot does not take the short way round. */
  positions(box: Box): Float32Array {
    const [from, to, blend] = [this.#before?.positions, this.now?.positions, this.blend];
    const xy = new Float32Array(to?.length ?? 0);
    if (from && to && this.now?.torus) place(xy, from, to, blend, box);
    else if (from && to) {
      const between = to.map((end, i) => from[i] + blend * (end - from[i]));
      place(xy, between, between, 0, box);
    }
    return xy;
  }

  /** From 0 to 1. */
  heights(): Float32Array {
    const [from, to, blend] = [this.#before?.heights ?? [], this.now?.heights ?? [], this.blend];
    return Float32Array.from(to, (end, i) => (from[i] + blend * (end - from[i])) / 255);
  }

  #tick = () => {
    const isGliding = this.blend < 1;
    this.show();
    if (isGliding) this.#request = requestAnimationFrame(this.#tick);
  };
}

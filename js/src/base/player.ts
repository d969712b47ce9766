/** Play, pause, step, scrub and speed, over a state's `playing`, `position` and `speed`. */
import { bisectRight } from "d3-array";
import { h, icon, iconButton } from "./dom";
import type { Panel } from "./view";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** Playback runs while this share of the picture can be seen. */
const IN_SIGHT = 0.4;

export interface Timeline {
  /**
   * When each frame is shown, ascending, in seconds at normal speed. A page that joins a running
   * swarm late has no frame at 0, and shows its first one until that is due.
   */
  times: ArrayLike<number>;
  /** False while more frames may come; playback then waits at the last one. */
  complete: boolean;
}

export class Player {
  #timeline: Timeline = { times: [], complete: false };
  #time = 0;
  #position = Number.NaN;
  #request = 0;
  #inSight = false;
  #scrubber = h("input", { type: "range", max: "1", step: "0.005", ariaLabel: "Time" });

  /** `show` is called whenever `frame` or `blend` may have changed; `watched` is what moves. */
  constructor(
    private panel: Panel,
    private show: () => void,
    watched: Element = panel.body,
  ) {
    const { state } = panel;
    const toggle = iconButton("play", "Play", () => {
      if (state.get("playing")) this.pause();
      else this.#seek(this.#finished ? 0 : this.#time, true);
    });
    const speed = h("select", { ariaLabel: "Speed", title: "Speed" });
    speed.onchange = () => state.set({ speed: Number(speed.value) });
    this.#scrubber.oninput = () => this.seek(this.#scrubber.valueAsNumber * this.#end);
    panel.toolbar.append(
      h(
        "div",
        "sw-player",
        iconButton("back", "Step back", () => this.#step(this.blend ? 0 : -1)),
        toggle,
        iconButton("forward", "Step forward", () => this.#step(1)),
        this.#scrubber,
        speed,
      ),
    );
    state.watch(["speed"], () => {
      const current = state.get<number>("speed");
      const speeds = [...new Set([...SPEEDS, current])].sort((a, b) => a - b);
      speed.replaceChildren(
        ...speeds.map((s) => new Option(`${s}×`, `${s}`, false, s === current)),
      );
    });
    const showButton = () => {
      const playing = state.get("playing");
      toggle.replaceChildren(icon(playing ? "pause" : "play"));
      toggle.title = toggle.ariaLabel = playing ? "Pause" : "Play";
    };
    state.watch(["playing"], showButton);
    state.on(["playing", "position"], () => this.#refresh());
    // Run All scrolls past a dashboard; its run should still be there to watch afterwards.
    const onSight = (entries: IntersectionObserverEntry[]) => {
      this.#inSight = entries[entries.length - 1].intersectionRatio >= IN_SIGHT;
      this.#refresh();
    };
    const observer = new IntersectionObserver(onSight, { threshold: IN_SIGHT });
    observer.observe(watched);
    panel.signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(this.#request);
    });
  }

  /** The frame at or before the playhead. */
  get frame(): number {
    return Math.max(0, bisectRight(this.#timeline.times, this.#time) - 1);
  }

  /** How far, eased from 0 to 1, the playhead is towards the next frame. */
  get blend(): number {
    const [from, to] = [this.#timeline.times[this.frame], this.#timeline.times[this.frame + 1]];
    const part = to > from ? Math.max(0, this.#time - from) / (to - from) : 0;
    return part * part * (3 - 2 * part);
  }

  /** With `fresh`, the frames are of another run, and `position` says where to be in it. */
  load(timeline: Timeline, fresh = true): void {
    this.#timeline = timeline;
    if (fresh) this.#position = Number.NaN;
    this.#refresh();
  }

  /** Pauses at `time`. */
  seek(time: number): void {
    this.#seek(time, false);
  }

  /** Stops on the nearest whole frame. */
  pause(): void {
    this.#step(Math.round(this.blend));
  }

  get #end(): number {
    return this.#timeline.times[this.#timeline.times.length - 1] ?? 0;
  }

  get #finished(): boolean {
    return this.#timeline.complete && this.#time >= this.#end;
  }

  #step(by: number): void {
    this.seek(this.#timeline.times[this.frame + by] ?? this.#time);
  }

  #seek(time: number, playing: boolean): void {
    this.#time = Math.max(0, Math.min(time, this.#end));
    this.#position = this.#end ? this.#time / this.#end : 0;
    this.panel.state.set({ playing, position: this.#position });
    this.#refresh();
  }

  #refresh(): void {
    const position = this.panel.state.get<number>("position");
    if (position !== this.#position) this.#time = position * this.#end;
    this.#position = position;
    cancelAnimationFrame(this.#request);
    this.#advance(performance.now());
  }

  #advance(since: number): void {
    const { state } = this.panel;
    this.#scrubber.value = String(this.#end ? this.#time / this.#end : 0);
    this.show();
    if (!state.get("playing")) return;
    if (this.#finished) state.set({ playing: false, position: 1 });
    if (this.#time >= this.#end || !this.#inSight) return;
    this.#request = requestAnimationFrame((now) => {
      // After a stall, go on from where the viewer last looked.
      const elapsed = Math.max(0, Math.min(now - since, 250)) / 1000;
      this.#time = Math.min(this.#end, this.#time + elapsed * state.get<number>("speed"));
      this.#advance(now);
    });
  }
}

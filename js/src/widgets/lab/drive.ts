/** Asks Python for sweeps, one request at a time, while the swarm plays and can be seen. */
import { h, icon, iconButton } from "../../base/dom";
import type { Panel } from "../../base/view";
import { sweepMs } from "./motion";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const IN_SIGHT = 0.25;
const RULES = [
  "radius",
  "trials",
  "jump",
  "at_once",
  "random_moves",
  "cells_per_bot",
  "torus",
  "scent",
  "metric",
];

export function drive(panel: Panel): void {
  const { state, signal } = panel;
  let [inSight, asking, due] = [false, false, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function ask() {
    clearTimeout(timer);
    const isWanted = state.get("playing") && !state.get("at_rest") && !state.get("_gone");
    if (asking || !isWanted || !inSight || document.hidden || panel.offline || signal.aborted)
      return;
    if (performance.now() < due) {
      timer = setTimeout(ask, due - performance.now());
      return;
    }
    [asking, due] = [true, performance.now() + sweepMs(panel)];
    await panel.model.call("advance", []).finally(() => {
      asking = false;
    });
    ask();
  }

  const toggle = iconButton("play", "Play", async () => {
    if (state.get("at_rest")) await panel.call("start_again");
    else if (state.get("playing")) return state.set({ playing: false });
    state.set({ playing: true });
  });
  const speed = h("select", { ariaLabel: "Speed", title: "Speed" });
  speed.onchange = () => state.set({ speed: Number(speed.value) });
  const step = iconButton("forward", "One sweep", () => panel.call("step"));
  if (!panel.offline) panel.toolbar.append(toggle, step, speed);
  state.watch(["speed"], () => {
    const current = state.get<number>("speed");
    const speeds = [...new Set([...SPEEDS, current])].sort((a, b) => a - b);
    speed.replaceChildren(...speeds.map((s) => new Option(`${s}×`, `${s}`, false, s === current)));
  });
  state.watch(["playing", "at_rest"], () => {
    const isRunning = state.get("playing") && !state.get("at_rest");
    toggle.replaceChildren(icon(isRunning ? "pause" : "play"));
    toggle.title = toggle.ariaLabel = isRunning ? "Pause" : "Play";
    ask();
  });
  // A changed rule does not wait for the next sweep to be due.
  state.on(RULES, () => {
    due = 0;
    ask();
  });
  const observer = new IntersectionObserver(
    (entries) => {
      inSight = entries[entries.length - 1].intersectionRatio >= IN_SIGHT;
      ask();
    },
    { threshold: IN_SIGHT },
  );
  observer.observe(panel.body);
  document.addEventListener("visibilitychange", ask, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

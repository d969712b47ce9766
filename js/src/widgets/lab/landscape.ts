/** The main swarm on its landscape, which is raised anew a few times a second. */
import type { Panel } from "../../base/view";
import { Terrain, type TerrainSurface } from "../../renderers/terrain";
import { botColours, Motion } from "./motion";

/** Without a GPU, more would starve the bots' own movement. */
const RAISE_EVERY_MS = 350;

export function labLandscape(panel: Panel): void {
  const { state } = panel;
  const terrain = new Terrain(panel.body);
  let [raisedAt, timer] = [Number.NEGATIVE_INFINITY, 0];

  function raise() {
    const [relief, heights] = [state.get<TerrainSurface | null>("relief"), motion.now?.heights];
    [raisedAt, timer] = [performance.now(), 0];
    if (!relief || !heights) return;
    const vertices = relief.vertices.map((value, i) =>
      i % 3 < 2 ? value : heights[(i - 2) / 3] / 255,
    );
    terrain.reshape({ ...relief, vertices }, 2 * RAISE_EVERY_MS);
  }

  const motion: Motion = new Motion(panel, 0, () => {
    const [lines, columns] = motion.now?.heights.shape ?? [0, 0];
    terrain.setPoints(motion.positions({ left: 0, top: lines, width: columns, height: -lines }));
  });
  terrain.setHeightFactor(1.5);
  terrain.onPaint = panel.painted;
  state.watch(["swarms", "relief"], () => {
    timer ||= setTimeout(raise, raisedAt + RAISE_EVERY_MS - performance.now());
  });
  state.watch(["colours", "selection"], () => terrain.setColours(botColours(panel)));
  const follow = () => terrain.setDark(panel.theme().dark);
  panel.onTheme(follow);
  follow();
  panel.picture(panel.body, (factor) => terrain.snapshot(factor));
  panel.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    terrain.dispose();
  });
}

/** The barrier tree, whose cut is the water level on the map. See `scenes/barriers.py`. */
import { h } from "../../base/dom";
import { canvasPicture } from "../../base/picture";
import type { Store } from "../../base/store";
import type { Panel } from "../../base/view";
import { drawAxes, type Frame, type Range } from "../../renderers/axes";
import { clusterColour, type Palette } from "../../renderers/colours";
import { formatNumber } from "../../renderers/format";
import { WATER } from "../../renderers/terrain/shaders";

/** Nodes are the `count` minima and then the passes, both lowest first. */
export interface Tree {
  count: number;
  across: Float64Array;
  heights: Float64Array;
  parents: Int32Array;
  /** The lowest minimum under each node. */
  lowest: Int32Array;
  passes: Uint16Array;
  level: number;
  is_complete: boolean;
}

/** Python hears of a drag once it pauses this long. */
const QUIET_MS = 80;
const KEY_STEPS = 50;

export const waterLevel = (state: Store, tree: Tree) =>
  state.get<number | null>("water_level") ?? tree.level;

/** Each node's lake, named by the lowest minimum in it, or -1 above the water. */
export function lakesAt({ heights, parents, lowest }: Tree, level: number): Int32Array {
  const lakes = new Int32Array(heights.length);
  for (let node = lakes.length - 1; node >= 0; node--) {
    const own = heights[node] <= level ? lowest[node] : -1;
    lakes[node] = lakes[parents[node]] >= 0 ? lakes[parents[node]] : own;
  }
  return lakes;
}

function heightRange({ heights }: Tree): Range {
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const span = high - low || 1;
  return [low - 0.05 * span, high + 0.1 * span];
}

const counted = (count: number, one: string, many: string) =>
  `${count} ${count === 1 ? one : many}`;

export function barrierTree(panel: Panel): void {
  const { state, body } = panel;
  const [readout, note] = [h("b", "sw-readout"), h("span", "sw-hint")];
  panel.toolbar.append(readout, note);
  const shown = () => state.get<Tree | null>("tree");
  let frame: Frame | undefined;

  const surface = canvasPicture(panel, (g, width, height) => {
    const tree = shown();
    readout.textContent = note.textContent = "";
    if (!tree?.count) return;
    const { across, heights, parents } = tree;
    const [level, range] = [waterLevel(state, tree), heightRange(tree)];
    const axes = { x: [0, 1] as Range, y: range, xLabel: "Minima", yLabel: "f", xTicks: false };
    frame = drawAxes(g, width, height, axes, panel.theme());
    const { x, y, left } = frame;
    const waterline = y(Math.max(range[0], Math.min(level, range[1])));
    g.fillStyle = `rgb(${WATER.join(" ")} / 0.14)`;
    g.fillRect(left, waterline, frame.width, y(range[0]) - waterline);

    const [lakes, palette] = [lakesAt(tree, level), state.get<Palette>("palette")];
    g.lineWidth = Math.max(1, Math.min(2.5, frame.width / tree.count / 2.5));
    const branch = (colour: string, ...points: [number, number][]) => {
      g.beginPath();
      for (const point of points) g.lineTo(...point);
      g.strokeStyle = colour;
      g.stroke();
    };
    parents.forEach((parent, node) => {
      const [here, top] = [x(across[node]), y(heights[parent] ?? range[1])];
      const foot: [number, number] = [here, y(heights[node])];
      const colour = clusterColour(palette, lakes[node]);
      const isUnder = lakes[parent] >= 0;
      const end: [number, number] = [parent < 0 ? here : x(across[parent]), top];
      branch(isUnder ? colour : panel.theme().muted, foot, [here, top], end);
      if (!isUnder && lakes[node] >= 0) branch(colour, foot, [here, waterline]);
    });
    g.lineWidth = 2;
    const blue = panel.theme().dark ? "#6db3f2" : `rgb(${WATER})`;
    branch(blue, [left, waterline], [left + frame.width, waterline]);
    g.beginPath();
    g.roundRect(left + frame.width - 26, waterline - 5, 26, 10, 5);
    g.fillStyle = blue;
    g.fill();

    const wet = lakes.subarray(0, tree.count).filter((lake) => lake >= 0);
    const digits = 4 + Math.max(0, Math.ceil(Math.log10(Math.abs(level) / (range[1] - range[0]))));
    const found = `${counted(new Set(wet).size, "lake", "lakes")} over ${wet.length} of ${counted(tree.count, "minimum", "minima")}`;
    readout.textContent = `Water at ${formatNumber(level, Math.min(digits, 15))}: ${found}`;
    note.textContent = tree.is_complete ? "" : "Lower passes may exist.";
    [body.ariaValueNow, body.ariaValueText] = [`${level}`, readout.textContent];
  });

  function flood(to: (level: number, range: Range) => number) {
    const tree = shown();
    if (!tree?.count) return;
    const range = heightRange(tree);
    const level = Math.max(range[0], Math.min(to(waterLevel(state, tree), range), range[1]));
    state.set({ water_level: level }, QUIET_MS);
  }
  const follow = (event: PointerEvent) => {
    if (!frame) return;
    const down = (event.clientY - body.getBoundingClientRect().y - frame.top) / frame.height;
    flood((_, [low, high]) => high - down * (high - low));
  };
  Object.assign(body, { tabIndex: 0, role: "slider", ariaLabel: "Water level" });
  Object.assign(body.style, { cursor: "ns-resize", touchAction: "none" });
  body.dataset.lmSuppressShortcuts = "true";
  body.onpointerdown = (event) => {
    body.setPointerCapture(event.pointerId);
    follow(event);
  };
  body.onpointermove = (event) => body.hasPointerCapture(event.pointerId) && follow(event);
  body.onkeydown = (event) => {
    const steps = { ArrowUp: 1, ArrowDown: -1, Home: -KEY_STEPS, End: KEY_STEPS }[event.key];
    if (!steps) return;
    event.preventDefault();
    flood((level, [low, high]) => level + (steps * (high - low)) / KEY_STEPS);
  };
  state.on(["tree", "water_level", "stage"], surface.invalidate);
}

/** A swarm from above, on its landscape. Bots can be picked up and carried. */
import { h } from "../../base/dom";
import { showChips } from "../../base/legend";
import { canvasPicture } from "../../base/picture";
import { nearest, pointAtRows, select } from "../../base/pointer";
import type { Panel } from "../../base/view";
import { drawField, drawPoints, drawRing, markerRadius } from "../../renderers/points";
import type { TerrainSurface } from "../../renderers/terrain";
import { strokeWrapped } from "../swarm/swarm";
import { drive } from "./drive";
import { type Box, botColours, type Colours, Motion, type Swarm } from "./motion";

const LAND_OPACITY = 170;
const MOST_FILE_BYTES = 2e6;

interface Carry {
  rows: number[];
  /** Where they were when picked up, where the pointer was then, and where it is. */
  from: Float32Array;
  start: [number, number];
  end: [number, number];
}

function fitted(width: number, height: number, [lines, columns]: [number, number]): Box {
  const cell = Math.max(0, Math.min((width - 4) / columns, (height - 4) / lines));
  const size = { width: cell * columns, height: cell * lines };
  return { left: (width - size.width) / 2, top: (height - size.height) / 2, ...size };
}

export function labSwarm(panel: Panel): void {
  const { model, state, body } = panel;
  const index = model.get<number>("_swarm");
  let [xy, rgba]: [Float32Array, Uint8Array] = [new Float32Array(), new Uint8Array()];
  let box: Box = { left: 0, top: 0, width: 0, height: 0 };
  let carry: Carry | null = null;

  function drawLand(g: CanvasRenderingContext2D, { heights: { shape } }: Swarm) {
    const tints = state.get<TerrainSurface | null>("relief")?.tints;
    if (!tints) return;
    const land = new Uint8Array(4 * shape[0] * shape[1]).fill(LAND_OPACITY);
    motion.heights().forEach((height, cell) => {
      const at = 3 * Math.round(255 * height);
      land.set(tints.subarray(at, at + 3), 4 * cell);
    });
    g.fillStyle = "#fff";
    g.fillRect(box.left, box.top, box.width, box.height);
    drawField(g, Object.assign(land, { shape: [...shape, 4] }), box);
  }

  const carried = ({ from, start, end }: Carry, i: number) => from[i] + end[i % 2] - start[i % 2];

  const surface = canvasPicture(panel, (g, width, height) => {
    const swarm = motion.now;
    if (!swarm) return;
    box = fitted(width, height, swarm.grid);
    xy = motion.positions(box);
    for (const i of carry?.rows.flatMap((row) => [2 * row, 2 * row + 1]) ?? []) {
      xy[i] = carried(carry as Carry, i);
    }
    const at = (row: number): [number, number] => [xy[2 * row], xy[2 * row + 1]];
    const size = Math.max(1, markerRadius(xy.length / 2, box.width * box.height));
    g.save();
    g.beginPath();
    g.roundRect(box.left, box.top, box.width, box.height, swarm.torus ? 6 : 0);
    g.clip();
    drawLand(g, swarm);
    drawPoints(g, xy, rgba, size);
    Object.assign(g, { strokeStyle: "#1c2733", lineWidth: 1.2 });
    for (const row of swarm.pinned) {
      g.strokeRect(xy[2 * row] - size - 1, xy[2 * row + 1] - size - 1, 2 * size + 2, 2 * size + 2);
    }
    const hover = state.get<number>("hover");
    const middle = hover < 0 ? [box.left + box.width / 2, box.top + box.height / 2] : at(hover);
    const period = swarm.torus ? box : { ...box, width: 4 * box.width, height: 4 * box.height };
    g.setLineDash([5, 4]);
    strokeWrapped(g, middle[0], middle[1], (swarm.radius * box.width) / swarm.grid[1], period);
    g.restore();
    if (hover >= 0) drawRing(g, ...at(hover), size + 3, panel.theme());
    Object.assign(g, { strokeStyle: panel.theme().ink, lineWidth: 3 });
    if (!swarm.torus) g.strokeRect(box.left, box.top, box.width, box.height);
  });
  const motion: Motion = new Motion(panel, index, surface.invalidate);

  const pointer = (event: PointerEvent): [number, number] => {
    const { x, y } = body.getBoundingClientRect();
    return [event.clientX - x, event.clientY - y];
  };
  /** A press on a bot picks it up, with the rest of the selection if it is part of that. */
  function pickUp(event: PointerEvent): boolean {
    const row = event.shiftKey || panel.offline ? -1 : nearest(xy, pointer(event), 6);
    if (row < 0) return false;
    const selection = [...state.get<Int32Array>("selection")];
    const rows = selection.includes(row) ? selection : [row];
    carry = { rows, from: xy.slice(), start: pointer(event), end: pointer(event) };
    body.setPointerCapture(event.pointerId);
    return true;
  }
  pointAtRows(panel, body, { positions: () => xy, lassoes: (event) => !pickUp(event) });
  body.style.touchAction = "none";
  body.addEventListener("pointermove", (event) => {
    if (!carry || !event.buttons) return;
    carry.end = pointer(event);
    surface.invalidate();
  });
  body.addEventListener("pointerup", async () => {
    const [held, grid] = [carry, motion.now?.grid];
    if (held && grid && Math.hypot(held.end[0] - held.start[0], held.end[1] - held.start[1]) >= 4) {
      const cells = held.rows.flatMap((row) => [
        ((carried(held, 2 * row + 1) - box.top) / box.height) * grid[0],
        ((carried(held, 2 * row) - box.left) / box.width) * grid[1],
      ]);
      select(panel, held.rows);
      await panel.call("place", Int32Array.from(held.rows), Float64Array.from(cells), index);
      motion.arrive();
    }
    if (carry === held) carry = null;
    surface.invalidate();
  });

  const key = panel.footer.appendChild(h("div", "sw-legend sw-clusters"));
  state.watch(["colours", "selection"], () => {
    rgba = botColours(panel);
    surface.invalidate();
  });
  state.on(["hover", "relief"], surface.invalidate);
  if (index) return;
  state.watch(["colours"], () => {
    const { key: entries, codes } = state.get<Colours>("colours");
    const members = (code: number) =>
      [...(codes ?? []).keys()].filter((row) => codes?.[row] === code);
    const chips = entries.map((entry, code) => ({
      ...entry,
      click: (event: MouseEvent) => select(panel, members(code), event.shiftKey),
    }));
    if (chips.length) showChips(key, chips);
    else key.replaceChildren(h("small", {}, "Like rows have like colours."));
  });
  drive(panel);
  if (!panel.offline) panel.toolbar.append(addRows(panel));
}

function addRows(panel: Panel): HTMLElement {
  const input = h("input", { type: "file", hidden: true, ariaLabel: "File of new rows" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    if (file?.size > MOST_FILE_BYTES) panel.complain("For over 2 MB of rows, use add() in Python.");
    else if (file)
      await panel.call("add_file", file.name, new Uint8Array(await file.arrayBuffer()));
    input.value = "";
  };
  const title = "Drop the rows of a file into the swarm";
  return h("span", {}, h("button", { title, onclick: () => input.click() }, "Add rows"), input);
}

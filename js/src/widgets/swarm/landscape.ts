import "./landscape.css";
import { h } from "../../base/dom";
import { chip, ramp } from "../../base/legend";
import { pointAtRows } from "../../base/pointer";
import type { Panel } from "../../base/view";
import { drawLabels } from "../../renderers/labels";
import { drawRing } from "../../renderers/points";
import { Terrain, type TerrainSurface } from "../../renderers/terrain";
import { FONT } from "../../renderers/theme";
import { POINTED_MERGE } from "../dendrogram";
import { drawBorders } from "./borders";
import { COLOUR_TRAITS, clusterTip, givenNames, legend, rowColours, rowLabels } from "./clusters";
import { drawNewRows } from "./newRows";

interface Relief {
  surface: TerrainSurface;
  legend: { title: string; colours: string[]; ends?: [string, string]; names?: string[] };
  /** Changes with the map, but not with its layer, paint or coast. */
  map: number;
}

interface Points {
  points: Float32Array;
  copies: [number, number][];
}

function repeated({ points, copies }: Points): Float32Array {
  const xy = new Float32Array(points.length * copies.length);
  copies.forEach((offset, copy) => {
    for (let i = 0; i < points.length; i++)
      xy[copy * points.length + i] = points[i] + offset[i & 1];
  });
  return xy;
}

function surfaceLegend({ title, colours, ends, names = [] }: Relief["legend"]): HTMLElement[] {
  if (ends) return [ramp(colours, ...ends, title)];
  return [h("b", {}, title), ...names.map((label, i) => chip({ colour: colours[i], label }))];
}

/** The row nearest to the middle of a cluster, or -1 if it has none. */
function centralRow(xy: Float32Array, labels: Int16Array, cluster: number): number {
  let [x, y, size] = [0, 0, 0];
  labels.forEach((label, row) => {
    if (label !== cluster) return;
    x += xy[2 * row];
    y += xy[2 * row + 1];
    size++;
  });
  let [found, least] = [-1, Infinity];
  labels.forEach((label, row) => {
    if (label !== cluster) return;
    const distance = (xy[2 * row] - x / size) ** 2 + (xy[2 * row + 1] - y / size) ** 2;
    if (distance < least) [found, least] = [row, distance];
  });
  return found;
}

export function landscape(panel: Panel): void {
  const { model, state } = panel;
  const terrain = new Terrain(panel.body);
  const hint = h("p", { className: "sw-hint", role: "status" });
  const key = h("div", "sw-legend sw-key-line");
  let shownMap: number | undefined;
  let flat = false;
  let names: { text: string; row: number }[] = [];
  const points = () => model.get<Points | null>("_points")?.points ?? new Float32Array();
  const rows = () => points().length / 2;
  const drawing = () => model.get<boolean>("_drawing");
  const waiting = () => model.get("wait_for_swarm") && state.get("playing");

  function drawMarks(g: CanvasRenderingContext2D) {
    const [screen, theme, hover] = [
      terrain.screenPoints(),
      panel.theme(),
      state.get<number>("hover"),
    ];
    const { copies = [] } = model.get<Points | null>("_points") ?? {};
    if (!flat) drawBorders(g, panel, terrain);
    drawNewRows(g, panel, (row, down, across) => {
      const [x, y] = [points()[2 * row] + across, points()[2 * row + 1] - down];
      return copies.map(([right, up]) => terrain.project(x + right, y + up));
    });
    Object.assign(g, { font: `600 12px ${FONT}`, textAlign: "center", lineJoin: "round" });
    Object.assign(g, { lineWidth: 4, strokeStyle: theme.card, fillStyle: theme.ink });
    const labels = names.map(({ text, row }) => ({
      text,
      x: screen[2 * row],
      y: screen[2 * row + 1],
    }));
    drawLabels(g, labels, terrain.element.clientWidth, terrain.element.clientHeight);
    if (hover < 0 || hover >= rows()) return;
    for (let i = 2 * hover; i < screen.length; i += 2 * rows()) {
      drawRing(g, screen[i], screen[i + 1], 7, theme);
    }
  }

  function showHint() {
    let text = "";
    if (!model.get("_relief") || flat) text = "The landscape rises when the swarm has settled.";
    else if (drawing()) text = "Draw round one copy of every valley. Escape cancels.";
    else if (!terrain.canTilt) text = "This browser has no WebGL, so the map is seen from above.";
    hint.textContent = state.get("error") ? "" : text;
  }

  function riseWhenDue() {
    if (flat && !waiting()) {
      flat = false;
      terrain.rise();
    }
    showHint();
  }

  function showRelief() {
    const relief = model.get<Relief | null>("_relief");
    terrain.setSurface(relief?.surface ?? null);
    key.replaceChildren(...(relief ? surfaceLegend(relief.legend) : []));
    if (relief && relief.map !== shownMap) {
      flat = true;
      terrain.flatten();
    }
    shownMap = relief?.map;
    riseWhenDue();
  }

  function recolour() {
    terrain.setColours(rowColours(state, rows()));
    const labels = rowLabels(state);
    const given = labels?.length === rows() ? givenNames(state) : {};
    names = Object.entries(given)
      .map(([cluster, text]) => ({
        text,
        row: centralRow(points(), labels as Int16Array, +cluster),
      }))
      .filter(({ row }) => row >= 0);
  }

  function showPoints() {
    const given = model.get<Points | null>("_points");
    terrain.setPoints(given ? repeated(given) : new Float32Array());
    recolour();
  }

  terrain.element.className = "sw-terrain";
  terrain.onPaint = panel.painted;
  terrain.setOverlay(drawMarks);
  terrain.setDark(panel.theme().dark);
  terrain.setTopView(model.get("top_view") || drawing(), 0);
  terrain.onTopView = (top) => drawing() || model.set({ top_view: top });
  panel.onTheme(() => terrain.setDark(panel.theme().dark));
  panel.picture(panel.body, (scale) => terrain.snapshot(scale));
  panel.signal.addEventListener("abort", () => terrain.dispose());
  panel.body.append(hint);
  panel.footer.append(key);
  if (model.get("legend")) panel.footer.append(legend(panel));

  pointAtRows(panel, terrain.element, {
    positions: () => terrain.screenPoints(),
    rows,
    tip: (row) => clusterTip(panel, row),
    lassoes: (event) => !terrain.orbits || event.shiftKey,
    lasso(outline, _event, select) {
      if (!drawing()) return select();
      const corners = outline.map((pixel) => terrain.unproject(...pixel));
      panel.call(
        "draw_island",
        corners.map(([x, y]) => [-y, x]),
      );
    },
  });
  terrain.element.addEventListener("keydown", (event) => {
    if (event.key === "Escape") model.set({ _drawing: false });
  });

  model.watch(["_relief"], showRelief);
  model.watch(["_points"], showPoints);
  model.watch(["height_factor"], () => terrain.setHeightFactor(model.get("height_factor")));
  model.on(["top_view", "_drawing"], () => {
    const top = model.get<boolean>("top_view") || drawing();
    // Tilting the view by hand clears the trait, and must not send the camera home.
    if (top !== terrain.onTop) terrain.setTopView(top);
  });
  model.watch(["lasso", "_drawing"], () => {
    terrain.orbits = !(model.get("lasso") || drawing());
    terrain.element.classList.toggle("sw-crosshair", !terrain.orbits);
    terrain.element.style.touchAction = terrain.orbits ? "pan-y" : "none";
    if (drawing()) terrain.element.focus({ preventScroll: true });
    showHint();
  });
  state.on(COLOUR_TRAITS, recolour);
  model.on(["borders", "_borders"], () => terrain.setOverlay(drawMarks));
  state.on(["hover", "placed", POINTED_MERGE], () => terrain.setOverlay(drawMarks));
  state.on(["playing", "error"], riseWhenDue);
}

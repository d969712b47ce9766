/** The function with the current stage's scene on it, and the player for stages that move. */
import { h } from "../../base/dom";
import { chip, ramp } from "../../base/legend";
import { canvasPicture } from "../../base/picture";
import { Player } from "../../base/player";
import { tooltip } from "../../base/tooltip";
import type { Panel } from "../../base/view";
import { drawAxes } from "../../renderers/axes";
import { formatNumber } from "../../renderers/format";
import { drawPoints } from "../../renderers/points";
import { Terrain, type TerrainSurface } from "../../renderers/terrain";
import { DRY } from "../../renderers/terrain/ground";
import { LIGHT } from "../../renderers/theme";
import { COLOURS, type Film, type Ground, type Minima } from "./data";
import { drawBorders, nameAxes, shownAxes } from "./frame";
import { contourImage, drawCurve, groundColours, heightAt, heightOf } from "./ground";
import { type Place, SCENES, type Scene, timelineOf } from "./scenes";

const PICK_RADIUS = 16;

const waterHeight = (ground: Ground, { water }: Scene) =>
  water === undefined ? DRY : heightOf(ground, water);

export function functionMap(panel: Panel): void {
  const { state, body } = panel;
  const [flat, solid] = [h("div", "sw-canvas"), h("div", "sw-canvas")];
  const [scale, key] = [h("span"), h("div", "sw-legend")];
  body.append(flat, solid);
  panel.footer.append(scale, key);
  const showTip = tooltip(body);
  let scene: Scene | undefined;
  let place: Place = () => [Number.NaN, Number.NaN];
  let terrain: Terrain | undefined;
  let raised: TerrainSurface | undefined;
  let contours: { inputs: unknown[]; image: OffscreenCanvas } | undefined;

  function drawFlat(g: CanvasRenderingContext2D, width: number, height: number) {
    const [ground, theme] = [state.get<Ground | null>("ground"), panel.theme()];
    if (!ground || !scene) return;
    const shown = shownAxes(state, ground);
    const [[x, up], names] = [shown.map(({ range }) => range), shown.map(({ name }) => name)];
    const water = waterHeight(ground, scene);
    const pad = 0.06 * (ground.high - ground.low || 1);
    const y = up ?? [ground.low - pad, ground.high + pad];
    // The search works in the unit square, so the box is drawn square whatever its units.
    const side = up ? Math.min(width, height + 21) : width;
    const left = (width - side) / 2;
    g.translate(left, 6);
    const axes = { x, y, xLabel: names[0], yLabel: names[1] ?? "f" };
    const frame = drawAxes(g, side - 6, height - 6, axes, theme);
    if (up) {
      const size = [frame.width, frame.height].map((n) => Math.ceil(n * g.getTransform().a));
      const inputs = [ground, theme, water, ...size];
      if (!contours?.inputs.every((input, i) => input === inputs[i])) {
        contours = {
          inputs,
          image: contourImage(ground, theme, size[0], size[1], undefined, water),
        };
      }
      g.drawImage(contours.image, frame.left, frame.top, frame.width, frame.height);
    } else drawCurve(g, ground, frame, theme, water);
    g.translate(-left, -6);
    place = (u, v) => [
      left + frame.left + u * frame.width,
      6 +
        (up
          ? frame.top + (1 - v) * frame.height
          : frame.y(ground.low + heightAt(ground, u) * (ground.high - ground.low))),
    ];
    drawBorders(g, ground, (u, v) => [
      left + frame.left + u * frame.width,
      6 + frame.top + (1 - v) * frame.height,
    ]);
    const pixels = new Float32Array(scene.xy.length);
    for (let i = 0; i < pixels.length; i += 2) pixels.set(place(scene.xy[i], scene.xy[i + 1]), i);
    scene.under?.(g, place);
    drawPoints(g, pixels, scene.colours, scene.radius);
    scene.over?.(g, place);
    panel.painted();
  }
  const surface = canvasPicture(panel, drawFlat, flat);

  function showSolid(relief: TerrainSurface, scene: Scene) {
    const [ground, { xy, colours, radius, under, over }] = [state.get<Ground>("ground"), scene];
    if (!terrain) {
      const made = new Terrain(solid);
      made.setHeightFactor(1.6);
      made.setDark(panel.theme().dark);
      made.onPaint = panel.painted;
      panel.picture(solid, (factor) => made.snapshot(factor));
      panel.signal.addEventListener("abort", () => made.dispose());
      terrain = made;
    }
    if (relief !== raised) terrain.setSurface(relief);
    raised = relief;
    place = terrain.project.bind(terrain);
    terrain.setPoints(xy);
    terrain.setColours(colours.length ? colours : new Uint8Array(4));
    terrain.setPointRadius(radius);
    terrain.setWater(waterHeight(ground, scene));
    terrain.setOverlay((g) => {
      if (terrain) nameAxes(g, terrain, shownAxes(state, ground), panel.theme());
      drawBorders(g, ground, place);
      under?.(g, place);
      over?.(g, place);
    });
  }

  function show() {
    const film = state.get<Film | null>("modified");
    const { frame, blend } = player;
    const make = SCENES[state.get<string>("stage")];
    const relief = state.get("view") === "surface" && state.get<TerrainSurface | null>("relief");
    // The surface is pale in either theme, so what stands on it is always dark.
    const theme = relief ? LIGHT : panel.theme();
    scene = film && state.get("ground") ? make({ state, theme, film, frame, blend }) : undefined;
    if (frame !== state.get("frame")) state.set({ frame }, 300);
    flat.hidden = Boolean(relief && scene);
    solid.hidden = !flat.hidden;
    if (relief && scene) showSolid(relief, scene);
    else surface.invalidate();
    if (state.get<Ground | null>("ground")?.borders.length) {
      scene?.legend.push({ colour: COLOURS.border, label: "constraint" });
    }
    const legend = JSON.stringify(scene?.legend);
    if (legend !== key.dataset.shown) key.replaceChildren(...(scene?.legend ?? []).map(chip));
    key.dataset.shown = legend;
    body.style.cursor = scene?.pick ? "pointer" : "";
  }

  function showScale() {
    const ground = state.get<Ground | null>("ground");
    scale.hidden = ground?.axes.length !== 2;
    if (!ground) return;
    const colours = flat.hidden ? ground.colours : groundColours(ground, panel.theme());
    const offset = Math.abs(ground.low) / (ground.high - ground.low || 1);
    const digits = Math.min(15, 3 + Math.max(0, Math.floor(Math.log10(offset))));
    scale.replaceChildren(
      ramp(
        colours,
        formatNumber(ground.low, digits),
        `${ground.is_cut_off ? "≥ " : ""}${formatNumber(ground.high, digits)}`,
        "f",
      ),
    );
  }

  const player = new Player(panel, show);
  const transport = panel.toolbar.lastElementChild as HTMLElement;
  let playingNow = "";
  function load() {
    const timeline = timelineOf(state);
    const now = `${state.get("stage")} ${state.get("swarm")} ${timeline?.times.length}`;
    transport.style.visibility = timeline ? "" : "hidden";
    if (now !== playingNow && playingNow && timeline) state.set({ playing: true, position: 0 });
    player.load(timeline ?? { times: [], complete: false }, now !== playingNow);
    playingNow = now;
  }

  /** The pickable place nearest to the pointer, or -1. */
  function picked(event: MouseEvent): [number, number, number] {
    const box = body.getBoundingClientRect();
    const [x, y, xy] = [event.clientX - box.x, event.clientY - box.y, scene?.pick?.xy ?? []];
    let [found, least] = [-1, PICK_RADIUS];
    for (let i = 0; i < xy.length / 2; i++) {
      const [px, py] = place(xy[2 * i], xy[2 * i + 1]);
      if (Math.hypot(px - x, py - y) < least) [found, least] = [i, Math.hypot(px - x, py - y)];
    }
    return [found, x, y];
  }

  let pressed = [0, 0];
  const press = (event: PointerEvent) => {
    pressed = [event.clientX, event.clientY];
  };
  body.addEventListener("pointerdown", press, true);
  body.onclick = (event) => {
    const turned = Math.hypot(event.clientX - pressed[0], event.clientY - pressed[1]) > 4;
    const [index] = picked(event);
    if (scene?.pick && index >= 0 && !turned) state.set({ [scene.pick.trait]: index });
  };
  body.onpointerleave = () => showTip(null);
  body.onpointermove = (event) => {
    const found = scene?.pick?.trait === "minimum" && state.get<Minima | null>("minima");
    const [index, x, y] = found ? picked(event) : [-1, 0, 0];
    if (!found || index < 0) return showTip(null);
    const lines: [string, string][] = [["f", found.columns[found.columns.length - 1][index]]];
    showTip({ heading: `Minimum ${index + 1}`, lines }, x, y);
  };

  state.watch(["stage", "swarm", "modified", "standard", "growth", "replay"], load);
  state.on(["ground", "relief", "view", "minima", "minimum", "particle"], show);
  state.on(["early_step", "step", "sigma", "tree", "water_level"], show);
  state.watch(["ground", "relief", "view"], showScale);
  panel.onTheme(() => {
    terrain?.setDark(panel.theme().dark);
    show();
    showScale();
  });
}

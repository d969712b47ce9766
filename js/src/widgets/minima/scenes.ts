/** What each stage puts on the function, whether that is seen as a map, a curve or a surface. */
import type { Chip } from "../../base/legend";
import type { Timeline } from "../../base/player";
import type { Store } from "../../base/store";
import { clusterColour, type Palette, toRgba } from "../../renderers/colours";
import { drawArrow, drawRing } from "../../renderers/points";
import type { Theme } from "../../renderers/theme";
import {
  COLOURS,
  dimensions,
  type Film,
  flatten,
  type Growth,
  type Minima,
  neighbourhood,
  type Replay,
  rowsAt,
} from "./data";
import { particleColour } from "./ground";
import { lakesAt, type Tree, waterLevel } from "./tree";

export type Place = (x: number, y: number) => [number, number];
type Layer = (g: CanvasRenderingContext2D, place: Place) => void;

export interface Scene {
  xy: Float32Array;
  colours: Uint8Array;
  radius: number;
  legend: Chip[];
  under?: Layer;
  over?: Layer;
  /** The value of the function up to which the ground is flooded. */
  water?: number;
  /** Places that a click selects, and the trait that takes the index. */
  pick?: { xy: Float32Array; trait: string };
}

export interface Moment {
  state: Store;
  theme: Theme;
  film: Film;
  frame: number;
  blend: number;
}

const TRAIL_STEPS = 8;

const plain = (xy: Float32Array, colour: string) =>
  toRgba(new Uint8Array(xy.length / 2), () => colour);

function particles(xy: Float32Array, theme: Theme, label = "particle"): Scene {
  const colour = particleColour(theme);
  return { xy, colours: plain(xy, colour), radius: 2.2, legend: [{ colour, label }] };
}

function stroke(g: CanvasRenderingContext2D, colour: string, width: number, alpha = 1) {
  Object.assign(g, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
  g.stroke();
  g.globalAlpha = 1;
}

const starColour = (wall: number) => (wall ? COLOURS.wall : COLOURS.star);

function drawStar(
  g: CanvasRenderingContext2D,
  [x, y]: [number, number],
  size: number,
  colour: string,
) {
  g.beginPath();
  for (let i = 0; i < 10; i++) {
    const reach = i % 2 ? 0.45 * size : size;
    g.lineTo(x + reach * Math.sin((i * Math.PI) / 5), y - reach * Math.cos((i * Math.PI) / 5));
  }
  g.closePath();
  g.fillStyle = colour;
  g.fill();
  stroke(g, "#22344a", 1);
}

const starLegend = ({ walls }: Minima): Chip[] => [
  { colour: COLOURS.star, label: "minimum" },
  ...(walls.includes(1) ? [{ colour: COLOURS.wall, label: "minimum on an edge" }] : []),
];

function swarm({ state, theme, film, frame, blend }: Moment): Scene {
  const name = state.get<"modified" | "standard">("swarm");
  const shown = state.get<Film | null>(name);
  const at = (step: number) => flatten(state, rowsAt(shown ?? film, shown ? step : 0));
  const [from, to] = [at(frame), at(frame + 1)];
  const xy = from.map((start, i) => start + blend * (to[i] - start));
  const scene = particles(xy, theme);
  scene.radius += name === "modified" ? Math.min(1.6, (frame + blend) / 15) : 0;
  // The standard swarm leaps across the box, so its trails are kept short and faint.
  const [length, alpha] = name === "standard" ? [1, 0.12] : [TRAIL_STEPS, 0.6];
  scene.legend.push({ colour: COLOURS[name], label: "trail" });
  scene.under = (g, place) => {
    let head: Float32Array = xy;
    for (let age = 0; age <= Math.min(length, frame); age++) {
      const tail = at(frame - age);
      g.beginPath();
      for (let i = 0; i < xy.length; i += 2) {
        if (Math.abs(head[i] - tail[i]) + Math.abs(head[i + 1] - tail[i + 1]) < 0.001) continue;
        g.moveTo(...place(head[i], head[i + 1]));
        g.lineTo(...place(tail[i], tail[i + 1]));
      }
      stroke(g, COLOURS[name], 1, alpha * (1 - age / (length + 1)));
      head = tail;
    }
  };
  return scene;
}

function gradients({ state, theme, film }: Moment): Scene {
  const { particle, xy, downhill, neighbours } = neighbourhood(state, film);
  const [ink, codes] = [particleColour(theme), new Uint8Array(xy.length / 2)];
  for (const { index, kept } of neighbours) codes[index] = kept ? 1 : 2;
  const colourOf = (code: number) => [ink, COLOURS.kept, COLOURS.lost][code];
  const clip = (value: number) => Math.max(0, Math.min(1, value));
  return {
    xy,
    colours: toRgba(codes, colourOf),
    radius: 1.8,
    pick: { xy, trait: "particle" },
    legend: [
      { colour: COLOURS.kept, label: "keeps affinity" },
      { colour: COLOURS.lost, label: "loses it" },
    ],
    under(g, place) {
      codes.forEach((code, i) => {
        const [x, y, dx, dy] = [xy[2 * i], xy[2 * i + 1], downhill[2 * i], downhill[2 * i + 1]];
        if (!dx && !dy) return;
        Object.assign(g, { strokeStyle: colourOf(code), lineWidth: code ? 1.6 : 0.7 });
        drawArrow(g, place(x, y), place(clip(x + 0.022 * dx), clip(y + 0.022 * dy)), 3);
      });
    },
    over: (g, place) => drawRing(g, ...place(xy[2 * particle], xy[2 * particle + 1]), 6, theme),
  };
}

function clusters({ state, theme, film }: Moment, count = Infinity): Scene {
  const xy = flatten(state, rowsAt(film, state.get("step")));
  const growth = state.get<Growth | null>("growth");
  if (!growth) return particles(xy, theme);
  const [most, size] = growth.labels.shape;
  const k = Math.min(count, most);
  const palette = state.get<Palette>("palette");
  const labels = growth.labels.subarray((k - 1) * size, k * size);
  // A settled clump is many markers on one spot, whose outlines would pile up.
  const taken = new Set<string>();
  labels.forEach((label, i) => {
    const spot = `${label} ${Math.round(xy[2 * i] * 500)} ${Math.round(xy[2 * i + 1] * 500)}`;
    if (taken.has(spot)) xy[2 * i] = Number.NaN;
    taken.add(spot);
  });
  return {
    xy,
    colours: toRgba(labels, (label) => clusterColour(palette, label)),
    radius: state.get<number>("step") > 12 ? 5.5 : 3,
    legend: [
      {
        colour: palette.clusters[0],
        label: `${k} cluster${k > 1 ? "s" : ""}`,
      },
    ],
  };
}

function centres(moment: Moment): Scene {
  const { state, theme, frame } = moment;
  const scene = clusters(moment, frame + 1);
  const growth = state.get<Growth | null>("growth");
  if (!growth) return scene;
  const [k, d] = [Math.min(frame + 1, growth.errors.length), dimensions(state)];
  const first = (d * k * (k - 1)) / 2;
  const xy = flatten(state, growth.centres.subarray(first, first + d * k));
  scene.legend.push({ colour: theme.ink, label: "ring: centre" });
  scene.over = (g, place) => {
    for (let i = 0; i < k; i++) {
      g.beginPath();
      g.arc(...place(xy[2 * i], xy[2 * i + 1]), i === k - 1 ? 12 : 8, 0, 2 * Math.PI);
      stroke(g, theme.ink, i === k - 1 ? 3 : 1.4);
    }
  };
  return scene;
}

function minima({ state, theme }: Moment): Scene {
  const scene = { ...particles(new Float32Array(), theme), legend: [] };
  const found = state.get<Minima | null>("minima");
  if (!found) return scene;
  const [xy, chosen] = [flatten(state, found.places), state.get<number>("minimum")];
  return {
    ...scene,
    legend: starLegend(found),
    pick: { xy, trait: "minimum" },
    over(g, place) {
      const at = (i: number) => place(xy[2 * i], xy[2 * i + 1]);
      for (let i = found.walls.length - 1; i >= 0; i--)
        drawStar(g, at(i), i ? 7.5 : 11, starColour(found.walls[i]));
      if (chosen >= 0 && chosen < found.walls.length) drawRing(g, ...at(chosen), 14, theme);
    },
  };
}

/** The replay runs on the call count, in this many frames. */
export const REPLAY_FRAMES = 240;

export const callsAt = ({ minima }: Replay, frame: number) =>
  Math.round((Math.min(frame, REPLAY_FRAMES) / REPLAY_FRAMES) * minima.calls);

function economical({ state, theme, frame }: Moment): Scene {
  const replay = state.get<Replay | null>("replay");
  if (!replay) return { ...particles(new Float32Array(), theme), legend: [] };
  const [xy, stars] = [flatten(state, replay.points), flatten(state, replay.minima.places)];
  const now = callsAt(replay, frame);
  const [samples, trails]: [Float32Array[], Float32Array[]] = [[], []];
  replay.calls.forEach((calls, move) => {
    const [from, before] = [replay.ends[move - 1] ?? 0, replay.calls[move - 1] ?? 0];
    const part = now >= calls ? 1 : (now - before) / (calls - before);
    const to = from + Math.round(part * (replay.ends[move] - from));
    if (to > from) (replay.descents[move] ? trails : samples).push(xy.subarray(2 * from, 2 * to));
  });
  const scene = particles(Float32Array.from(samples.flatMap((part) => [...part])), theme, "sample");
  scene.legend.push({ colour: COLOURS.lost, label: "descent" }, ...starLegend(replay.minima));
  scene.under = (g, place) => {
    g.beginPath();
    for (const trail of trails) {
      const [x, y] = place(trail[0], trail[1]);
      g.moveTo(x + 2, y);
      g.arc(x, y, 2, 0, 2 * Math.PI);
      for (let i = 0; i < trail.length; i += 2) g.lineTo(...place(trail[i], trail[i + 1]));
    }
    stroke(g, COLOURS.lost, 1.5);
  };
  scene.over = (g, place) =>
    replay.minima.found_at.forEach((calls, i) => {
      if (calls <= now)
        drawStar(g, place(stars[2 * i], stars[2 * i + 1]), 7, starColour(replay.minima.walls[i]));
    });
  return scene;
}

function barriers({ state, theme }: Moment): Scene {
  const scene = { ...particles(new Float32Array(), theme), legend: [] };
  const [tree, replay] = [state.get<Tree | null>("tree"), state.get<Replay | null>("replay")];
  if (!tree || !replay) return scene;
  const water = waterLevel(state, tree);
  const [stars, passes] = [flatten(state, replay.minima.places), flatten(state, tree.passes)];
  const [lakes, palette] = [lakesAt(tree, water), state.get<Palette>("palette")];
  return {
    ...scene,
    water,
    legend: [
      { colour: clusterColour(palette, 0), label: "minimum, by lake" },
      { colour: theme.ink, label: "×: flooded pass" },
    ],
    over(g, place) {
      const size = tree.count > 30 ? 6 : 9;
      g.beginPath();
      for (let i = 0; i < passes.length / 2 && tree.heights[tree.count + i] <= water; i++) {
        const [x, y] = place(passes[2 * i], passes[2 * i + 1]);
        for (const slant of [-0.4, 0.4]) {
          g.moveTo(x - 0.4 * size, y - slant * size);
          g.lineTo(x + 0.4 * size, y + slant * size);
        }
      }
      stroke(g, theme.card, 3.5);
      stroke(g, theme.ink, 1.5);
      for (let i = tree.count - 1; i >= 0; i--) {
        g.beginPath();
        g.arc(...place(stars[2 * i], stars[2 * i + 1]), 0.6 * size, 0, 2 * Math.PI);
        g.fillStyle = clusterColour(palette, lakes[i]);
        g.fill();
        stroke(g, "#fff", 1.4);
      }
    },
  };
}

export const SCENES: Record<string, (moment: Moment) => Scene> = {
  scatter: ({ state, theme, film }) => particles(flatten(state, rowsAt(film, 0)), theme),
  swarm,
  gradients,
  affinity: (moment) => clusters(moment),
  eigenvalues: (moment) => clusters(moment),
  centres,
  minima,
  economical,
  barriers,
};

/** The frames of a stage that plays, or null. Early frames, where most happens, last longer. */
export function timelineOf(state: Store): Timeline | null {
  const paced = (frames: number, seconds: number, power: number) => ({
    times: Array.from({ length: frames }, (_, i) => seconds * (i / (frames - 1 || 1)) ** power),
    complete: frames > 0,
  });
  const stage = state.get<string>("stage");
  if (stage === "swarm") {
    return paced(state.get<Film | null>(state.get("swarm"))?.occupied.length ?? 0, 7, 0.6);
  }
  if (stage === "centres") {
    const k = state.get<Growth | null>("growth")?.errors.length ?? 0;
    return paced(k, Math.min(8, 0.7 * k), 0.7);
  }
  return stage === "economical" ? paced(state.get("replay") ? REPLAY_FRAMES + 1 : 0, 10, 1) : null;
}

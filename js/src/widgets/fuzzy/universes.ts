/** The panels of the parallel-universes dashboard. `training` drives the others' playhead. */
import { h } from "../../base/dom";
import { showChips } from "../../base/legend";
import { canvasPicture } from "../../base/picture";
import { Player } from "../../base/player";
import { select } from "../../base/pointer";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import { drawAxes, type Range } from "../../renderers/axes";
import { clusterColour, toRgba } from "../../renderers/colours";
import { drawMarker } from "../../renderers/markers";
import { ascending, clusterChips, clusterName, markerKey } from "./legend";
import { drawTrail, mix, type Point, type Points, percent, rowScatter, trail } from "./scatter";

/** A universe without clusters has only `clusters`. */
interface Universe {
  clusters: Int32Array;
  /** (frames, prototypes, 2). */
  path: Shaped<Float64Array> | null;
  /** (frames, rows): the nearest prototype, and z in 255ths of the row's largest. */
  nearest: Uint8Array;
  presence: Uint8Array;
  /** Whether a row is in one of these clusters, perhaps besides another universe's. */
  overlap: Uint8Array;
}

interface Film {
  universes: Universe[];
  names: string[];
  iterations: number[];
  objective: number[];
  labels: Int16Array;
  /** The clusters, and for each whether it lives in each universe. */
  numbers: Int32Array;
  lives_in: Uint8Array;
  /** Pairs of a row and a cluster that it is in besides its own, by row. */
  others: Int32Array;
  joint: Int16Array;
  /** (rows, universes), in 255ths. */
  z: Uint8Array;
  scores: { index: string[]; columns: string[]; data: number[][] };
}

const RING = 3.4;
const FAINTEST = 30;
const NOISE_OPACITY = 150;

const filmOf = (panel: Panel) => panel.state.get<Film | null>("film");
const lastFrame = (film: Film) => Math.max(0, film.iterations.length - 1);
const playhead = (panel: Panel, film: Film) =>
  Math.min(panel.state.get<number>("playhead"), lastFrame(film));

function coloured(panel: Panel, labels: ArrayLike<number>): Uint8Array {
  return toRgba(labels, (label) => clusterColour(panel.state.get("palette"), label));
}

function homesOf({ numbers, lives_in, names }: Film, cluster: number): string[] {
  const at = numbers.indexOf(cluster) * names.length;
  return names.filter((_, u) => at >= 0 && lives_in[at + u]);
}

const overlapping = ({ others }: Film) => new Set(others.filter((_, i) => i % 2 === 0));

function describe(film: Film | null, row: number): [string, string][] {
  if (!film) return [];
  const z = film.z.subarray(row * film.names.length);
  const others = film.others.filter((_, i) => i % 2 === 1 && film.others[i - 1] === row);
  const homes = homesOf(film, film.labels[row]);
  const lines: [string, string][] = [["Label", clusterName(film.labels[row])]];
  if (others.length) lines.push(["Also in", Array.from(others, clusterName).join(", ")]);
  if (homes.length > 1) return [...lines, ["Lives in", homes.join(", ")]];
  return [
    ...lines,
    ...film.names.map((name, u): [string, string] => [`In ${name}`, percent(z[u])]),
  ];
}

function universeColours(panel: Panel, rows: number, u: number): Uint8Array {
  const film = filmOf(panel);
  const labels = new Int16Array(rows).fill(-1);
  if (!film?.universes[u].path) {
    return coloured(panel, labels).map((byte, i) => (i % 4 === 3 ? NOISE_OPACITY : byte));
  }
  const { clusters, nearest, presence, overlap } = film.universes[u];
  const now = playhead(panel, film);
  const ended = now === lastFrame(film);
  const [before, after, closer] = [Math.floor, Math.ceil, Math.round].map((to) => to(now) * rows);
  const byOverlap = ended && panel.state.get("show_overlap");
  for (let row = 0; row < rows; row++) {
    const own = film.labels[row];
    const isSettled = ended && (own < 0 || clusters.includes(own));
    labels[row] = isSettled ? own : clusters[nearest[closer + row]];
  }
  const rgba = coloured(panel, labels);
  for (let row = 0; row < rows; row++) {
    const share = byOverlap
      ? overlap[row]
      : mix(presence[before + row], presence[after + row], now % 1) / 255;
    rgba[4 * row + 3] = labels[row] < 0 ? NOISE_OPACITY : mix(FAINTEST, 255, share * share);
  }
  return rgba;
}

export function universe(panel: Panel): void {
  const { model, state } = panel;
  const [points, u] = [model.get<Points>("_points"), model.get<number>("_universe")];
  const surface = rowScatter(panel, {
    points: () => points,
    colours: () => universeColours(panel, points.xy.length / 2, u),
    describe: (row) => describe(filmOf(panel), row),
    overlay(g, frame) {
      const [film, theme] = [filmOf(panel), panel.theme()];
      const path = film?.universes[u].path;
      if (!film || !path) return;
      if (state.get("show_overlap") && playhead(panel, film) === lastFrame(film)) {
        g.beginPath();
        for (const row of overlapping(film)) {
          if (!film.universes[u].overlap[row]) continue;
          const [x, y] = [frame.x(points.xy[2 * row]), frame.y(points.xy[2 * row + 1])];
          g.moveTo(x + RING, y);
          g.arc(x, y, RING, 0, 2 * Math.PI);
        }
        Object.assign(g, { strokeStyle: theme.ink, lineWidth: 0.9 }).stroke();
      }
      for (const [k, cluster] of film.universes[u].clusters.entries()) {
        const visited = trail(path, k, [0, playhead(panel, film)], frame);
        drawTrail(g, visited, theme.muted, theme.card, [4, 3]);
        const colour = clusterColour(state.get("palette"), cluster);
        drawMarker(g, "circle", visited[visited.length - 1], colour, theme, 0.7);
      }
    },
  });
  const [chips, key] = [h("span", "sw-chips"), h("span", "sw-chips")];
  chips.ariaLabel = "Clusters and their sizes";
  panel.footer.append(h("div", "sw-legend sw-clusters", chips, key));
  state.on(["film", "playhead", "show_overlap"], surface.invalidate);
  state.watch(["film", "show_overlap"], () => {
    const film = filmOf(panel);
    if (!film) return;
    const livesHere = (cluster: number) =>
      film.lives_in[film.numbers.indexOf(cluster) * film.names.length + u];
    const clusters = film.universes[u].clusters.filter(livesHere);
    const noise = film.labels.includes(-1) ? [-1] : [];
    const listed = clusterChips(panel, film.labels, [...clusters, ...noise]).map((chip, i) => {
      const isLinked = i < clusters.length && homesOf(film, clusters[i]).length > 1;
      return isLinked ? { ...chip, label: `${chip.label.replace("Cluster ", "#")} ⇄` } : chip;
    });
    const twice = [...overlapping(film)].filter((row) => film.universes[u].overlap?.[row]);
    if (twice.length && state.get("show_overlap")) {
      const click = (event: MouseEvent) => select(panel, twice, event.shiftKey);
      listed.push({
        colour: panel.theme().ink,
        label: "Overlap",
        detail: `${twice.length}`,
        click,
      });
    }
    showChips(chips, listed);
    key.replaceChildren(
      clusters.length ? markerKey("circle", "Prototype") : h("small", {}, "No clusters here."),
    );
  });
}

export function jointSpace(panel: Panel): void {
  const points = panel.model.get<Points>("_points");
  const labels = () => filmOf(panel)?.joint ?? new Int16Array(points.xy.length / 2).fill(-1);
  const surface = rowScatter(panel, {
    points: () => points,
    colours: () => coloured(panel, labels()),
    describe: (row) => [["Joint FCM", clusterName(labels()[row])], ...describe(filmOf(panel), row)],
  });
  const chips = panel.footer.appendChild(h("div", "sw-legend sw-clusters"));
  panel.state.watch(["film"], () => {
    // It has all universes' clusters, and room for no more than their numbers.
    const listed = filmOf(panel) ? clusterChips(panel, labels(), ascending(labels())) : [];
    showChips(
      chips,
      listed.map((chip) => ({ ...chip, label: chip.label.replace("Cluster ", "#") })),
    );
    surface.invalidate();
  });
}

function scoreTable({ index, columns, data }: Film["scores"]): HTMLElement {
  if (columns.length === 1) {
    const agreement = `The two methods agree with an adjusted Rand index of ${data[0][0].toFixed(2)}.`;
    return h("span", {}, `${agreement} Pass the known classes as truth= to score both.`);
  }
  const bar = (value: number, ariaLabel: string) =>
    h("span", {}, h("progress", { max: 1, value, ariaLabel }), h("b", {}, value.toFixed(2)));
  const heads = ["1 is perfect", ...columns].map((name) => h("small", {}, name));
  const cells = index.flatMap((method, i) => [
    h("span", {}, method),
    ...columns.map((name, j) => bar(data[i][j], `${method}, ${name}`)),
  ]);
  const table = h("div", "sw-scores", ...heads, ...cells);
  table.style.gridTemplateColumns = `auto repeat(${columns.length}, 1fr)`;
  return table;
}

export function training(panel: Panel): void {
  const { state } = panel;
  const surface = canvasPicture(panel, (g, width, height) => {
    const [film, theme] = [filmOf(panel), panel.theme()];
    if (!film?.iterations.length) return;
    const { iterations, objective } = film;
    const x: Range = [0, iterations[lastFrame(film)]];
    const y: Range = [0, 1.1 * Math.max(...objective)];
    const frame = drawAxes(
      g,
      width - 4,
      height,
      { x, y, xLabel: "iteration", yLabel: "objective J" },
      theme,
    );
    const path = Float64Array.from(iterations.flatMap((iteration, i) => [iteration, objective[i]]));
    const upTo = (end: number): Point[] =>
      trail(Object.assign(path, { shape: [iterations.length, 1, 2] }), 0, [0, end], frame);
    const done = upTo(playhead(panel, film));
    drawTrail(g, upTo(lastFrame(film)), theme.line, theme.well);
    drawTrail(g, done, theme.accent, theme.well);
    drawMarker(g, "circle", done[done.length - 1], theme.accent, theme);
  });
  const player: Player = new Player(
    panel,
    () => {
      // The other panels follow at once; Python hears of it when playback rests.
      if (filmOf(panel)) state.set({ playhead: player.frame + player.blend }, 300);
      surface.invalidate();
    },
    panel.body.closest(".sw-grid")?.firstElementChild ?? panel.body,
  );
  state.watch(["film"], () => {
    const film = filmOf(panel);
    if (!film) return;
    panel.footer.replaceChildren(scoreTable(film.scores));
    // The first steps, in which the objects choose their universes, get the most time.
    player.load({
      times: film.iterations.map((_, frame) => 2.2 * Math.log1p(frame)),
      complete: true,
    });
  });
}

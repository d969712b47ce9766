/** The rows in blended colours, under the paths of the FCM and FCM-CDI centres. */
import { h } from "../../base/dom";
import { showChips } from "../../base/legend";
import { Player } from "../../base/player";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import type { Frame } from "../../renderers/axes";
import { clusterColour, toRgba } from "../../renderers/colours";
import { drawMarker } from "../../renderers/markers";
import { FONT } from "../../renderers/theme";
import { ascending, clusterChips, clusterName, markerKey } from "./legend";
import { drawTrail, mix, type Points, percent, rowScatter, trail } from "./scatter";

interface Fit {
  serial: number;
  /** (frames, centres, 2). FCM runs up to the frame `handover`, and FCM-CDI from there. */
  path: Shaped<Float64Array>;
  iterations: Int32Array;
  handover: number;
  stable: boolean;
  /** (rows, centres), in 255ths. */
  membership: Shaped<Uint8Array>;
  /** For each cut into k + 1 clusters, every centre's cluster. */
  numbers: Shaped<Int32Array>;
  /** For each cut, every row's cluster. */
  labels: Shaped<Int8Array>;
}

interface Film {
  serial: number;
  membership: Uint8Array;
}

const FRAME_SECONDS = 0.22;
const HANDOVER_SECONDS = 0.7;

/** `colours` holds four bytes for each centre; the memberships go from `before` to `after`. */
function blend(before: Uint8Array, after: Uint8Array, part: number, colours: Uint8Array) {
  const count = colours.length / 4;
  const rgba = new Uint8Array((4 * before.length) / count).fill(255);
  for (let row = 0, at = 0; at < before.length; row += 4) {
    let [red, green, blue, total] = [0, 0, 0, 1e-9];
    for (let centre = 0; centre < 4 * count; centre += 4, at++) {
      const share = mix(before[at], after[at], part);
      red += share * colours[centre];
      green += share * colours[centre + 1];
      blue += share * colours[centre + 2];
      total += share;
    }
    rgba[row] = red / total;
    rgba[row + 1] = green / total;
    rgba[row + 2] = blue / total;
  }
  return rgba;
}

export function memberships(panel: Panel): void {
  const { model, state } = panel;
  const current = () => state.get<Fit | null>("fit");
  const points = () => state.get<(Points & { truth: Float64Array | null }) | null>("points");
  const colourOf = (cluster: number) => clusterColour(state.get("palette"), cluster);

  const cutOf = ({ numbers }: Fit) => Math.min(state.get<number>("n_merged"), numbers.shape[0]);
  const [markers, chips] = [h("span", "sw-chips"), h("span", "sw-chips")];
  chips.ariaLabel = "Clusters and their sizes";
  panel.footer.append(h("div", "sw-legend sw-clusters", markers, chips));

  function clustersOf(fit: Fit): Int32Array {
    const [count, cut] = [fit.numbers.shape[0], cutOf(fit)];
    return fit.numbers.subarray((cut - 1) * count, cut * count);
  }

  function membershipAt(fit: Fit, frame: number): Uint8Array {
    const film = model.get<Film | null>("_film");
    if (film?.serial !== fit.serial || frame >= fit.iterations.length - 1) return fit.membership;
    const size = fit.membership.length;
    return film.membership.subarray(frame * size, (frame + 1) * size);
  }

  function overlay(g: CanvasRenderingContext2D, frame: Frame) {
    const [fit, theme, truth] = [current() as Fit, panel.theme(), points()?.truth ?? []];
    const now = Math.min(player.frame + player.blend, fit.iterations.length - 1);
    const immune = now > fit.handover;
    const centres = Array.from(clustersOf(fit), (cluster, centre) => ({
      colour: colourOf(cluster),
      plain: trail(fit.path, centre, [0, Math.min(now, fit.handover)], frame),
      pushed: immune ? trail(fit.path, centre, [fit.handover, now], frame) : [],
    }));
    for (const { plain, pushed } of centres) {
      drawTrail(g, plain, theme.muted, theme.card, [4, 3]);
      drawTrail(g, pushed, fit.stable ? theme.ink : theme.danger, theme.card);
    }
    for (let i = 0; i < truth.length; i += 2) {
      drawMarker(g, "cross", [frame.x(truth[i]), frame.y(truth[i + 1])], theme.ink, theme);
    }
    // The squares hold the clusters' colours until FCM-CDI's circles take over.
    for (const { plain, colour } of centres)
      drawMarker(g, "square", plain[plain.length - 1], immune ? theme.card : colour, theme, 1.25);
    for (const { pushed, colour } of immune ? centres : []) {
      const rim = fit.stable ? theme : { ...theme, ink: theme.danger };
      drawMarker(g, "circle", pushed[pushed.length - 1], fit.stable ? colour : theme.card, rim);
    }
    const stage = immune ? `FCM-CDI${fit.stable ? "" : ", running away"}` : "FCM";
    g.font = `11.5px ${FONT}`;
    g.fillStyle = immune && !fit.stable ? theme.danger : theme.muted;
    const iteration = fit.iterations[Math.floor(now)];
    g.fillText(`Iteration ${iteration}: ${stage}`, frame.left + 8, frame.top + 16);
  }

  const surface = rowScatter(panel, {
    points: () => current() && points(),
    overlay,
    colours() {
      const fit = current() as Fit;
      const [before, after] = [0, 1].map((ahead) => membershipAt(fit, player.frame + ahead));
      return blend(before, after, player.blend, toRgba(clustersOf(fit), colourOf));
    },
    describe(row) {
      const fit = current() as Fit;
      const [clusters, shares] = [clustersOf(fit), new Map<number, number>()];
      const membership = membershipAt(fit, player.frame).subarray(row * clusters.length);
      for (const [centre, cluster] of clusters.entries()) {
        shares.set(cluster, (shares.get(cluster) ?? 0) + membership[centre]);
      }
      const largest = [...shares].sort((a, b) => b[1] - a[1]).slice(0, 3);
      return largest.map(([cluster, share]) => [
        clusterName(cluster),
        percent(Math.min(share, 255)),
      ]);
    },
  });
  const player = new Player(panel, surface.invalidate);

  function showLegend(fit: Fit) {
    const [cut, rows] = [cutOf(fit), fit.labels.shape[1]];
    const labels = fit.labels.subarray((cut - 1) * rows, cut * rows);
    const keys = [markerKey("square", "FCM")];
    if (fit.handover < fit.iterations.length - 1) keys.push(markerKey("circle", "FCM-CDI"));
    if (points()?.truth) keys.push(markerKey("cross", "True centre"));
    markers.replaceChildren(...keys);
    showChips(chips, clusterChips(panel, labels, ascending(clustersOf(fit))));
  }

  state.watch(["fit"], () => {
    const fit = current();
    if (!fit) return;
    const pause = (frame: number) => (frame > fit.handover ? HANDOVER_SECONDS : 0);
    const times = Array.from(fit.iterations, (_, frame) => frame * FRAME_SECONDS + pause(frame));
    player.load({ times, complete: true });
  });
  state.watch(["fit", "n_merged"], () => {
    const fit = current();
    if (fit) showLegend(fit);
    surface.invalidate();
  });
  model.on(["_film"], surface.invalidate);
}

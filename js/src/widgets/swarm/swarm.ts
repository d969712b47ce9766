import { h } from "../../base/dom";
import { canvasPicture } from "../../base/picture";
import { Player } from "../../base/player";
import { pointAtRows, select } from "../../base/pointer";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import { drawArrow, drawField, drawPoints, drawRing, markerRadius } from "../../renderers/points";
import { FONT } from "../../renderers/theme";
import { COLOUR_TRAITS, clusterTip, legend, rowColours } from "./clusters";
import { extend, type Film, place } from "./film";
import { drawNewRows } from "./newRows";
import { drawPayoff, PAYOFF_MARGIN } from "./payoff";

interface Scent {
  rgba: Shaped<Uint8Array>;
  target: [number, number] | null;
  text: string;
}

type Box = { left: number; top: number; width: number; height: number };

const LABEL_HEIGHT = 16;

function mapBox(width: number, height: number, [rows, columns]: [number, number]): Box {
  const cell = Math.min(width / columns, (height - LABEL_HEIGHT) / rows);
  const [mapWidth, mapHeight] = [cell * columns, cell * rows];
  const top = (height - LABEL_HEIGHT - mapHeight) / 2;
  return { left: (width - mapWidth) / 2, top, width: mapWidth, height: mapHeight };
}

/** A circle on the torus: what leaves one side comes back on the other. */
export function strokeWrapped(
  g: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  box: Box,
) {
  for (const across of [-box.width, 0, box.width]) {
    for (const down of [-box.height, 0, box.height]) {
      g.beginPath();
      g.arc(x + across, y + down, radius, 0, 2 * Math.PI);
      g.stroke();
    }
  }
}

export function swarm(panel: Panel): void {
  const { model, state } = panel;
  let film: Film | null = null;
  let xy = new Float32Array();
  let rgba: Uint8Array = new Uint8Array();
  let scent: Scent | null = null;
  let [scentOf, sniffing] = ["", false];
  const sweep = () => film?.frames[player.frame].sweep ?? 0;

  function draw(g: CanvasRenderingContext2D, width: number, height: number) {
    const theme = panel.theme();
    const box = mapBox(width, height, film?.grid ?? [5, 6]);
    g.save();
    g.beginPath();
    g.roundRect(box.left, box.top, box.width, box.height, 6);
    g.fillStyle = theme.well;
    g.fill();
    g.clip();
    if (film) drawSwarm(g, film, box);
    g.restore();
    if (!film?.radius.length) return;
    g.fillStyle = theme.muted;
    g.font = `11px ${FONT}`;
    g.textAlign = "center";
    const label = `Dashed: radius ${film.radius[sweep()].toFixed(1)} cells. Opposite edges meet.`;
    g.fillText(label, width / 2, box.top + box.height + 13);
  }

  function drawSwarm(g: CanvasRenderingContext2D, { frames, radius, grid }: Film, box: Box) {
    const theme = panel.theme();
    const [from, to = from] = frames.slice(player.frame);
    place(xy, from.positions, to.positions, player.blend, box);
    const at = (row: number): [number, number] => [xy[2 * row], xy[2 * row + 1]];
    const size = markerRadius(xy.length / 2, box.width * box.height);
    const bot = model.get<number>("bot");
    if (scent) drawField(g, scent.rgba, box);
    drawPoints(g, xy, rgba, size);
    if (to === from) {
      const cell = box.width / grid[1];
      drawNewRows(g, panel, (row, down, across) => [
        [at(row)[0] + across * cell, at(row)[1] + down * cell],
      ]);
    }
    if (radius.length) {
      const cells = radius[from.sweep] + (radius[to.sweep] - radius[from.sweep]) * player.blend;
      const [x, y] = bot < 0 ? [box.left + box.width / 2, box.top + box.height / 2] : at(bot);
      g.strokeStyle = theme.ink;
      g.setLineDash([5, 4]);
      strokeWrapped(g, x, y, (cells * box.width) / grid[1], box);
      g.setLineDash([]);
    }
    for (const row of [bot, state.get<number>("hover")]) {
      if (row >= 0) drawRing(g, ...at(row), size + 3, theme);
    }
    if (scent?.target) {
      const [down, across] = scent.target;
      g.lineWidth = 2;
      drawArrow(g, at(bot), [box.left + across * box.width, box.top + down * box.height], 9);
    }
  }

  /** Asks for the chosen bot's scent in the frame on screen, one request at a time. */
  async function sniff() {
    const bot = model.get<number>("bot");
    const wanted = film && bot >= 0 && 2 * bot < xy.length ? `${film.run} ${bot} ${sweep()}` : "";
    if (sniffing || wanted === scentOf) return;
    [scentOf, sniffing] = [wanted, true];
    scent = (wanted && (await panel.call<Scent | null>("scent", bot, sweep()))) || null;
    sniffing = false;
    reason.textContent = scent ? `Violet is the scent of similar rows. ${scent.text}` : "";
    if (wanted && panel.offline) reason.textContent = "The scent field needs a running kernel.";
    map.invalidate();
    sniff();
  }

  const map = canvasPicture(panel, draw);
  const strip = h("div");
  strip.style.cssText = "position: relative; flex: 1 0 100%; height: 38px; cursor: pointer";
  const curve = canvasPicture(
    panel,
    (g, width, height) => film && drawPayoff(g, width, height, film, sweep(), panel.theme()),
    strip,
  );
  const reason = h("p", { className: "sw-hint sw-reason", role: "status" });
  panel.body.append(reason);
  panel.footer.append(strip);
  if (model.get("legend")) panel.footer.append(legend(panel));

  const player = new Player(panel, () => {
    map.invalidate();
    curve.invalidate();
    sniff();
  });
  strip.onclick = (event) => {
    const part = (event.offsetX - PAYOFF_MARGIN) / (strip.clientWidth - 2 * PAYOFF_MARGIN);
    player.seek(part * (film?.times.at(-1) ?? 0));
  };
  pointAtRows(panel, panel.body, {
    positions: () => xy,
    tip: (row) => clusterTip(panel, row),
    click(row) {
      model.set({ bot: row });
      if (row < 0) select(panel, []);
      else if (state.get("playing")) player.pause();
    },
  });

  const recolour = () => {
    rgba = rowColours(state, xy.length / 2);
    map.invalidate();
  };
  state.watch(["frames"], () => {
    const before = film;
    film = extend(before, state.get<Film | null>("frames"));
    const times = film?.frames.map((frame) => film?.times[frame.sweep] ?? 0) ?? [];
    const fresh = film?.run !== before?.run;
    if (fresh) xy = new Float32Array(film?.frames[0].positions.length ?? 0);
    if (fresh) recolour();
    player.load({ times, complete: film?.complete ?? false }, fresh);
  });
  state.on(COLOUR_TRAITS, recolour);
  state.on(["hover", "placed"], map.invalidate);
  model.on(["bot"], () => {
    scent = null;
    sniff();
  });
}

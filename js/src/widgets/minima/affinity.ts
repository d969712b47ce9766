/** Affinities: one particle's, close up, and the whole matrix. */
import { h } from "../../base/dom";
import { chip, ramp } from "../../base/legend";
import { canvasPicture } from "../../base/picture";
import type { Panel } from "../../base/view";
import type { Shaped } from "../../base/wire";
import { clusterColour, type Palette, toRgba } from "../../renderers/colours";
import { drawArrow, drawField, drawRing } from "../../renderers/points";
import { FONT } from "../../renderers/theme";
import { COLOURS, type Film, type Ground, neighbourhood } from "./data";
import { contourImage, heightAt } from "./ground";

/** The close-up reaches this many σ to each side. */
const REACH = 3.6;

export function neighbours(panel: Panel): void {
  const { state } = panel;
  const readout = h("b", "sw-readout");
  panel.footer.append(readout);
  const next = h("button", {}, "Another particle");
  next.onclick = () => {
    const count = state.get<Film | null>("modified")?.positions.shape[1];
    if (count) state.set({ particle: (state.get<number>("particle") + 1) % count });
  };
  panel.toolbar.append(next);

  const surface = canvasPicture(panel, (g, width, height) => {
    const [film, ground] = [state.get<Film | null>("modified"), state.get<Ground | null>("ground")];
    if (!film || !ground) return;
    const theme = panel.theme();
    const { particle, xy, downhill, neighbours: near } = neighbourhood(state, film);
    const [side, reach] = [Math.min(width, height), REACH * state.get<number>("sigma")];
    const [x0, y0] = [xy[2 * particle], xy[2 * particle + 1]];
    const curve = ground.axes.length === 1;
    const pixel = (x: number, y: number): [number, number] => [
      side / 2 + ((x - x0) / reach) * (side / 2),
      side / 2 - (curve ? heightAt(ground, x) - heightAt(ground, x0) : (y - y0) / reach / 2) * side,
    ];
    g.translate((width - side) / 2, (height - side) / 2);
    g.fillStyle = theme.well;
    g.fillRect(0, 0, side, side);
    if (!curve) {
      const size = Math.ceil(side * g.getTransform().a);
      g.globalAlpha = 0.55;
      g.drawImage(
        contourImage(ground, theme, size, size, [x0 - reach, y0 - reach, 2 * reach]),
        0,
        0,
        side,
        side,
      );
    }
    const arrow = (i: number, colour: string, strength: number) => {
      const [x, y] = pixel(xy[2 * i], xy[2 * i + 1]);
      Object.assign(g, { strokeStyle: colour, fillStyle: colour, lineCap: "round" });
      Object.assign(g, { globalAlpha: 0.5 + 0.5 * strength, lineWidth: 1.8 + 1.4 * strength });
      const [dx, dy] = [26 * downhill[2 * i], -26 * downhill[2 * i + 1]];
      if (dx || dy) drawArrow(g, [x, y], [x + dx, y + dy]);
      g.beginPath();
      g.arc(x, y, 3 + 2 * strength, 0, 2 * Math.PI);
      g.fill();
    };
    for (const { index, affinity, kept } of near)
      arrow(index, kept ? COLOURS.kept : COLOURS.lost, affinity);
    arrow(particle, theme.ink, 1);
    drawRing(g, side / 2, side / 2, 8, theme);
    Object.assign(g, { strokeStyle: theme.ink, fillStyle: theme.ink, lineWidth: 2 });
    Object.assign(g, { font: `12px ${FONT}`, textAlign: "center" });
    g.fillRect(10, side - 12, side / 2 / REACH, 2);
    g.fillText("σ", 10 + side / 4 / REACH, side - 17);
    const kept = near.filter((neighbour) => neighbour.kept).length;
    readout.textContent = `Particle ${particle}: ${kept} neighbours keep their affinity, ${near.length - kept} lose it`;
  });
  state.on(["modified", "ground", "particle", "early_step", "sigma"], surface.invalidate);
}

interface Matrix {
  /** Affinity times 127; negative where the gradients removed it. */
  cells: Shaped<Int8Array>;
  labels: Int16Array;
  total: number;
}

export function affinityMatrix(panel: Panel): void {
  const { state } = panel;
  const surface = canvasPicture(panel, (g, width, height) => {
    const [matrix, theme] = [state.get<Matrix | null>("matrix"), panel.theme()];
    if (!matrix) return;
    const { cells, labels, total } = matrix;
    const side = Math.min(width, height) - 32;
    const box = { left: (width - side + 32) / 2, top: 12, width: side, height: side };
    const pixels = toRgba(cells, (cell) => (cell < 0 ? COLOURS.lost : theme.accent));
    cells.forEach((cell, i) => {
      pixels[4 * i + 3] = 2 * Math.abs(cell);
    });
    g.fillStyle = theme.well;
    g.fillRect(box.left, box.top, side, side);
    g.imageSmoothingEnabled = false;
    drawField(g, Object.assign(pixels, { shape: cells.shape }), box);
    const strip = toRgba(labels, (label) => clusterColour(state.get<Palette>("palette"), label));
    drawField(g, Object.assign(strip, { shape: [1, labels.length] }), {
      ...box,
      top: 2,
      height: 8,
    });
    drawField(g, Object.assign(strip, { shape: [labels.length, 1] }), {
      ...box,
      left: box.left - 10,
      width: 8,
    });
    Object.assign(g, { fillStyle: theme.muted, font: `11.5px ${FONT}`, textAlign: "center" });
    const sample = labels.length < total ? ` (${labels.length} of ${total} shown)` : "";
    g.fillText(`Particle j${sample}`, box.left + side / 2, box.top + side + 15);
    g.rotate(-Math.PI / 2);
    g.fillText("Particle i", -box.top - side / 2, box.left - 17);
    panel.footer.replaceChildren(
      ramp([theme.well, theme.accent], "0", "1", "Affinity"),
      chip({ colour: COLOURS.lost, label: "removed by gradients" }),
    );
  });
  state.on(["matrix"], surface.invalidate);
}

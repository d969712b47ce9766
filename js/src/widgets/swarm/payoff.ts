import { FONT, type Theme } from "../../renderers/theme";
import type { Film } from "./film";

export const PAYOFF_MARGIN = 4;

/** The mean payoff over time, with a dot at each equilibrium; the part still to come is faint. */
export function drawPayoff(
  g: CanvasRenderingContext2D,
  width: number,
  height: number,
  { times, payoff, equilibrium }: Film,
  now: number,
  theme: Theme,
): void {
  if (!payoff.length) return;
  const [low, high] = [Math.min(...payoff), Math.max(...payoff)];
  const end = times[times.length - 1] || 1;
  const x = (sweep: number) => PAYOFF_MARGIN + ((width - 2 * PAYOFF_MARGIN) * times[sweep]) / end;
  const y = (sweep: number) =>
    height - 4 - ((height - 19) * (payoff[sweep] - low)) / (high - low || 1);
  g.lineWidth = 1.5;
  for (const [last, colour] of [
    [payoff.length - 1, theme.line],
    [now, theme.accent],
  ] as const) {
    g.strokeStyle = g.fillStyle = colour;
    g.beginPath();
    for (let sweep = 0; sweep <= last; sweep++) g.lineTo(x(sweep), y(sweep));
    g.stroke();
    g.beginPath();
    for (let sweep = 0; sweep <= last; sweep++) {
      if (!equilibrium[sweep]) continue;
      g.moveTo(x(sweep), y(sweep));
      g.arc(x(sweep), y(sweep), 2.6, 0, 2 * Math.PI);
    }
    g.fill();
  }
  g.fillStyle = theme.muted;
  g.fillRect(x(now) - 0.5, y(now), 1, height);
  g.font = `11px ${FONT}`;
  g.fillText(`Payoff ${payoff[now].toFixed(2)} after sweep ${now}   ● equilibrium`, 0, 10);
}

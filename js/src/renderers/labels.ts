const WIDEST = 150;
const LINE = 15;
/** Lines above (negative) and below its place at which a label is tried. */
const OFFSETS = [-0.6, 1.2, -1.6, 2.2, -2.6, 3.2];

/** `name` and `suffix`, with as much of the name cut off as `room` pixels demand. */
export function shortened(g: CanvasRenderingContext2D, name: string, suffix: string, room: number) {
  let length = Math.min(name.length, 80);
  const text = () => (length < name.length ? `${name.slice(0, length)}…` : name) + suffix;
  while (length > 1 && g.measureText(text()).width > room) length--;
  return text();
}

/** Writes haloed, centred labels inside a picture. One that finds no free place is left out. */
export function drawLabels(
  g: CanvasRenderingContext2D,
  labels: { text: string; x: number; y: number }[],
  width: number,
  height: number,
): void {
  const taken: { x: number; y: number; half: number }[] = [];
  for (const label of labels) {
    if (!(label.x >= 0 && label.x <= width && label.y >= 0 && label.y <= height)) continue;
    const text = shortened(g, label.text, "", WIDEST);
    const half = g.measureText(text).width / 2 + 3;
    const x = Math.max(half, Math.min(width - half, label.x));
    const isFree = (y: number) =>
      y >= LINE - 3 &&
      y <= height - 4 &&
      taken.every(
        (other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) >= LINE - 1,
      );
    const y = OFFSETS.map((lines) => label.y + lines * LINE).find(isFree);
    if (y === undefined) continue;
    taken.push({ x, y, half });
    g.strokeText(text, x, y);
    g.fillText(text, x, y);
  }
}

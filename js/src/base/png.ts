import { toCanvas } from "html-to-image";
import { saveFile } from "./dom";

export type Pictures = Map<HTMLElement, (scale: number) => CanvasImageSource>;

const SCALE = 3;

/** Saves a card's face, with its pictures redrawn at the full resolution. */
export async function savePng(card: HTMLElement, name: string, pictures: Pictures): Promise<void> {
  const face = card.querySelector(".sw-face") as HTMLElement;
  const backgroundColor = getComputedStyle(card).backgroundColor;
  const canvas = await toCanvas(face, { pixelRatio: SCALE, backgroundColor, skipFonts: true });
  const g = canvas.getContext("2d") as CanvasRenderingContext2D;
  const origin = face.getBoundingClientRect();
  g.scale(SCALE, SCALE);
  g.fillStyle = backgroundColor;
  const boxes = [...pictures].map(([el, draw]) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return { draw, box: [x - origin.x, y - origin.y, width, height] as const };
  });
  const visible = boxes.filter(({ box }) => box[2] && box[3]);
  for (const { box } of visible) g.fillRect(...box);
  for (const { box, draw } of visible) g.drawImage(draw(SCALE), ...box);
  canvas.toBlob((png) => png && saveFile(`${name.toLowerCase() || "panel"}.png`, png));
}

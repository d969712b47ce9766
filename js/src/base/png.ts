import { toCanvas } from "html-to-image";
import { saveFile } from "./dom";

/** How to redraw an element at a multiple of its size. */
export const pictures = new WeakMap<Element, (scale: number) => CanvasImageSource>();

const SCALE = 3;

/** A copy of a card, out of sight, in which a scrolling list has its whole length and width. */
function unrolled(card: HTMLElement): HTMLElement {
  const copy = card.cloneNode(true) as HTMLElement;
  copy.classList.add("sw-unrolled");
  copy.style.minWidth = `${card.offsetWidth}px`;
  return card.appendChild(copy);
}

/** Saves a card's face, with its pictures redrawn at the full resolution. */
export async function savePng(card: HTMLElement): Promise<void> {
  const copy = card.querySelector(":scope > .sw-face > .sw-body > .sw-scroll") && unrolled(card);
  const face = (copy ?? card).querySelector(".sw-face") as HTMLElement;
  const backgroundColor = getComputedStyle(card).backgroundColor;
  const filter = (node: HTMLElement) => !node.matches?.(".sw-menu > div");
  const options = { pixelRatio: SCALE, backgroundColor, skipFonts: true, filter };
  const canvas = await toCanvas(face, options).finally(() => copy?.remove());
  const g = canvas.getContext("2d") as CanvasRenderingContext2D;
  const origin = face.getBoundingClientRect();
  g.scale(SCALE, SCALE);
  const drawn = [...face.querySelectorAll("*")].flatMap((el) => {
    const [draw, { x, y, width, height }] = [pictures.get(el), el.getBoundingClientRect()];
    const box = [x - origin.x, y - origin.y, width, height] as const;
    return draw && width && height ? [{ el, draw, box }] : [];
  });
  for (const { el, box } of drawn) {
    g.fillStyle = getComputedStyle(el.closest(".sw") as Element).backgroundColor;
    g.fillRect(...box);
  }
  for (const { box, draw } of drawn) g.drawImage(draw(SCALE), ...box);
  const name = card.ariaLabel?.toLowerCase() || "panel";
  canvas.toBlob((png) => png && saveFile(`${name}.png`, png));
}

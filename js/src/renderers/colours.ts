export interface Palette {
  clusters: string[];
  noise: string;
}

export const clusterColour = ({ clusters, noise }: Palette, label: number) =>
  label < 0 ? noise : clusters[label % clusters.length];

/** Four bytes for each code, from "#rrggbb" colours. */
export function toRgba(codes: ArrayLike<number>, colourOf: (code: number) => string): Uint8Array {
  const words = new Uint32Array(codes.length);
  const known = new Map<number, number>();
  for (let i = 0; i < codes.length; i++) {
    let word = known.get(codes[i]);
    if (word === undefined) {
      const rgb = Number.parseInt(colourOf(codes[i]).slice(1), 16);
      word = 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
      known.set(codes[i], word);
    }
    words[i] = word;
  }
  return new Uint8Array(words.buffer);
}

/** A copy in which the rows outside a selection, if there is one, are faint. */
export function emphasize(rgba: Uint8Array, selection: ArrayLike<number>): Uint8Array {
  if (!selection.length) return rgba;
  const faded = rgba.slice();
  for (let i = 3; i < faded.length; i += 4) faded[i] *= 0.18;
  for (let i = 0; i < selection.length; i++) faded[4 * selection[i] + 3] = 255;
  return faded;
}

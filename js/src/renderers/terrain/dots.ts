/** Round, outlined points written straight into pixels: far faster than arcs or software WebGL. */

/** Opacity of a point behind a ridge. */
const HIDDEN_OPACITY = 0.2;
/** A marker is prepared at this many offsets within a pixel, each way. */
const PHASES = 3;

/** Kept between frames, to spare the garbage collector. */
const images = new WeakMap<CanvasRenderingContext2D, ImageData>();

/** The pixels that a marker touches: offset, coverage, share of fill colour, and highlight. */
interface Marker {
  offsets: Int32Array;
  cover: Float32Array;
  fill: Float32Array;
  shine: Float32Array;
}

function marker(radius: number, centreX: number, centreY: number, stride: number): Marker {
  const reach = Math.ceil(radius + 0.5);
  const rim = radius < 2 ? 0 : Math.max(0.7, 0.24 * radius);
  const unit = (value: number) => Math.min(1, Math.max(0, value));
  const [offsets, cover, fill, shine]: number[][] = [[], [], [], []];
  for (let row = -reach; row <= reach; row++) {
    for (let column = -reach; column <= reach; column++) {
      const [x, y] = [column + 0.5 - centreX, row + 0.5 - centreY];
      const inside = radius + 0.5 - Math.hypot(x, y);
      if (inside < 0.1) continue;
      offsets.push(4 * (row * stride + column));
      cover.push(unit(inside));
      fill.push(rim ? 0.3 + 0.7 * unit(inside - rim) : 1);
      const fromGlint = Math.hypot(x + 0.3 * radius, y + 0.3 * radius) / radius;
      shine.push(rim ? 0.4 * unit(1 - 1.9 * fromGlint) : 0);
    }
  }
  return {
    offsets: Int32Array.from(offsets),
    cover: Float32Array.from(cover),
    fill: Float32Array.from(fill),
    shine: Float32Array.from(shine),
  };
}

export interface Dots {
  /** Pixel x and y per point. */
  screen: Float32Array;
  hidden: Uint8Array;
  /** RGBA per point, repeated if there are more points than colours. */
  colours: Uint8Array;
}

/** Replace the picture in `target` by the points. `density` scales positions and radius. */
export function paintDots(
  target: CanvasRenderingContext2D,
  { screen, hidden, colours }: Dots,
  radius: number,
  density: number,
): void {
  // A border takes the parts of markers that hang over the edge.
  const border = 2 * Math.ceil(radius * density + 0.5);
  const width = target.canvas.width + 2 * border;
  const height = target.canvas.height + 2 * border;
  let image = images.get(target);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  images.set(target, image);
  const out = image.data.fill(0);
  const markers = Array.from({ length: PHASES * PHASES }, (_, i) => {
    const [x, y] = [i % PHASES, Math.floor(i / PHASES)].map((phase) => (phase + 0.5) / PHASES);
    return marker(radius * density, x, y, width);
  });
  const edge = border / 2;
  // Faint points first, so that they never veil solid ones.
  for (const faint of [true, false]) {
    for (let i = 0; i < hidden.length; i++) {
      const at = (4 * i) % colours.length;
      const opacity = (colours[at + 3] / 255) * (hidden[i] ? HIDDEN_OPACITY : 1);
      if (!(opacity > 0) || opacity < 0.9 !== faint) continue;
      const x = screen[2 * i] * density + border;
      const y = screen[2 * i + 1] * density + border;
      if (!(x >= edge && y >= edge && x < width - edge && y < height - edge)) continue;
      const phase = (((y % 1) * PHASES) | 0) * PHASES + (((x % 1) * PHASES) | 0);
      const { offsets, cover, fill, shine } = markers[phase];
      const origin = 4 * ((y | 0) * width + (x | 0));
      for (let k = 0; k < offsets.length; k++) {
        const pixel = origin + offsets[k];
        const over = cover[k] * opacity;
        const alpha = over + (out[pixel + 3] / 255) * (1 - over);
        const share = over / alpha;
        const gain = fill[k] * (1 - shine[k]);
        const white = 255 * shine[k];
        out[pixel] += (colours[at] * gain + white - out[pixel]) * share;
        out[pixel + 1] += (colours[at + 1] * gain + white - out[pixel + 1]) * share;
        out[pixel + 2] += (colours[at + 2] * gain + white - out[pixel + 2]) * share;
        out[pixel + 3] = 255 * alpha;
      }
    }
  }
  target.putImageData(image, -border, -border);
}

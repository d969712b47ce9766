/**
 * A tinted, contoured surface with points on it, drawn from plain arrays and only on demand.
 * The ground and the points are separate canvases, so changing points never redraws the ground.
 */

import { Camera, HOME, homeFor, type Pose, TOP } from "./terrain/camera";
import { paintDots } from "./terrain/dots";
import { paintSea, paintShadow, paintTopView, scratch } from "./terrain/flat";
import { Ground, type TerrainSurface } from "./terrain/ground";
import { attachOrbit } from "./terrain/orbit";
import { WebGLPainter } from "./terrain/webgl";

export type { TerrainSurface };

/** Draws on top of the points, in CSS pixels. */
export type Overlay = (context: CanvasRenderingContext2D) => void;

/** What must be redone; each step implies the ones before it. */
const STALE = { nothing: 0, overlay: 1, colours: 2, points: 3, ground: 4 };
/** A moving view drops to a coarser picture when one frame takes longer than this, in ms. */
const SLOW_FRAME = 40;

const ease = (t: number) => t * t * (3 - 2 * t);

export class Terrain {
  /** Fills its parent, which must have a size. */
  readonly element = document.createElement("div");
  pose: Pose = HOME;
  /** Set to false while a lasso or another tool wants plain drags. */
  orbits = true;
  /** Called when the camera reaches or leaves the top view. */
  onTopView: (top: boolean) => void = () => {};

  /** Called after each repaint. */
  onPaint: () => void = () => {};

  private readonly layers = [scratch(1, 1), scratch(1, 1), scratch(1, 1)];
  private readonly webgl = WebGLPainter.create();
  private readonly stop = new AbortController();
  /** As last observed, which holds while a host hides the page for one frame. */
  private size = [0, 0];
  private resizes = new ResizeObserver(() => {
    this.size = [this.element.clientWidth, this.element.clientHeight];
    this.invalidate(STALE.ground);
  });
  private readonly animations = new Map<string, (now: number) => boolean>();
  private home = HOME;
  private sharpenIn = 0;
  private ground: Ground | null = null;
  private camera: Camera | null = null;
  private xy: Float32Array = new Float32Array();
  private points: Float32Array | null = null;
  private dots = {
    screen: new Float32Array(),
    hidden: new Uint8Array(),
    colours: Uint8Array.of(40, 40, 40, 255) as Uint8Array,
  };
  private overlay: Overlay | null = null;
  private radius: number | null = null;
  private heightFactor = 1;
  private grown = 1;
  private dark = false;
  private top = false;
  private stale = STALE.nothing;
  private frame = 0;
  private slow = false;
  private movedAt = Number.NEGATIVE_INFINITY;
  private sharpen = 0;

  constructor(parent: HTMLElement) {
    const { element } = this;
    element.tabIndex = 0;
    element.role = "application";
    element.ariaLabel = "3-D view. Arrow keys turn it, plus and minus zoom, T looks from above.";
    // JupyterLab would otherwise take the keys as notebook shortcuts.
    element.dataset.lmSuppressShortcuts = "true";
    element.style.cssText = "position:absolute;inset:0;touch-action:pan-y";
    for (const { canvas } of this.layers) {
      canvas.style.cssText = "position:absolute;inset:0;width:100%;height:100%;pointer-events:none";
      element.append(canvas);
    }
    parent.append(element);
    this.resizes.observe(element);
    attachOrbit(element, this, this.stop.signal);
    if (!this.canTilt) [this.pose, this.top] = [TOP, true];
  }

  /** False where there is no WebGL, which leaves the top view. */
  get canTilt(): boolean {
    return this.webgl !== null;
  }

  /** Whether the camera is in the top view, or on its way there. */
  get onTop(): boolean {
    return this.top;
  }

  setSurface(surface: TerrainSurface | null): void {
    this.ground = surface && new Ground(surface);
    this.points = null;
    const home = this.ground ? homeFor(this.ground) : HOME;
    // A view that the user has moved stays where it is.
    if (this.pose === this.home) this.pose = home;
    this.home = home;
    this.invalidate(STALE.ground);
  }

  /** One of a series. Where painting is slow it is a draft, unless none follows within `wait`. */
  reshape(surface: TerrainSurface, wait: number): void {
    this.setSurface(surface);
    this.moved(wait);
  }

  /** x and y per point, in the surface's units; they stand on the ground. NaN hides a point. */
  setPoints(xy: Float32Array): void {
    [this.xy, this.points] = [xy, null];
    this.invalidate(STALE.points);
  }

  /** RGBA per point, repeated if there are more points than colours. */
  setColours(colours: Uint8Array): void {
    this.dots.colours = colours;
    this.invalidate(STALE.colours);
  }

  /** In CSS pixels; null suits the radius to the number of points. */
  setPointRadius(radius: number | null): void {
    this.radius = radius;
    this.invalidate(STALE.colours);
  }

  /** Call again to repaint only the overlay. */
  setOverlay(overlay: Overlay | null): void {
    this.overlay = overlay;
    this.invalidate(STALE.overlay);
  }

  /** Floods the present surface up to a height. */
  setWater(height: number): void {
    if (!this.ground || this.ground.water === height) return;
    this.ground.water = height;
    this.moved();
  }

  setHeightFactor(factor: number): void {
    this.heightFactor = factor;
    this.moved();
  }

  setDark(dark: boolean): void {
    this.dark = dark;
    this.invalidate(STALE.ground);
  }

  /** Lie flat as a calm sea until `rise`. */
  flatten(): void {
    this.animations.delete("rise");
    this.grown = 0;
    this.invalidate(STALE.ground);
  }

  rise(milliseconds = 1400): void {
    this.animate("rise", milliseconds, (t) => {
      this.grown = t;
    });
  }

  /** Fly to the top view, or back to the oblique one. */
  setTopView(top: boolean, milliseconds = 500): void {
    const target = () => (top || !this.canTilt ? TOP : this.home);
    const turns = Math.round((this.pose.azimuth - target().azimuth) / (2 * Math.PI));
    const from = { ...this.pose, azimuth: this.pose.azimuth - 2 * Math.PI * turns };
    this.reportTop(target() === TOP);
    this.animate("fly", milliseconds, (t) => {
      const pose = { ...target() };
      for (const key of Object.keys(pose) as (keyof Pose)[]) {
        pose[key] += (1 - t) * (from[key] - pose[key]);
      }
      this.pose = t < 1 ? pose : target();
    });
  }

  moveTo(pose: Pose): void {
    this.animations.delete("fly");
    this.pose = pose;
    this.reportTop(pose.elevation > 1.55);
    this.moved();
  }

  /** CSS pixel x and y of every point as last drawn, hidden ones too: for picking and lassos. */
  screenPoints(): Float32Array {
    return this.dots.screen;
  }

  /** The CSS pixel of a place on the surface, or at a given height above it. */
  project(x: number, y: number, height?: number): [number, number] {
    const pixel: [number, number] = [Number.NaN, Number.NaN];
    if (!this.camera) return pixel;
    const { ground } = this.camera;
    const [u, v] = [(x - ground.centreX) / ground.extent, (y - ground.centreY) / ground.extent];
    this.camera.project(u, v, height ?? Math.max(ground.heightAt(u, v), ground.water), pixel);
    return pixel;
  }

  /** The CSS pixels of places given as x, y and height, and which of them a ridge hides. */
  trace(places: Float32Array): { screen: Float32Array; hidden: Uint8Array } {
    const count = this.camera ? places.length / 3 : 0;
    const traced = { screen: new Float32Array(2 * count), hidden: new Uint8Array(count) };
    if (!this.camera) return traced;
    const { centreX, centreY, extent } = this.camera.ground;
    const centre = [centreX, centreY];
    const p = places.map((value, i) => (i % 3 === 2 ? value : (value - centre[i % 3]) / extent));
    this.camera.trace(p, traced);
    return traced;
  }

  /** The place on the surface under a CSS pixel; off the land, the place at height 0. */
  unproject(pixelX: number, pixelY: number): [number, number] {
    if (!this.camera) return [Number.NaN, Number.NaN];
    const { ground } = this.camera;
    for (let z = ground.highest; ; z -= 0.01) {
      const [x, y] = this.camera.unproject(pixelX, pixelY, Math.max(z, 0));
      if (z <= 0 || ground.heightNear(x, y) >= z) {
        return [x * ground.extent + ground.centreX, y * ground.extent + ground.centreY];
      }
    }
  }

  /** The picture with `scale` pixels per CSS pixel, on a transparent background. */
  snapshot(scale = 3): HTMLCanvasElement {
    const { width, height } = this.camera ?? { width: 1, height: 1 };
    const layers = this.layers.map(() => scratch(width * scale, height * scale));
    this.paint(layers, STALE.ground, scale);
    for (const { canvas } of layers.slice(1)) layers[0].drawImage(canvas, 0, 0);
    return layers[0].canvas;
  }

  dispose(): void {
    this.stop.abort();
    this.resizes.disconnect();
    cancelAnimationFrame(this.frame);
    clearTimeout(this.sharpen);
    this.webgl?.dispose();
    this.element.remove();
  }

  private reportTop(top: boolean): void {
    if (top === this.top) return;
    this.top = top;
    this.onTopView(top);
  }

  private animate(name: string, milliseconds: number, apply: (t: number) => void): void {
    const still = !milliseconds || matchMedia("(prefers-reduced-motion: reduce)").matches;
    let start: number | undefined;
    this.animations.set(name, (now) => {
      start ??= now;
      const t = still ? 1 : Math.min(1, (now - start) / milliseconds);
      apply(ease(t));
      return t < 1;
    });
    this.invalidate(STALE.ground);
  }

  private moved(wait = 200): void {
    this.sharpenIn = wait;
    this.movedAt = performance.now();
    this.invalidate(STALE.ground);
  }

  private invalidate(stale: number): void {
    if (this.stop.signal.aborted) return;
    this.stale = Math.max(this.stale, stale);
    this.frame ||= requestAnimationFrame((now) => this.draw(now));
  }

  private draw(now: number): void {
    for (const [name, step] of this.animations) if (!step(now)) this.animations.delete(name);
    const { stale } = this;
    [this.frame, this.stale] = [0, STALE.nothing];
    if (this.animations.size) this.moved();
    const [width, height] = this.size;
    if (!width || !height) return;

    const density = Math.min(devicePixelRatio, 2);
    // Drawing large and shrinking smooths the edges; multisampling is too slow without a GPU.
    let groundDensity = 2;
    if (stale >= STALE.ground) {
      for (const { canvas } of this.layers) {
        [canvas.width, canvas.height] = [Math.round(width * density), Math.round(height * density)];
      }
      const full = (this.ground?.surface.rise ?? 0) * Math.max(this.heightFactor, 0.01);
      const lift = full * Math.max(this.grown, 0.01);
      this.camera = this.ground && new Camera(this.ground, this.pose, width, height, lift, full);
      clearTimeout(this.sharpen);
      if (this.slow && performance.now() - this.movedAt < 100) {
        groundDensity = 0.75;
        this.sharpen = setTimeout(() => this.invalidate(STALE.ground), this.sharpenIn);
      }
    }
    if (stale >= STALE.points) this.placePoints();
    const started = performance.now();
    this.paint(this.layers, stale, density, groundDensity);
    if (stale >= STALE.ground && groundDensity === 2 && this.grown) {
      this.slow = performance.now() - started > SLOW_FRAME;
    }
    this.onPaint();
  }

  private placePoints(): void {
    const { camera, xy, dots } = this;
    const count = camera ? xy.length / 2 : 0;
    if (dots.hidden.length !== count) {
      [dots.screen, dots.hidden] = [new Float32Array(2 * count), new Uint8Array(count)];
    }
    if (!camera) return;
    const { ground } = camera;
    if (!this.points) {
      this.points = new Float32Array(3 * count);
      for (let i = 0; i < count; i++) {
        const x = (xy[2 * i] - ground.centreX) / ground.extent;
        const y = (xy[2 * i + 1] - ground.centreY) / ground.extent;
        this.points[3 * i] = x;
        this.points[3 * i + 1] = y;
        this.points[3 * i + 2] = ground.heightAt(x, y);
      }
    }
    camera.trace(this.points, dots);
  }

  private paint(
    [ground, dots, overlay]: CanvasRenderingContext2D[],
    stale: number,
    density: number,
    groundDensity = density,
  ): void {
    const { camera } = this;
    if (!camera) return;
    if (stale >= STALE.ground) {
      paintShadow(ground, camera, this.dark);
      const paint = () => this.webgl?.paint(ground, camera, this.grown, groundDensity);
      if (!this.grown) paintSea(ground, camera);
      // The second try gets a new context if the first lost its own.
      else if (!paint() && !paint()) paintTopView(ground, camera);
    }
    if (stale >= STALE.colours) {
      const spacing = camera.scale / Math.sqrt(this.dots.hidden.length * this.pose.zoom);
      const radius = this.radius ?? Math.min(Math.max(0.19 * spacing, 0.6), 5);
      paintDots(dots, this.dots, radius, density);
    }
    overlay.reset();
    overlay.scale(density, density);
    this.overlay?.(overlay);
  }
}

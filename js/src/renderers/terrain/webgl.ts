/**
 * Paints the ground with three.js and copies it to a 2-D canvas. Every terrain on the page
 * shares one WebGL context: browsers allow few, and a lost one leaves the copies standing.
 */

import {
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  LinearFilter,
  Matrix4,
  Mesh,
  Scene,
  ShaderMaterial,
  Camera as ThreeCamera,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Camera } from "./camera";
import type { Ground } from "./ground";
import * as shaders from "./shaders";

const DRAFT_SQUARES = 80;

let shared: WebGLRenderer | null = null;
const painters = new Set<WebGLPainter>();
const unusedCamera = new ThreeCamera();

/** The shared renderer, replaced if its context was lost; null where there is no WebGL. */
function renderer(): WebGLRenderer | null {
  if (shared && !shared.getContext().isContextLost()) return shared;
  shared?.dispose();
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: true, antialias: false });
  shared = context && new WebGLRenderer({ canvas, context, alpha: true });
  return shared;
}

export class WebGLPainter {
  private readonly scene = new Scene();
  private readonly uniforms = {
    toClip: { value: new Matrix4() },
    light: { value: new Vector3() },
    tints: { value: new DataTexture() },
    shadedLift: { value: 0 },
    bands: { value: 0 },
    grown: { value: 1 },
    lineWidth: { value: 1 },
    paintShare: { value: 0 },
    floorLevel: { value: 0 },
    water: { value: 0 },
  };
  private readonly top = this.addMesh(shaders.SURFACE_VERTEX, shaders.SURFACE_FRAGMENT);
  private readonly walls = this.addMesh(shaders.WALL_VERTEX, shaders.WALL_FRAGMENT);
  private ranges: Record<string, [start: number, count: number]> = {};
  private ground: Ground | null = null;

  /** A painter, or null where there is no WebGL. */
  static create(): WebGLPainter | null {
    if (!renderer()) return null;
    const painter = new WebGLPainter();
    painters.add(painter);
    return painter;
  }

  /** Paint over the whole of `target` with `density` pixels per camera pixel, as a draft if that is under 1. False on failure. */
  paint(target: CanvasRenderingContext2D, camera: Camera, grown: number, density: number): boolean {
    const gl = renderer();
    if (!gl) return false;
    if (camera.ground !== this.ground) this.load(camera.ground);
    const { uniforms } = this;
    const toPixels = new Matrix4().fromArray(camera.matrix).transpose();
    uniforms.toClip.value
      .makeScale(2 / camera.width, -2 / camera.height, 1)
      .setPosition(-1, 1, 0)
      .multiply(toPixels);
    uniforms.light.value
      .fromArray(shaders.LIGHT)
      .normalize()
      .applyAxisAngle(new Vector3(0, 0, 1), -camera.pose.azimuth);
    uniforms.shadedLift.value = Math.max(0.7 * camera.lift, shaders.LEAST_SHADED_LIFT * grown);
    uniforms.grown.value = grown;
    uniforms.lineWidth.value = 0.8 * density;
    uniforms.floorLevel.value = camera.floor;
    uniforms.water.value = camera.ground.water;

    const [width, height] = [camera.width, camera.height].map((side) => Math.ceil(side * density));
    const canvas = gl.domElement;
    if (canvas.width !== width || canvas.height !== height) gl.setSize(width, height, false);
    this.top.geometry.setDrawRange(...(density < 1 ? this.ranges.draft : this.ranges.full));
    gl.render(this.scene, unusedCamera);
    target.drawImage(canvas, 0, 0, target.canvas.width, target.canvas.height);
    return !gl.getContext().isContextLost();
  }

  dispose(): void {
    this.unload();
    this.top.material.dispose();
    this.walls.material.dispose();
    painters.delete(this);
    if (painters.size || !shared) return;
    shared.dispose();
    if (!shared.getContext().isContextLost()) shared.forceContextLoss();
    shared = null;
  }

  private addMesh(vertexShader: string, fragmentShader: string) {
    const material = new ShaderMaterial({ uniforms: this.uniforms, vertexShader, fragmentShader });
    const mesh = new Mesh(new BufferGeometry(), material);
    mesh.frustumCulled = false;
    this.scene.add(mesh);
    return mesh;
  }

  private load(ground: Ground): void {
    this.unload();
    this.ground = ground;
    const { triangles, tints, paint, bands } = ground.surface;
    const colours = paint ?? new Uint8Array(ground.positions.length);
    const draft = draftTriangles(ground);
    const indices = new Uint32Array(triangles.length + draft.length);
    indices.set(triangles);
    indices.set(draft, triangles.length);
    this.ranges = { full: [0, triangles.length], draft: [triangles.length, draft.length] };
    this.top.geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(indices, 1))
      .setAttribute("position", new BufferAttribute(ground.positions, 3))
      .setAttribute("slope", new BufferAttribute(ground.slopes, 2))
      .setAttribute("paint", new BufferAttribute(colours, 3, true));
    this.walls.geometry = wallGeometry(ground);

    const count = tints.length / 3;
    const rgba = new Uint8Array(4 * count).map((_, i) => (i % 4 < 3 ? tints[i - (i >> 2)] : 255));
    const texture = new DataTexture(rgba, count, 1);
    texture.magFilter = texture.minFilter = LinearFilter;
    texture.needsUpdate = true;
    this.uniforms.tints.value = texture;
    this.uniforms.bands.value = bands;
    this.uniforms.paintShare.value = paint ? 1 : 0;
  }

  private unload(): void {
    this.top.geometry.dispose();
    this.walls.geometry.dispose();
    this.uniforms.tints.value.dispose();
  }
}

/** A coarser mesh for slow machines: the inland vertices of each small square become one. */
function draftTriangles({ positions, surface: { triangles, coast } }: Ground): number[] {
  const leaders = new Map<number, number>();
  const leader = Uint32Array.from({ length: positions.length / 3 }, (_, vertex) => {
    const [x, y] = [positions[3 * vertex], positions[3 * vertex + 1]];
    const square =
      Math.round(y * DRAFT_SQUARES) * 2 * DRAFT_SQUARES + Math.round(x * DRAFT_SQUARES);
    if (!leaders.has(square)) leaders.set(square, vertex);
    return leaders.get(square) as number;
  });
  for (const vertex of coast) leader[vertex] = vertex;
  const kept: number[] = [];
  for (let t = 0; t < triangles.length; t += 3) {
    const [a, b, c] = [leader[triangles[t]], leader[triangles[t + 1]], leader[triangles[t + 2]]];
    if (a !== b && b !== c && a !== c) kept.push(a, b, c);
  }
  return kept;
}

/** Two triangles below each coast edge. `outward` is the normal, and a z of 1 at the foot. */
function wallGeometry({ positions, surface: { coast } }: Ground): BufferGeometry {
  const normals = new Float32Array(positions.length);
  for (let i = 0; i < coast.length; i += 2) {
    const [start, end] = [3 * coast[i], 3 * coast[i + 1]];
    for (const vertex of [start, end]) {
      normals[vertex] += positions[end + 1] - positions[start + 1];
      normals[vertex + 1] += positions[start] - positions[end];
    }
  }
  const corners: number[] = [];
  const outward: number[] = [];
  for (let i = 0; i < coast.length; i += 2) {
    for (const corner of [1, 0, 2, 1, 2, 3]) {
      const at = 3 * coast[i + (corner & 1)];
      const length = Math.hypot(normals[at], normals[at + 1]) || 1;
      corners.push(...positions.subarray(at, at + 3));
      outward.push(normals[at] / length, normals[at + 1] / length, corner >> 1);
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(corners), 3))
    .setAttribute("outward", new BufferAttribute(new Float32Array(outward), 3));
}

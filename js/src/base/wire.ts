/** The browser's half of `widgets/base/wire.py`. */

const ARRAYS = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};

/** A numpy array arrives flat, in row-major order, with its shape attached. */
export type Shaped<T> = T & { shape: number[] };
type Tree = Record<string, unknown>;

function mapTree(tree: object, change: (value: unknown) => unknown): unknown {
  if (Array.isArray(tree)) return tree.map(change);
  return Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, change(value)]));
}

export function unpack(value: unknown): unknown {
  if (value === null || typeof value !== "object" || ArrayBuffer.isView(value)) return value;
  if (!("__array__" in value)) return mapTree(value, unpack);
  const { __array__: dtype, shape, buffer } = value as Tree;
  const view = buffer as DataView<ArrayBuffer>;
  // Copied, because a message's buffers need not be aligned.
  const own = view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength);
  return Object.assign(new ARRAYS[dtype as keyof typeof ARRAYS](own), { shape });
}

export function pack(value: unknown): unknown {
  if (value === null || typeof value !== "object") return value;
  if (!ArrayBuffer.isView(value)) return mapTree(value, pack);
  const array = value as Shaped<Uint8Array>;
  const dtype = Object.entries(ARRAYS).find(([, kind]) => value instanceof kind)?.[0];
  const buffer = new DataView(array.slice().buffer);
  return { __array__: dtype, shape: array.shape ?? [array.length], buffer };
}

type Path = (string | number)[];

/** Takes the buffers out of a packed message, as the widget protocol wants. */
export function splitBuffers(message: object): [Tree, DataView[]] {
  const paths: Path[] = [];
  const buffers: DataView[] = [];
  const visit = (tree: Tree, path: Path) => {
    for (const [key, value] of Object.entries(tree)) {
      const here = [...path, Array.isArray(tree) ? Number(key) : key];
      if (value instanceof DataView) {
        paths.push(here);
        buffers.push(value);
        tree[key] = null;
      } else if (value && typeof value === "object") visit(value as Tree, here);
    }
  };
  visit(message as Tree, []);
  return [{ ...message, paths }, buffers];
}

export function joinBuffers(message: Tree, buffers: DataView[]): Tree {
  (message.paths as Path[]).forEach((path, i) => {
    const parent = path.slice(0, -1).reduce((tree: Tree, key) => tree[key] as Tree, message);
    parent[path[path.length - 1]] = buffers[i];
  });
  return message;
}

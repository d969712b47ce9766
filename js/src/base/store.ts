import type { AnyModel } from "@anywidget/types";
import { joinBuffers, pack, splitBuffers, unpack } from "./wire";

const unpacked = new WeakMap<object, unknown>();

/** A Python object's traits, with arrays decoded and listeners that end with the view. */
export class Store {
  #saving?: ReturnType<typeof setTimeout>;

  constructor(
    private model: AnyModel,
    private signal: AbortSignal,
  ) {}

  /** The same traits, with listeners that end on another signal. */
  until(signal: AbortSignal): Store {
    return new Store(this.model, signal);
  }

  has(name: string): boolean {
    return this.model.get(name) !== undefined;
  }

  /** The same object is returned until the trait changes. */
  get<T>(name: string): T {
    const value = this.model.get(name);
    if (value === null || typeof value !== "object") return value;
    if (!unpacked.has(value)) unpacked.set(value, unpack(value));
    return unpacked.get(value) as T;
  }

  /** Python is not told. */
  setHere(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) this.model.set(name, pack(value));
  }

  /** Other panels see the change at once; with `delay`, Python does when changes pause. */
  set(values: Record<string, unknown>, delay = 0): void {
    this.setHere(values);
    // Once the view is gone, the model may be closed too.
    const save = () => this.signal.aborted || this.model.save_changes();
    clearTimeout(this.#saving);
    if (delay) this.#saving = setTimeout(save, delay);
    else save();
  }

  /** Calls `listener` once for traits that change together. */
  on(names: string[], listener: () => void): void {
    let due = false;
    const schedule = () => {
      if (due) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        if (!this.signal.aborted) listener();
      });
    };
    for (const name of names) {
      this.model.on(`change:${name}`, schedule);
      this.signal.addEventListener("abort", () => this.model.off(`change:${name}`, schedule));
    }
  }

  /** Like `on`, but once the next frame is on screen, which a slow listener would hold up. */
  onAfterPaint(names: string[], listener: () => void): void {
    let due = false;
    const run = () => {
      due = false;
      if (!this.signal.aborted) listener();
    };
    this.on(names, () => {
      if (!due) requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(run)));
      due = true;
    });
  }

  /** Like `on`, and also calls `listener` now. */
  watch(names: string[], listener: () => void): void {
    this.on(names, listener);
    listener();
  }

  /** Runs a Python method that is marked `@command`. */
  call<T>(command: string, args: unknown[]): Promise<T> {
    const id = Math.random().toString(36);
    return new Promise((resolve, reject) => {
      const receive = (message: Record<string, unknown>, buffers: DataView[]) => {
        if (message.id !== id) return;
        this.model.off("msg:custom", receive);
        if (message.error) reject(new Error(message.error as string));
        else resolve(unpack(joinBuffers(message, buffers).result) as T);
      };
      this.model.on("msg:custom", receive);
      const [request, buffers] = splitBuffers({ id, command, args: pack(args) });
      this.model.send(request, undefined, buffers);
    });
  }
}

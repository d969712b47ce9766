/** Keeps a view in touch with Python: asks for news while it works, and notices when it is gone. */
import type { Props } from "../libraries";
import type { Panel } from "./view";

const ASK_EVERY_MS = 120;
/** An update that came before the answer may take this long to be applied. */
const APPLY_MS = 30;

interface News {
  busy: boolean;
  /** How many updates the worker has pushed, by model. */
  sent: Record<string, number>;
}

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** Colab drops what a background thread sends, but delivers the answers to requests. */
export function askForNews({ model, state, host, signal }: Panel): void {
  const received = new Map<string, number>();
  let [asking, wanted] = [false, false];

  async function count(ref: string) {
    const counted = await host.getModel(ref);
    const listener = () => {
      const pushes = counted.get("_pushes");
      if (pushes - 1 === received.get(ref)) received.set(ref, pushes);
    };
    received.set(ref, counted.get("_pushes"));
    counted.on("change:_pushes", listener);
    signal.addEventListener("abort", () => counted.off("change:_pushes", listener));
  }

  async function catchUp(): Promise<boolean> {
    const { busy, sent } = await model.call<News>("news", [{}]);
    const refs = Object.keys(sent);
    await Promise.all([pause(APPLY_MS), ...refs.filter((ref) => !received.has(ref)).map(count)]);
    const behind = [...received].filter(([ref, pushes]) => pushes < sent[ref]);
    if (behind.length && !signal.aborted) {
      const again = await model.call<News>("news", [Object.fromEntries(behind)]);
      for (const [ref] of behind) received.set(ref, again.sent[ref]);
    }
    return busy;
  }

  state.watch(["_requests"], async () => {
    wanted = true;
    if (asking) return;
    asking = true;
    while (wanted) {
      await pause(ASK_EVERY_MS);
      wanted = false;
      if (signal.aborted || state.get("_gone")) break;
      if (await catchUp()) wanted = true;
    }
    asking = false;
  });
}

interface Signal<T> {
  connect(listener: (sender: unknown, value: T) => void): void;
  disconnect(listener: (sender: unknown, value: T) => void): void;
}

/** Sets the state's `_gone`, in this page only, once the kernel that made the view has ended. */
export function watchKernel({ model, el, signal }: Props, { state }: Panel): void {
  const lose = () => signal.aborted || state.setHere({ _gone: true });
  // ipywidgets marks the views of a restarted kernel, and those read from a saved notebook.
  const look = () => queueMicrotask(() => el.closest(".jupyter-widgets-disconnected") && lose());
  model.on("comm_live_update", look);
  look();
  // It overlooks a kernel that crashes or is shut down.
  const manager = model.widget_manager as { kernel?: Record<string, Signal<string> | undefined> };
  const { statusChanged, disposed } = manager?.kernel ?? {};
  const onStatus = (_: unknown, status: string) => /restarting|dead/.test(status) && lose();
  statusChanged?.connect(onStatus);
  disposed?.connect(lose);
  signal.addEventListener("abort", () => {
    statusChanged?.disconnect(onStatus);
    disposed?.disconnect(lose);
  });
}

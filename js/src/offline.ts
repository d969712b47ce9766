/** Stands in for the notebook in an exported page. */
import type { AnyModel, Host } from "@anywidget/types";
import { gunzip, render } from "./libraries";

const bytes = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

function detachedModel(values: Record<string, unknown>): AnyModel {
  const events = new EventTarget();
  return {
    offline: true,
    get: (name: string) => values[name],
    set(name: string, value: unknown) {
      if (values[name] === value) return;
      values[name] = value;
      events.dispatchEvent(new Event(`change:${name}`));
    },
    on: (event: string, listener: () => void) => events.addEventListener(event, listener),
    off: (event: string, listener: () => void) => events.removeEventListener(event, listener),
    save_changes() {},
    send() {},
  } as unknown as AnyModel;
}

const page = JSON.parse(
  await gunzip(bytes(document.getElementById("models")?.textContent ?? "")),
  (_, value) =>
    value?.__bytes__ === undefined ? value : new DataView(bytes(value.__bytes__).buffer),
);
const models = new Map<string, AnyModel>();
for (const id in page.models) models.set(id, detachedModel(page.models[id]));

const forever = new AbortController().signal;
const host = {
  getModel: async (ref: string) => models.get(ref),
  getWidget: async (ref: string) => ({
    render: ({ el, signal = forever }: { el: HTMLElement; signal?: AbortSignal }) =>
      render({ model: models.get(ref) as AnyModel, el, signal, host }),
  }),
} as Host;
const root = await host.getWidget(page.root);
await root.render({ el: document.querySelector("main") as HTMLElement });

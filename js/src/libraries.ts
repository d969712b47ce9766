/** Unpacks the shared assets, once per page. Kept tiny: every widget carries a copy. */
import type { AnyModel, RenderProps } from "@anywidget/types";

export type Props = Pick<RenderProps, "model" | "el" | "signal" | "host">;

export interface Libraries {
  mount(props: Props, libraries: Libraries): Promise<void>;
  style: string;
  bokehSource(): Promise<string>;
}

export function gunzip(bytes: ArrayBufferView): Promise<string> {
  const stream = new Blob([bytes as BlobPart]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).text();
}

async function load(assets: AnyModel): Promise<Libraries> {
  const files = assets.get("files");
  const script = new Blob([await gunzip(files.script)], { type: "text/javascript" });
  const url = URL.createObjectURL(script);
  const { mount } = await import(url);
  URL.revokeObjectURL(url);
  return { mount, style: await gunzip(files.style), bokehSource: () => gunzip(files.bokeh) };
}

export async function render(props: Props): Promise<void> {
  const assets = await props.host.getModel(props.model.get("_assets"));
  const page = globalThis as unknown as Record<symbol, Promise<Libraries>>;
  const key = Symbol.for(`swarmwidgets ${assets.get("digest")}`);
  page[key] ??= load(assets);
  const libraries = await page[key];
  await libraries.mount(props, libraries);
}

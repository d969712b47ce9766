type Child = Node | string | null | undefined | false;

/** Makes an element. Strings become text nodes, so users' text is never read as markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const el = document.createElement(tag);
  Object.assign(el, typeof properties === "string" ? { className: properties } : properties);
  el.append(...children.filter((child): child is Node | string => Boolean(child)));
  return el;
}

const ICONS = {
  play: "M5 3l8 5-8 5z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  back: "M4 3h2v10H4zM13 3v10L6.5 8z",
  forward: "M10 3h2v10h-2zM3 3l6.5 5L3 13z",
  expand: "M2 2h5v1.5H3.5V7H2zM9 2h5v5h-1.5V3.5H9zM2 9h1.5v3.5H7V14H2zM12.5 9H14v5H9v-1.5h3.5z",
  camera: "M6 3L5 4.5H2V13h12V4.5h-3L10 3zM8 6a2.6 2.6 0 110 5.2A2.6 2.6 0 018 6z",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  const svg = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [picture, path] = [svg("svg"), svg("path")];
  picture.setAttribute("viewBox", "0 0 16 16");
  path.setAttribute("d", ICONS[name]);
  picture.append(path);
  return picture;
}

export function iconButton(name: keyof typeof ICONS, label: string, onclick: () => void) {
  return h("button", { className: "sw-icon", title: label, ariaLabel: label, onclick }, icon(name));
}

export function saveFile(filename: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows `dialog` over the card that holds `el`, and gives its return value once it is closed. */
export async function askIn(el: HTMLElement, dialog: HTMLDialogElement): Promise<string> {
  el.closest(".sw")?.append(dialog);
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed));
  dialog.remove();
  return dialog.returnValue;
}

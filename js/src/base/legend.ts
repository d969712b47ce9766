import { h } from "./dom";

export interface Chip {
  colour: string;
  label: string;
  detail?: string;
  click?(event: MouseEvent): void;
}

export function chip({ colour, label, detail, click }: Chip): HTMLElement {
  const swatch = h("i");
  swatch.style.background = colour;
  const parts = [swatch, h("span", {}, label), detail && h("small", {}, detail)];
  return click
    ? h("button", { className: "sw-chip", title: label, onclick: click }, ...parts)
    : h("span", "sw-chip", ...parts);
}

export function ramp(colours: string[], low: string, high: string, label = ""): HTMLElement {
  const bar = h("i");
  bar.style.background = `linear-gradient(to right, ${colours})`;
  return h(
    "span",
    "sw-ramp",
    label && h("b", {}, label),
    h("span", {}, low),
    bar,
    h("span", {}, high),
  );
}

/**
 * Makes `el` hold these chips. Those that are there already are changed in place, since a click is
 * lost if its button is replaced between press and release.
 */
export function showChips(el: HTMLElement, chips: Chip[]): void {
  for (const [i, described] of chips.entries()) {
    const [made, old] = [chip(described), el.children[i] as HTMLElement | undefined];
    if (!old) el.append(made);
    else {
      Object.assign(old, { title: made.title, onclick: made.onclick });
      old.replaceChildren(...made.children);
    }
  }
  while (el.children.length > chips.length) el.lastElementChild?.remove();
}

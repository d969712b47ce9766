/** Builds the controls that `widgets/base/controls.py` describes. */

import { formatNumber } from "../renderers/format";
import { h, saveFile } from "./dom";
import { type Download, exportPage } from "./page";
import { savePng } from "./png";
import type { Panel } from "./view";

type Choice = string | number | [unknown, string];

interface Control {
  kind: keyof typeof BUILDERS;
  label: string;
  trait: string;
  low: number | string;
  high: number | string;
  step: number | null;
  log: boolean;
  auto: number | string | null;
  choices: Choice[] | string;
  other: string | null;
  command: string;
  args: unknown[];
  items: Control[];
  fields: [label: string, first: string, hint: string][];
  offline?: boolean;
  hint?: string;
  when?: string;
}

const owner = (panel: Panel, trait: string) => (panel.model.has(trait) ? panel.model : panel.state);

/** A setting that is given either as a value or as the name of a trait. */
function resolve<T>(panel: Panel, setting: T | string): T {
  return typeof setting === "string" ? owner(panel, setting).get<T>(setting) : setting;
}

function follow(panel: Panel, settings: unknown[], refresh: () => void): void {
  for (const name of settings) if (typeof name === "string") owner(panel, name).on([name], refresh);
  refresh();
}

const assign = (panel: Panel, trait: string, value: unknown) =>
  owner(panel, trait).set({ [trait]: value });

export const labelled = (label: string, ...inputs: HTMLElement[]) =>
  h("label", "sw-control", h("span", {}, label), ...inputs);

function slider(panel: Panel, control: Control): HTMLElement {
  const input = h("input", { type: "range", ariaLabel: control.label });
  const output = h("output");
  const [to, from] = control.log ? [Math.log, Math.exp] : [Number, Number];
  const unit = control.log && control.step;
  const rounded = (value: number) => (unit ? unit * Math.round(value / unit) : value);
  input.oninput = () => assign(panel, control.trait, rounded(from(input.valueAsNumber)));
  const auto = h("button", { className: "sw-auto", ariaLabel: `${control.label}: auto` }, "auto");
  auto.onclick = () => assign(panel, control.trait, "auto");
  follow(panel, [control.trait, control.low, control.high, control.auto], () => {
    const [low, high] = [control.low, control.high].map((end) => to(resolve<number>(panel, end)));
    const asked = resolve<number | string | null>(panel, control.trait);
    const isWord = typeof asked === "string" && control.auto !== null;
    const value = (isWord ? resolve(panel, control.auto) : asked) as number | null;
    auto.ariaPressed = String(asked === "auto");
    const step = (!unit && control.step) || (high - low) / 200;
    Object.assign(input, { min: low, max: high, step });
    // A knob that already stands for this value stays put, or the arrow keys could not leave it.
    if (!unit || rounded(from(input.valueAsNumber)) !== value) input.value = String(to(value ?? 0));
    output.textContent = input.ariaValueText =
      value === null ? "" : formatNumber(value, unit ? 6 : 3);
    if (isWord) output.textContent = asked === "auto" ? "" : asked;
  });
  return labelled(control.label, input, output, ...(control.auto === null ? [] : [auto]));
}

function followChoices(
  panel: Panel,
  control: Control,
  show: (choices: [unknown, string][]) => void,
  mark: (index: number) => void,
) {
  let choices: [unknown, string][] = [];
  const markCurrent = () =>
    mark(choices.findIndex(([value]) => value === resolve(panel, control.trait)));
  follow(panel, [control.choices], () => {
    const listed = resolve<Choice[] | null>(panel, control.choices) ?? [];
    choices = listed.map((choice) => (Array.isArray(choice) ? choice : [choice, String(choice)]));
    show(choices);
    markCurrent();
  });
  follow(panel, [control.trait], markCurrent);
}

function choice(panel: Panel, control: Control): HTMLElement {
  const select = h("select", { ariaLabel: control.label });
  const show = (choices: [unknown, string][]) => {
    select.replaceChildren(...choices.map(([, label]) => h("option", {}, label)));
    if (control.other) select.append(h("option", { hidden: true }, control.other));
    select.onchange = () => assign(panel, control.trait, choices[select.selectedIndex][0]);
  };
  followChoices(panel, control, show, (index) => {
    select.selectedIndex = index < 0 && control.other ? select.length - 1 : index;
  });
  return labelled(control.label, select);
}

function buttons(panel: Panel, control: Control): HTMLElement {
  const group = h("span", { className: "sw-buttons", role: "group", ariaLabel: control.label });
  const option = ([value, label]: [unknown, string]) =>
    h("button", { onclick: () => assign(panel, control.trait, value) }, label);
  const mark = (index: number) => {
    for (const [i, el] of [...group.children].entries()) el.ariaPressed = String(i === index);
  };
  followChoices(panel, control, (choices) => group.replaceChildren(...choices.map(option)), mark);
  return h("span", "sw-control", h("span", {}, control.label), group);
}

function toggle(panel: Panel, control: Control): HTMLElement {
  const input = h("input", { type: "checkbox" });
  input.onchange = () => assign(panel, control.trait, input.checked);
  follow(panel, [control.trait], () => {
    input.checked = resolve<boolean>(panel, control.trait);
  });
  return h("label", "sw-control", input, h("span", {}, control.label));
}

/** A button that looks busy until its work is done. */
function working(control: Control, work: (el: HTMLElement) => Promise<unknown>): HTMLElement {
  const el = h("button", {}, control.label);
  el.onclick = async () => {
    el.ariaBusy = "true";
    await work(el).finally(() => el.removeAttribute("aria-busy"));
    el.closest("details")?.removeAttribute("open");
  };
  return el;
}

const button = (panel: Panel, control: Control) =>
  working(control, async () => {
    const result = await panel.call<Download | null>(control.command, ...control.args);
    if (result?.filename) saveFile(result.filename, result.content);
  });

const page = (panel: Panel, control: Control) => working(control, () => exportPage(panel));

const picture = (_: Panel, control: Control) =>
  working(control, (el) => savePng(el.closest(".sw") as HTMLElement));

function form(panel: Panel, control: Control): HTMLElement {
  const inputs = control.fields.map(([ariaLabel]) =>
    h("input", { type: "text", ariaLabel, spellcheck: false }),
  );
  follow(panel, [control.trait], () => {
    const texts = resolve<string[] | null>(panel, control.trait);
    for (const [i, input] of inputs.entries()) input.value = texts?.[i] ?? control.fields[i][1];
  });
  const rows = control.fields.flatMap(([label, , hint], i) => [
    h("span", {}, label),
    inputs[i],
    h("small", {}, hint),
  ]);
  const refusal = h("p", { role: "alert" });
  const submit = h("button", { className: "sw-main" }, control.label);
  const el = h("form", "sw-form", ...rows, refusal, submit);
  // JupyterLab would otherwise take the keys as notebook shortcuts.
  el.dataset.lmSuppressShortcuts = "true";
  el.onsubmit = async (event) => {
    event.preventDefault();
    refusal.textContent = "";
    try {
      await panel.model.call(
        control.command,
        inputs.map((input) => input.value),
      );
      el.closest("details")?.removeAttribute("open");
    } catch (error) {
      refusal.textContent = (error as Error).message.replace(/^ValueError: /, "");
    }
  };
  return el;
}

function menu(panel: Panel, control: Control): HTMLElement {
  const items = h("div", {}, ...control.items.map((item) => build(panel, item)));
  const summary = h("summary", {}, control.label);
  const el = h("details", "sw-menu", summary, items);
  const closeUnlessInside = (event: Event) => {
    el.open &&= event.composedPath().includes(el);
  };
  document.addEventListener("pointerdown", closeUnlessInside, { signal: panel.signal });
  el.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    el.open = false;
    summary.focus();
  };
  el.ontoggle = () => {
    const card = (el.closest(".sw") as HTMLElement).getBoundingClientRect();
    el.classList.toggle("sw-leftwards", el.getBoundingClientRect().x > card.x + card.width / 2);
  };
  return el;
}

const BUILDERS = { slider, choice, buttons, toggle, button, page, picture, form, menu };

const needsKernel = (control: Control): boolean =>
  control.kind === "menu" ? control.items.every(needsKernel) : !control.offline;

function build(panel: Panel, control: Control): HTMLElement {
  const el = BUILDERS[control.kind](panel, control);
  const field = h("fieldset", {}, el);
  const { when } = control;
  const refresh = () => {
    const cutOff = (panel.offline || panel.state.get<boolean>("_gone")) && needsKernel(control);
    const value = !when || resolve<ArrayLike<unknown> | null>(panel, when);
    field.title = cutOff ? "Needs a running kernel" : (control.hint ?? "");
    field.disabled = cutOff || !value || (value !== true && value.length === 0);
  };
  follow(panel, [when, "_gone"], refresh);
  return field;
}

export function showControls(panel: Panel, el: HTMLElement): void {
  let previous: AbortController | undefined;
  panel.model.watch(["controls"], () => {
    previous?.abort();
    previous = new AbortController();
    const signal = AbortSignal.any([panel.signal, previous.signal]);
    const scoped = {
      ...panel,
      signal,
      model: panel.model.until(signal),
      state: panel.state.until(signal),
    };
    const controls = panel.model.get<Control[]>("controls");
    el.replaceChildren(...controls.map((control) => build(scoped, control)));
    const idle = controls.filter(needsKernel).map((control) => control.label);
    if (panel.offline && idle.length) {
      const text = `Needs a running kernel: ${idle.join(", ")}.`;
      el.append(h("p", { className: "sw-notes", title: text }, text));
    }
  });
}

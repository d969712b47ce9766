import { labelled } from "../../../base/controls";
import { h } from "../../../base/dom";
import type { Panel } from "../../../base/view";
import { formatNumber } from "../../../renderers/format";

interface Columns {
  columns: { name: string; usable: boolean }[];
  used: string[];
  unlisted: number;
}

const PART_BYTES = 2 ** 21;

function columnChooser({ model, state, offline, painted }: Panel): HTMLElement {
  const list = h("div", { className: "sw-columns", role: "group", ariaLabel: "Columns" });
  const automatic = h("button", { onclick: () => state.set({ columns: null }) }, "Automatic");
  const count = h("span", "sw-notes");
  const inUse = () => state.get<string[] | null>("columns") ?? model.get<Columns>("_view").used;

  function tick() {
    if (!model.get("_view")) return;
    const used = new Set(inUse());
    for (const box of list.querySelectorAll("input")) box.checked = used.has(box.value);
    automatic.disabled = offline || state.get("columns") === null;
    const { unlisted } = model.get<Columns>("_view");
    const rest = unlisted ? `; choose among the last ${formatNumber(unlisted)} with columns=` : "";
    count.textContent = `${formatNumber(used.size)} in use${rest}`;
  }

  function checkbox({ name, usable }: Columns["columns"][number]): HTMLElement {
    const box = h("input", { type: "checkbox", value: name, disabled: offline || !usable });
    box.onchange = () => {
      const others = inUse().filter((other) => other !== name);
      if (box.checked || others.length)
        state.set({ columns: box.checked ? [...others, name] : others });
      else box.checked = true;
    };
    return h("label", { title: usable ? name : `${name} holds text` }, box, h("span", {}, name));
  }

  let listed = "";
  model.watch(["_view"], () => {
    if (!model.get("_view")) return;
    const { columns } = model.get<Columns>("_view");
    // Rebuilding the same boxes would take the keyboard's focus away.
    if (JSON.stringify(columns) !== listed) list.replaceChildren(...columns.map(checkbox));
    listed = JSON.stringify(columns);
    tick();
    painted();
  });
  state.on(["columns"], tick);
  return h(
    "div",
    "sw-chooser",
    h("div", "sw-control", h("b", {}, "Columns"), count, automatic),
    list,
  );
}

function fileDrop(panel: Panel): HTMLElement {
  const { model, state } = panel;
  const input = h("input", { type: "file", hidden: true });
  const message = h("span", { role: "status" });
  const decimal = h("select", { ariaLabel: "Decimal mark" });
  decimal.append(
    new Option("Automatic", ""),
    new Option("Point: 1.5", "."),
    new Option("Comma: 1,5", ","),
  );
  decimal.onchange = () => model.set({ _decimal: decimal.value });
  const zone = h(
    "fieldset",
    { className: "sw-drop", disabled: panel.offline },
    h("span", {}, "Drop a CSV, Excel, Parquet or .lrn file here"),
    h(
      "span",
      "sw-control",
      h("button", { onclick: () => input.click() }, "Choose a file"),
      labelled("Decimal mark", decimal),
    ),
    message,
    input,
  );

  async function send(file: File): Promise<boolean> {
    let offset = 0;
    do {
      message.textContent = `Reading ${file.name}: ${Math.round((100 * offset) / (file.size || 1))}%`;
      const part = new Uint8Array(await file.slice(offset, offset + PART_BYTES).arrayBuffer());
      if (!(await panel.call("receive", offset, part))) return false;
      offset += PART_BYTES;
    } while (offset < file.size);
    return Boolean(await panel.call("open_received", file.name));
  }

  async function open(file: File) {
    zone.disabled = true;
    message.textContent = await send(file).then(
      (opened) => (opened ? `Opened ${file.name}.` : ""),
      () => `The browser could not read ${file.name}.`,
    );
    zone.disabled = false;
  }

  function offer(file: File | undefined) {
    const most = model.get<number>("_most_bytes");
    const edited = state.get("can_undo");
    if (!file || zone.disabled) return;
    if (file.size > most) {
      message.textContent = `${file.name} is larger than ${most / 1e6} MB. Pass its path to sw.explore.`;
    } else if (edited) {
      message.replaceChildren(
        `Opening ${file.name} discards your edits and names. `,
        h("button", { onclick: () => open(file) }, "Open it"),
        " ",
        h("button", { onclick: () => message.replaceChildren() }, "Cancel"),
      );
    } else open(file);
  }

  input.onchange = () => {
    offer(input.files?.[0]);
    input.value = "";
  };
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    panel.body.addEventListener(name, (event) => {
      // JupyterLab and the browser would otherwise open the file themselves.
      event.preventDefault();
      event.stopPropagation();
      zone.classList.toggle("sw-hovered", name === "dragover");
      if (name === "drop") offer(event.dataTransfer?.files[0]);
    });
  }
  return zone;
}

export function prepare(panel: Panel): void {
  panel.body.classList.add("sw-prepare");
  panel.body.append(columnChooser(panel), fileDrop(panel));
}

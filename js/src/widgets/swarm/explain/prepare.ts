import { labelled } from "../../../base/controls";
import { h } from "../../../base/dom";
import type { Panel } from "../../../base/view";
import { acceptDrops, mayDiscardEdits, openFile } from "../files";
import { columnList } from "./columns";

interface Source {
  name: string;
  is_open: boolean;
  sheets: string[];
  sheet: string | null;
  header: boolean | number | null;
  decimal: string | null;
}

type Choices = [unknown, string][];

const HEADERS: Choices = [
  [null, "Automatic"],
  [false, "None"],
  [1, "One row"],
  [2, "Two rows"],
  [3, "Three rows"],
];
const DECIMALS: Choices = [
  [null, "Automatic"],
  [".", "Point: 1.5"],
  [",", "Comma: 1,5"],
];

/** The open file's name, and menus that read it again in another way. */
function readingForm(panel: Panel): HTMLElement {
  const form = h("span", "sw-control");

  function menu(file: Source, key: keyof Source, label: string, choices: Choices) {
    const select = h("select", { ariaLabel: label });
    select.append(
      ...choices.map(([value, text]) => new Option(text, "", false, value === file[key])),
    );
    select.onchange = async () => {
      const reading = { [key]: choices[select.selectedIndex][0] };
      if (await mayDiscardEdits(panel, file.name)) await panel.call("read_again", reading);
      draw();
    };
    return labelled(label, select);
  }

  function draw() {
    const file = panel.state.get<Source | null>("file");
    if (!file) return form.replaceChildren();
    const sheets: Choices = file.sheets.map((name) => [name, name]);
    form.replaceChildren(
      h("b", {}, file.is_open ? file.name : `${file.name} (not opened)`),
      sheets.length > 1 ? menu(file, "sheet", "Sheet", sheets) : "",
      menu(file, "header", "Header", HEADERS),
      menu(file, "decimal", "Decimal mark", DECIMALS),
    );
  }
  panel.state.watch(["file"], draw);
  return form;
}

function fileChooser(panel: Panel): HTMLElement {
  const input = h("input", { type: "file", hidden: true });
  const message = h("span", { role: "status" });
  const choose = h("button", { onclick: () => input.click() }, "Choose a file");
  const invitation = "Drop a CSV, Excel, Parquet or .lrn file anywhere on this card, or";
  const zone = h(
    "fieldset",
    { className: "sw-drop", disabled: panel.offline },
    readingForm(panel),
    h("span", "sw-control", invitation, choose, message, input),
  );
  input.onchange = async () => {
    const file = input.files?.[0];
    zone.disabled = true;
    if (file) await openFile(panel, file, (text) => message.replaceChildren(text));
    [zone.disabled, input.value] = [false, ""];
  };
  return zone;
}

export function prepare(panel: Panel): void {
  panel.body.classList.add("sw-prepare");
  panel.body.append(columnList(panel), fileChooser(panel));
  const isOnItsOwn = !panel.body.closest('[data-view="dashboard"]');
  if (isOnItsOwn && !panel.offline) acceptDrops(panel);
}

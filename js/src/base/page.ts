/** The dialog that says what an exported page will hold, and lets the user add to it. */
import { askIn, h, saveFile } from "./dom";
import type { Panel } from "./view";

interface Contents {
  held: string[];
  optional: string[];
}

export interface Download {
  filename: string;
  content: BlobPart;
}

const MOST_NAMED = 40;

async function save(panel: Panel, include: string[]): Promise<void> {
  const page = await panel.call<Download>("download_html", include);
  if (page) saveFile(page.filename, page.content);
}

export async function exportPage(panel: Panel): Promise<void> {
  const contents = await panel.call<Contents>("page_contents");
  if (!contents) return;
  const { held, optional } = contents;
  if (!held.length) return save(panel, []);
  const boxes = optional.map((value) => h("input", { type: "checkbox", value }));
  const rest = held.length > MOST_NAMED ? ` and ${held.length - MOST_NAMED} more` : "";
  const labels = boxes.map((box) =>
    h("label", { title: box.value }, box, h("span", {}, box.value)),
  );
  const dialog = h(
    "dialog",
    { className: "sw-dialog", ariaLabel: "Offline page" },
    h("h3", {}, "What the page will hold"),
    h("p", {}, "Whoever gets the page can read every row's cluster, and its values in:"),
    h("p", "sw-held", `${held.slice(0, MOST_NAMED).join(", ")}${rest}`),
    h("p", {}, optional.length ? "The rest is left out, unless you tick it:" : "That is all."),
    h("div", "sw-columns", ...labels),
    h(
      "div",
      "sw-choices",
      h("button", { onclick: () => dialog.close() }, "Cancel"),
      h("button", { className: "sw-main", onclick: () => dialog.close("save") }, "Save page"),
    ),
  );
  const answer = await askIn(panel.body, dialog);
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  if (answer === "save") await save(panel, ticked);
}

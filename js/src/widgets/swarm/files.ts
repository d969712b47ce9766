/** Sends dropped or chosen files to Python, and asks before edits are discarded. */
import { askIn, h } from "../../base/dom";
import type { Panel } from "../../base/view";

const PART_BYTES = 2 ** 21;

/** Whether the user agrees to start afresh. Without edits, nobody is asked. */
export async function mayDiscardEdits({ state, body }: Panel, name: string): Promise<boolean> {
  if (!state.get("can_undo")) return true;
  const dialog = h(
    "dialog",
    { className: "sw-dialog", ariaLabel: "Open a file" },
    h("p", {}, `Opening ${name} discards your edits and names.`),
    h(
      "div",
      "sw-choices",
      h("button", { onclick: () => dialog.close() }, "Cancel"),
      h("button", { className: "sw-main", onclick: () => dialog.close("open") }, "Open it"),
    ),
  );
  return (await askIn(body, dialog)) === "open";
}

/** `say` is told how it is going. */
export async function openFile(panel: Panel, file: File, say: (text: string) => void) {
  const most = panel.state.get<number>("most_bytes");
  if (file.size > most) {
    return panel.complain(
      `${file.name} is larger than ${most / 1e6} MB. Pass its path to sw.explore.`,
    );
  }
  if (!(await mayDiscardEdits(panel, file.name))) return;
  try {
    let offset = 0;
    do {
      say(`Reading ${file.name}: ${Math.round((100 * offset) / (file.size || 1))}%`);
      const part = new Uint8Array(await file.slice(offset, offset + PART_BYTES).arrayBuffer());
      if (!(await panel.call("receive", offset, part))) return;
      offset += PART_BYTES;
    } while (offset < file.size);
    await panel.call("open_received", file.name);
  } catch {
    panel.complain(`The browser could not read ${file.name}.`);
  } finally {
    say("");
  }
}

/** Lets a file be dropped anywhere on the panel's card. */
export function acceptDrops(panel: Panel): void {
  const card = panel.body.closest(".sw") as HTMLElement;
  const veil = card.appendChild(h("p", { className: "sw-veil", role: "status" }));
  let isOpening = false;
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    card.addEventListener(name, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // JupyterLab and the browser would otherwise open the file themselves.
      event.preventDefault();
      event.stopPropagation();
      if (isOpening) return;
      veil.textContent = name === "dragover" ? "Drop the file to explore it" : "";
      const file = event.dataTransfer.files[0];
      if (name !== "drop" || !file) return;
      isOpening = true;
      await openFile(panel, file, (text) => veil.replaceChildren(text));
      veil.replaceChildren();
      isOpening = false;
    });
  }
}

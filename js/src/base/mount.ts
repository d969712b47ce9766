/** The card round every view: title, caption, picture, controls and status. */
import type { Libraries, Props } from "../libraries";
import { showControls } from "./controls";
import { h, iconButton } from "./dom";
import { askForNews, watchKernel } from "./kernel";
import { pictures, savePng } from "./png";
import { statusLine } from "./status";
import { Store } from "./store";
import { followTheme } from "./theme";
import type { Panel, View } from "./view";

export async function mountView(view: View, props: Props, libraries: Libraries): Promise<void> {
  const { el, signal, host } = props;
  const model = new Store(props.model, signal);
  const state = new Store(await host.getModel(model.get("state")), signal);
  if (signal.aborted) return;

  const outermost = !el.closest(".sw");
  const [title, caption] = [h("h3"), h("p", "sw-caption")];
  const [body, footer, toolbar] = [h("div", "sw-body"), h("div", "sw-footer"), h("div", "sw-own")];
  const declared = h("div", "sw-declared");
  const complaint = h("p", { className: "sw-error sw-complaint", role: "alert" });
  const camera = iconButton("camera", "Save as PNG", () => savePng(card));
  const header = h("header", {}, title, " ", caption);
  const face = h("div", "sw-face", header, body, footer);
  const controls = h("div", "sw-controls", toolbar, declared);
  const card = h("section", "sw", camera, face, controls, complaint);
  card.dataset.view = model.get("_renderer");
  // Without these, JupyterLab takes the arrow keys and the letters for its own shortcuts.
  card.dataset.lmSuppressShortcuts = "true";
  card.addEventListener("keydown", (event) => event.stopPropagation());

  let paints = 0;
  const panel: Panel = {
    ...{ model, state, body, footer, toolbar, signal, host, libraries },
    ...followTheme(card, signal),
    offline: "offline" in props.model,
    async call<T>(command: string, ...args: unknown[]) {
      complaint.textContent = "";
      if (panel.offline || state.get("_gone")) return undefined;
      return model.call<T>(command, args).catch((error: Error) => {
        complaint.textContent = error.message;
        return undefined;
      });
    },
    complain: (text) => complaint.replaceChildren(text),
    picture: (target, draw) => void pictures.set(target, draw),
    painted() {
      card.dataset.paints = String(++paints);
    },
  };

  model.watch(["title", "caption", "height"], () => {
    title.textContent = card.ariaLabel = model.get<string>("title");
    caption.textContent = model.get("caption");
    body.style.minHeight = model.get("height") ? `${model.get("height")}px` : "";
  });
  showControls(panel, declared);
  if (card.dataset.view === "dashboard") header.append(controls);
  // A complaint is about one attempt, and goes once the user does anything else.
  const dropComplaint = () => complaint.replaceChildren();
  document.addEventListener("pointerdown", dropComplaint, { signal, capture: true });
  state.on(["_requests"], dropComplaint);
  if (outermost) {
    card.prepend(h("style", {}, libraries.style));
    body.before(statusLine(panel));
  }
  if (outermost && !panel.offline) {
    watchKernel(props, panel);
    askForNews(panel);
  }
  el.append(card);
  signal.addEventListener("abort", () => card.remove());
  try {
    await view(panel);
  } catch (error) {
    complaint.textContent = `This panel could not be drawn: ${error}`;
    throw error;
  }
}

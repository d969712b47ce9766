import { DARK, LIGHT, type Theme } from "../renderers/theme";

/** Hosts mark their themes in different ways, but all write light text on a dark page. */
function hostTheme(): Theme {
  const style = getComputedStyle(document.body);
  const probe = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!probe) return LIGHT;
  probe.fillStyle = style.getPropertyValue("--jp-ui-font-color0") || style.color;
  probe.fillRect(0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data[1] > 128 ? DARK : LIGHT;
}

/** Keeps the `--sw-*` colours on `root` in step with the host. */
export function followTheme(root: HTMLElement, signal: AbortSignal) {
  const listeners: (() => void)[] = [];
  let current: Theme;
  const refresh = () => {
    const found = hostTheme();
    if (found === current) return;
    current = found;
    root.style.colorScheme = current.dark ? "dark" : "light";
    for (const [name, colour] of Object.entries(current)) {
      root.style.setProperty(`--sw-${name}`, String(colour));
    }
    for (const listener of listeners) listener();
  };
  refresh();
  const observer = new MutationObserver(refresh);
  for (const el of [document.documentElement, document.body]) {
    observer.observe(el, { attributes: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh, { signal });
  return { theme: () => current, onTheme: (listener: () => void) => void listeners.push(listener) };
}

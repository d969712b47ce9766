const LIGHT = {
  dark: false,
  card: "#ffffff",
  well: "#f3f5f8",
  ink: "#1d2530",
  muted: "#5d6877",
  line: "#d9dee6",
  accent: "#1f66c1",
  danger: "#b3261e",
};

export type Theme = typeof LIGHT;

const DARK: Theme = {
  dark: true,
  card: "#1b1f26",
  well: "#12151a",
  ink: "#e6eaf0",
  muted: "#9aa5b4",
  line: "#363d49",
  accent: "#6fb0ff",
  danger: "#ff8a80",
};

export const FONT = "Inter, system-ui, sans-serif";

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

export const LIGHT = {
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

export const DARK: Theme = {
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

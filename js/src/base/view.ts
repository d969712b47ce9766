import type { Host } from "@anywidget/types";
import type { Libraries } from "../libraries";
import type { Theme } from "../renderers/theme";
import type { Store } from "./store";

/** What a view gets to draw one component. */
export interface Panel {
  /** The component's traits, and those of the state that it shares with other panels. */
  model: Store;
  state: Store;
  /** The picture's box: `height` pixels tall, and positioned. */
  body: HTMLElement;
  /** Under the picture, for legends and readouts; part of the PNG. */
  footer: HTMLElement;
  /** Before the declared controls, for a view's own. */
  toolbar: HTMLElement;
  /** Aborts when the view is removed. */
  signal: AbortSignal;
  /** True in an exported page, where there is no Python. */
  offline: boolean;
  host: Host;
  libraries: Libraries;
  theme(): Theme;
  /** Shows why an attempt failed, until the user does something else. */
  complain(text: string): void;
  onTheme(listener: () => void): void;
  /** Runs a Python `@command`. If it fails, the panel says why and the result is undefined. */
  call<T>(command: string, ...args: unknown[]): Promise<T | undefined>;
  /** Tells the PNG button how to redraw `el` at `scale` times its size. */
  picture(el: HTMLElement, draw: (scale: number) => CanvasImageSource): void;
  /** Counts a repaint in the card's `data-paints`, from which frame rates are measured. */
  painted(): void;
}

export type View = (panel: Panel) => void | Promise<void>;

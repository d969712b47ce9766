/** The Prepare panel's list of columns: in use or not, role, and share of the distance. */
import { h } from "../../../base/dom";
import type { Panel } from "../../../base/view";
import { formatNumber } from "../../../renderers/format";

interface Column {
  name: string;
  role: string;
  /** The roles in which it can be a feature. */
  features: string[];
  share: number | null;
  weight: number | null;
  reason: string;
}

interface Columns {
  columns: Column[];
  used: string[];
  unlisted: number;
  labels: Record<string, string>;
  unmeasured: string[];
}

const odds = (share: number) => share / (1 - share);

export function columnList({ model, state, offline, painted }: Panel): HTMLElement {
  const list = h("div", { className: "sw-roles", role: "group", ariaLabel: "Columns" });
  const count = h("span", "sw-notes");
  const reset = () => state.set({ columns: null, roles: null, weights: null });
  const automatic = h("button", { onclick: reset }, "Automatic");
  const view = () => model.get<Columns>("_view");
  const given = (key: string) => new Map(Object.entries(state.get<object | null>(key) ?? {}));

  /** The roles or weights with this column's changed or, without a value, left to the default. */
  function changed(key: string, name: string, value?: unknown) {
    const values = given(key);
    if (value) values.set(name, value);
    else values.delete(name);
    return { [key]: values.size ? Object.fromEntries(values) : null };
  }

  function line(name: string) {
    const column = () => view().columns.find((other) => other.name === name) as Column;
    const box = h("input", { type: "checkbox" });
    const role = h("select", { ariaLabel: `Role of ${name}`, disabled: offline });
    const share = h("input", { type: "range", min: "1", max: "95", ariaLabel: `Share of ${name}` });
    const output = h("output");
    const others = () =>
      (state.get<string[] | null>("columns") ?? view().used).filter((other) => other !== name);

    box.onchange = () => {
      if (!box.checked && !others().length) box.checked = true;
      else if (!box.checked) state.set({ columns: others() });
      else {
        const isBarred = view().unmeasured.includes(given("roles").get(name));
        const freed = { ...changed("weights", name), ...(isBarred && changed("roles", name)) };
        state.set({ columns: [...others(), name], ...freed });
      }
    };
    role.onchange = () => {
      const joins = state.get("columns") && column().features.includes(role.value);
      const columns = joins ? { columns: [...others(), name] } : {};
      state.set({ ...changed("roles", name, role.value), ...columns });
    };
    share.oninput = () => output.replaceChildren(`${share.value}%`);
    share.onchange = () => {
      const factor = odds(share.valueAsNumber / 100) / odds(column().share as number);
      const weight = Number(((column().weight as number) * factor).toPrecision(4));
      state.set(changed("weights", name, weight));
    };

    function show({ role: current, features, share: part, reason }: Column) {
      const { labels, unmeasured } = view();
      const roles = [...new Set([...features, current, ...unmeasured])];
      role.replaceChildren(
        ...roles.map((value) => new Option(labels[value], value, false, value === current)),
        ...(given("roles").has(name) ? [new Option("Automatic", "")] : []),
      );
      Object.assign(box, { checked: part !== null, disabled: offline || !features.length });
      Object.assign(share, { hidden: part === null, disabled: offline || !part || part === 1 });
      share.valueAsNumber = 100 * (part ?? 0);
      const percent = part && part < 0.005 ? "<1%" : `${Math.round(100 * (part ?? 0))}%`;
      output.textContent = output.title = part === null ? reason : percent;
    }
    const label = h("label", { title: name }, box, h("span", {}, name));
    return { el: h("div", {}, label, role, h("span", {}, share, output)), show };
  }

  let lines: ReturnType<typeof line>[] = [];
  let listed = "";
  function draw() {
    if (!view()) return;
    const { columns, used, unlisted } = view();
    const names = JSON.stringify(columns.map(({ name }) => name));
    // Rebuilding the same lines would take the keyboard's focus away.
    if (names !== listed) {
      lines = columns.map(({ name }) => line(name));
      list.replaceChildren(...lines.map(({ el }) => el));
    }
    listed = names;
    for (const [at, column] of columns.entries()) lines[at].show(column);
    automatic.disabled = offline || !["columns", "roles", "weights"].some((key) => state.get(key));
    const rest = unlisted ? `; choose among the last ${formatNumber(unlisted)} with columns=` : "";
    count.textContent = `${formatNumber(used.length)} in use, with their shares of the distance${rest}`;
    painted();
  }
  model.watch(["_view"], draw);
  state.on(["error"], draw);
  const heading = h("div", "sw-control", h("b", {}, "Columns"), count, automatic);
  return h("div", "sw-chooser", heading, list);
}

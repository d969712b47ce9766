import { h } from "../../base/dom";
import { Store } from "../../base/store";
import type { Panel } from "../../base/view";

interface Stage {
  name: string;
  label: string;
  line: string;
  formula: string;
}

/** Back, next and a button per stage. It also swaps the side panel, with or without a kernel. */
export async function minimaGuide(panel: Panel): Promise<void> {
  const { model, state, host, signal } = panel;
  const stages = model.get<Stage[]>("_stages");
  const sides = await Promise.all(
    model.get<{ stages: string[]; panel: string }[]>("_panels").map(async (side) => ({
      stages: side.stages,
      model: new Store(await host.getModel(side.panel), signal),
    })),
  );
  const current = () => stages.findIndex(({ name }) => name === state.get("stage"));
  const go = (index: number) => state.set({ stage: stages[index].name });
  const back = h("button", { onclick: () => go(current() - 1) }, "Back");
  const next = h("button", { className: "sw-main", onclick: () => go(current() + 1) }, "Next");
  const steps = stages.map(({ label }, i) =>
    h("button", { onclick: () => go(i) }, h("small", {}, `${i + 1}`), ` ${label}`),
  );
  const [line, formula] = [h("p", { role: "status" }), h("p", "sw-formula")];
  panel.body.append(h("nav", "sw-stages", back, h("span", {}, ...steps), next), line, formula);

  state.watch(["stage"], () => {
    const at = current();
    for (const [i, step] of steps.entries()) step.ariaPressed = String(i === at);
    [back.disabled, next.disabled] = [at === 0, at === stages.length - 1];
    [line.textContent, formula.textContent] = [stages[at].line, stages[at].formula];
    for (const side of sides) side.model.set({ shown: side.stages.includes(stages[at].name) });
  });
}

import "./base/style.css";
import { mountView } from "./base/mount";
import type { View } from "./base/view";
import type { Libraries, Props } from "./libraries";
import { bokeh } from "./widgets/bokeh";
import { dashboard } from "./widgets/dashboard";
import { dendrogram } from "./widgets/dendrogram";
import { eigengap } from "./widgets/eigengap";
import * as fuzzy from "./widgets/fuzzy";
import * as lab from "./widgets/lab";
import * as minima from "./widgets/minima";
import * as swarm from "./widgets/swarm";
import * as explain from "./widgets/swarm/explain";

/** Each view, under the name that a component's `_renderer` gives. */
const views: Record<string, View> = {
  bokeh,
  dashboard,
  dendrogram,
  eigengap,
  ...swarm,
  ...explain,
  ...fuzzy,
  ...lab,
  ...minima,
};

export const mount = (props: Props, libraries: Libraries) =>
  mountView(views[props.model.get("_renderer")], props, libraries);

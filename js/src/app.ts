import "./base/style.css";
import { mountView } from "./base/mount";
import type { View } from "./base/view";
import type { Libraries, Props } from "./libraries";
import { bokeh } from "./widgets/bokeh";
import { dashboard } from "./widgets/dashboard";
import * as dbs from "./widgets/dbs";
import { dendrogram } from "./widgets/dendrogram";
import * as explain from "./widgets/explain";
import * as fuzzy from "./widgets/fuzzy";
import * as minima from "./widgets/minima";

/** Each view, under the name that a component's `_renderer` gives. */
const views: Record<string, View> = {
  bokeh,
  dashboard,
  dendrogram,
  ...dbs,
  ...explain,
  ...fuzzy,
  ...minima,
};

export const mount = (props: Props, libraries: Libraries) =>
  mountView(views[props.model.get("_renderer")], props, libraries);

import "./explain.css";

export { heatmap, silhouettes } from "./distances";
export { prepare } from "./prepare";
export { profiles } from "./profiles";
export { rows } from "./rows";
export { rules } from "./rules";
export { world } from "./world";

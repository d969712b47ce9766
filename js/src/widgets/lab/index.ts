import "./lab.css";

export { labCurves } from "./curves";
export { labLandscape } from "./landscape";
export { labSwarm } from "./swarm";

/** The rules are all declared controls. */
export const labRules = () => {};

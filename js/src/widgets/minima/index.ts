import "./minima.css";

export { affinityMatrix, neighbours } from "./affinity";
export { growthChart, replayChart, swarmChart } from "./charts";
export { minimaGuide } from "./guide";
export { functionMap } from "./map";
export { minimaTable } from "./table";
export { barrierTree } from "./tree";

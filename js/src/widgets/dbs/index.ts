export { editor } from "./editor";
export { swarm } from "./swarm";

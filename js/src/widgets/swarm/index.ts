export { editor } from "./editor";
export { landscape } from "./landscape";
export { swarm } from "./swarm";

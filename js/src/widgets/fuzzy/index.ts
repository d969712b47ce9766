import "./fuzzy.css";

export { errorCurves } from "./curves";
export { memberships } from "./memberships";
export { jointSpace, training, universe } from "./universes";

export { eigengap } from "./eigengap";

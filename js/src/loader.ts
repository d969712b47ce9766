import { render } from "./libraries";

export default { render };

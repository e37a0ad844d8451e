export { polarity, splitByPolarity, turnKnowledge } from "./polarity.js";

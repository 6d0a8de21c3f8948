// The board of a game that has no picture of its own: what line mode shows, as a list.
import { html } from "../draw.js";

const word = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
const line = (value) => (Array.isArray(value) ? value.map(word).join(" ") : word(value));
const lines = (value) => (Array.isArray(value) ? value.map(line).join("\n") : word(value));

export default function (stage) {
  return ({ board }) => {
    const entries = Object.entries(board).flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, lines(value))]);
    stage.replaceChildren(html("dl", { class: "plain" }, ...entries));
  };
}

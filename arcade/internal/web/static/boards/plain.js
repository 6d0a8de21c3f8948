// The board of a game that has no picture of its own: the grid that line mode draws.
import { html } from "../draw.js";

export default function (stage) {
  const grid = html("pre", { class: "plain" });
  stage.append(grid);
  return ({ board }) => (grid.textContent = board);
}

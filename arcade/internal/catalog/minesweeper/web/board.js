import { at, picture, shape, svg } from "../draw.js";

const SIZE = 20;
const SHAPES = { "#": "closed", "?": "closed", F: "flag", "*": "mine", X: "hit", x: "wrong" };

function face(letter) {
  const parts = [shape(SHAPES[letter] ?? "open")];
  if (/[1-8?]/.test(letter)) parts.push(svg("text", { x: 10, y: 10 }, letter));
  return parts;
}

export default function (stage, first) {
  const columns = first.cells[0].length, rows = first.cells.length;
  const cells = Array.from({ length: columns * rows }, (_, i) =>
    svg("g", { transform: `translate(${(i % columns) * SIZE} ${Math.floor(i / columns) * SIZE})` }));
  const cursor = svg("rect", { class: "cursor", width: SIZE, height: SIZE, rx: 4 });
  const drawing = picture(columns * SIZE, rows * SIZE, ...cells, cursor);
  stage.append(drawing);
  let shown = "";

  return ({ board, move }) => {
    const letters = board.cells.join("");
    cells.forEach((cell, i) => {
      if (letters[i] === shown[i]) return;
      cell.setAttribute("class", `cell n${letters[i]}`);
      cell.replaceChildren(...face(letters[i]));
    });
    shown = letters;

    const [, x, y] = /(\d+) (\d+)$/.exec(move) ?? [];
    cursor.style.display = x ? "" : "none";
    if (x) cursor.style.transform = at((x - 1) * SIZE, (y - 1) * SIZE);
  };
}

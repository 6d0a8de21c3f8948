import { at, picture, shape, svg } from "../draw.js";

const SIZE = 100;

export default function (stage, first) {
  const side = first.tiles.length;
  const tiles = Array.from({ length: side * side - 1 }, (_, i) =>
    svg("g", { class: "tile" }, shape("tile"), svg("text", { x: 50, y: 48 }, i + 1), svg("path", { class: "tick", d: "M73 19l5 5 9-10" })));
  const drawing = picture(side * SIZE, side * SIZE, ...tiles);
  stage.append(drawing);

  return ({ board }) => {
    board.tiles.flat().forEach((number, place) => {
      if (number === 0) return;
      tiles[number - 1].style.transform = at((place % side) * SIZE, Math.floor(place / side) * SIZE);
      tiles[number - 1].classList.toggle("home", number === place + 1);
    });
  };
}

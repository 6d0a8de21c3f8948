import { at, html, picture, shape, svg } from "../draw.js";

const COLUMNS = 8, SIZE = 64, ROW = 76;
const SQUARES = { A: "gate", S: "smile", C: "frown", H: "horse", D: "dragon", Z: "palace" };
const COLORS = ["red", "yellow", "cyan", "purple"];
// What is drawn over a face, by the one that was chosen: nothing, hair, a cap, ears.
const EXTRAS = [
  { d: "" },
  { d: "M-22 6A23 23 0 1 1 22 6Q17-13 0-15Q-17-13-22 6z", fill: "#8a5a2b" },
  { d: "M-19-12A22 22 0 0 1 19-12H27v3H-19z", fill: "#2f7de1" },
  { d: "M-25-17a8 8 0 1 0 16 0a8 8 0 1 0-16 0zM9-17a8 8 0 1 0 16 0a8 8 0 1 0-16 0z", fill: "#fff" },
];
// A die's pips, as places on a grid of three by three.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

// The track winds down the page, so that each square touches the next.
function center(square) {
  const row = Math.floor((square - 1) / COLUMNS), along = (square - 1) % COLUMNS;
  return [((row % 2 ? COLUMNS - 1 - along : along) + 0.5) * SIZE, (row + 0.5) * ROW];
}

function drawTrack(track) {
  const squares = [...track].map((letter, i) =>
    svg("g", { class: `square ${SQUARES[letter] ?? ""}`, transform: `translate(${center(i + 1)})` },
      svg("rect", { x: -29, y: -29, width: 58, height: 58, rx: 12 }),
      SQUARES[letter] ? shape(SQUARES[letter], { transform: "scale(.92)" }) : "",
      svg("text", { x: -19, y: -20 }, ".SC".includes(letter) ? i + 1 : "")));
  return [svg("polyline", { class: "road", points: [...track].map((_, i) => center(i + 1)).join(" ") }), ...squares];
}

// A piece wears its seat's number, so that pieces differ by more than color.
const face = (board, i) =>
  svg("g", { class: "face" },
    svg("circle", { class: "rim", r: 25 }),
    svg("circle", { class: COLORS[board.colors[i] - 1], r: 22 }), shape(board.seats[i].soldier ? "smile" : "frown"),
    svg("path", EXTRAS[board.faces[i] - 1]),
    svg("circle", { class: "badge", cx: 17, cy: -17, r: 10 }), svg("text", { x: 17, y: -17 }, i + 1));

// Pieces on one square shrink and stand around its middle.
function stand(board, i) {
  const { square } = board.seats[i], [x, y] = center(square);
  const company = board.seats.filter((seat) => seat.square === square);
  if (company.length === 1) return `${at(x, y)} scale(1)`;
  const angle = Math.PI * (1.25 + (2 * company.indexOf(board.seats[i])) / company.length);
  return `${at(x + 19 * Math.cos(angle), y + 19 * Math.sin(angle))} scale(.72)`;
}

function walk({ from, landed }) {
  const direction = Math.sign(landed - from);
  return Array.from({ length: Math.abs(landed - from) + 1 }, (_, i) => `${at(...center(from + i * direction))} scale(1.15)`);
}

const drawDie = (die) =>
  svg("svg", { class: "die", viewBox: "0 0 40 40", "aria-hidden": true }, svg("rect", { width: 40, height: 40, rx: 9 }),
    ...PIPS[die].map((pip) => svg("circle", { cx: 10 + (pip % 3) * 10, cy: 10 + Math.floor(pip / 3) * 10, r: 3.6 })));

function drawSeat(board, seat, i) {
  return html("li", { class: (seat.place ? seat.square === board.track.length : board.step?.seat === i + 1) ? "moving" : "" },
    svg("svg", { viewBox: "-27 -29 56 56", "aria-hidden": true }, face(board, i)),
    html("bdi", {}, seat.name), html("small", {}, board.standings[i]));
}

export default function (stage, first) {
  const pieces = first.seats.map(() => svg("g"));
  const drawing = picture(COLUMNS * SIZE, Math.ceil(first.track.length / COLUMNS) * ROW, ...drawTrack(first.track), ...pieces);
  const queue = html("ul", { class: "queue" }), die = html("p", { class: "roll" });
  stage.append(queue, drawing, die);

  return ({ board, move }, motion) => {
    pieces.forEach((piece, i) => {
      const transform = stand(board, i);
      piece.getAnimations().forEach((animation) => animation.cancel());
      piece.replaceChildren(face(board, i));
      piece.style.transform = transform;
      if (motion && move === "roll" && board.step.seat === i + 1) piece.animate({ transform: [...walk(board.step), transform] }, motion);
    });
    queue.replaceChildren(...board.seats.map((seat, i) => drawSeat(board, seat, i)));
    die.replaceChildren(board.die ? drawDie(board.die) : "");
  };
}

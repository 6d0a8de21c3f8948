import { picture, shape, svg } from "../draw.js";

const FEWEST_ROWS = 6, STEP = 34, LEFT = 48, TOP = 70;

const peg = (digit, x, y) =>
  svg("g", { class: `peg c${digit}`, transform: `translate(${x} ${y})` }, shape("peg"), svg("text", {}, digit));
const hole = (cx, cy, r) => svg("circle", { class: "hole", cx, cy, r });

export default function (stage, { pegs }, last) {
  // Rows that the match never reached would only make the pegs smaller.
  const rows = Math.max(last.guesses.length, FEWEST_ROWS);
  const columns = Array.from({ length: pegs }, (_, i) => i);
  const answerLeft = LEFT + pegs * STEP, width = answerLeft + pegs * 14 + 6;
  const drawing = picture(width, TOP + rows * STEP - 14);
  drawing.classList.add("pegboard");
  stage.append(drawing);

  function row(number, guess, latest) {
    const y = TOP + number * STEP;
    const answer = (i) => {
      const cx = answerLeft + i * 14;
      if (!guess || i >= guess.exact + guess.near) return hole(cx, y, 2);
      return svg("circle", { class: i < guess.exact ? "exact" : "near", cx, cy: y, r: 4.5 });
    };
    return svg("g", { class: latest ? "row latest" : "row" },
      svg("rect", { x: 1, y: y - 16.5, width: width - 2, height: 33, rx: 10 }),
      svg("text", { class: "number", x: 16, y }, number + 1),
      ...columns.map((i) => (guess ? peg(guess.code[i], LEFT + i * STEP, y) : hole(LEFT + i * STEP, y, 5))),
      ...columns.map(answer));
  }

  return ({ board: { guesses, secret, label } }) => {
    drawing.replaceChildren(
      svg("rect", { class: "shield", x: 1, y: 1, width: width - 2, height: 44, rx: 12 }),
      svg("text", { class: "number", x: answerLeft + (pegs - 1) * 7, y: 23 }, label),
      ...columns.map((i) => peg(secret?.[i] ?? "?", LEFT + i * STEP, 23)),
      ...Array.from({ length: rows }, (_, i) => row(i, guesses[i], i === guesses.length - 1)));
  };
}

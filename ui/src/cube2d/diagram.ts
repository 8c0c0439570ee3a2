// Where things are in a diagram of the last layer. A sticker of the top takes one unit.

export interface Cell {
  sticker: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

const [GAP, RIM] = [0.06, 0.38];
const WIDTH = 1 - 2 * GAP;

/** The top, and the top row of each side next to the sticker of the same piece. */
export function lastLayerCells(side: number): Cell[] {
  const perFace = side * side;
  const [near, far] = [-RIM - GAP, side + GAP];
  const top = Array.from({ length: perFace }, (_, sticker) => {
    const [x, y] = cornerOf(sticker, side);
    return { sticker, x: x + GAP, y: y + GAP, width: WIDTH, height: WIDTH };
  });
  const rims = Array.from({ length: side }, (_, column) => {
    const [along, against] = [column + GAP, side - 1 - column + GAP];
    return [
      { sticker: perFace + column, x: far, y: against, width: RIM, height: WIDTH },
      { sticker: 2 * perFace + column, x: along, y: far, width: WIDTH, height: RIM },
      { sticker: 4 * perFace + column, x: near, y: along, width: RIM, height: WIDTH },
      { sticker: 5 * perFace + column, x: against, y: near, width: WIDTH, height: RIM },
    ];
  });
  return [...top, ...rims.flat()];
}

/** The path of an arrow from one sticker of the top to another. */
export function arrowBetween([from, to]: [number, number], side: number): string {
  const [[fromX, fromY], [toX, toY]] = [cornerOf(from, side), cornerOf(to, side)];
  const angle = Math.atan2(toY - fromY, toX - fromX);
  const point = (x: number, y: number, turn: number, length: number): string =>
    `${x + 0.5 + length * Math.cos(angle + turn)} ${y + 0.5 + length * Math.sin(angle + turn)}`;
  const [tail, tip] = [point(fromX, fromY, 0, 0.14), point(toX, toY, 0, -0.14)];
  return `M${tail}L${tip}M${point(toX, toY, 0.42, -0.46)}L${tip}L${point(toX, toY, -0.42, -0.46)}`;
}

function cornerOf(sticker: number, side: number): [x: number, y: number] {
  return [sticker % side, Math.floor(sticker / side)];
}

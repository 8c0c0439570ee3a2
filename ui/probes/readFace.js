// Finds the cube in the rendered picture by its dark body, and names each sticker's colour.
const [side] = arguments;
const source = document.querySelector('canvas');
const { width, height } = source;
const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
copy.drawImage(source, 0, 0);
const { data } = copy.getImageData(0, 0, width, height);
const pixel = (x, y) => data.subarray(4 * (Math.round(y) * width + Math.round(x)));

let [left, right, upper, lower] = [width, 0, height, 0];
for (let at = 0; at < width * height; at++) {
  if (data[4 * at + 3] === 0 || data[4 * at] + data[4 * at + 1] + data[4 * at + 2] > 150) continue;
  left = Math.min(left, at % width);
  right = Math.max(right, at % width);
  upper = Math.min(upper, Math.floor(at / width));
  lower = Math.max(lower, Math.floor(at / width));
}

const COLOURS = {
  W: [245, 245, 245],
  Y: [250, 215, 50],
  R: [220, 45, 60],
  O: [250, 140, 30],
  G: [30, 185, 95],
  B: [40, 115, 235],
};
const initial = (seen) =>
  Object.keys(COLOURS).find((name) => COLOURS[name].every((v, at) => Math.abs(v - seen[at]) < 35));

return Array.from({ length: side * side }, (_, cell) => {
  const x = left + ((right - left) * ((cell % side) + 0.5)) / side;
  const y = upper + ((lower - upper) * (Math.floor(cell / side) + 0.5)) / side;
  return initial(pixel(x, y)) ?? '?';
}).join('');

import type { Arguments, Colours, Layout, MessageKey } from '../../../backend';
import { nameOf } from '../../../words';

type Keys = [byCentres: MessageKey, byCorner: MessageKey];

const AS_A_STEP: Keys = ['play-hold', 'play-hold-corner'];
export const IN_LESSON: Keys = ['learn-hold', 'learn-hold-corner'];

/** How to hold a cube, by its centres or else by its corner at the top left of the front. */
export function orientationOf(
  { faces, solid }: Layout,
  colours: Colours,
  [byCentres, byCorner] = AS_A_STEP,
): { key: MessageKey; values: Arguments } {
  const [front, top] = ['F', 'U'].map((letter) => faces.find((face) => face.letter === letter));
  const named = (sticker = -1): string => nameOf(colours[sticker]);
  const corner = solid.stickers[front?.stickers[0] ?? -1]?.piece;
  // A Pyraminx has no top face, and its first corner is the top tip.
  const beside = (top ?? faces[1])?.stickers.find((at) => solid.stickers[at]?.piece === corner);
  return {
    key: front?.centre ? byCentres : top ? byCorner : 'pyraminx-holding',
    values: {
      front: named(front?.centre ?? front?.stickers[0]),
      top: named(top?.centre ?? beside),
    },
  };
}

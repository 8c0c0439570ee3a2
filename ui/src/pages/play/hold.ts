import type { Arguments, Colours, Layout, MessageKey } from '../../backend';
import { nameOf } from '../../words';

/** How to hold a cube, by its centres or else by its corner at the top left of the front. */
export function holdOf(
  { faces, side }: Layout,
  colours: Colours,
): { key: MessageKey; values: Arguments } {
  const [front, top] = ['F', 'U'].map((letter) => faces.find((face) => face.letter === letter));
  const named = (sticker = -1): string => nameOf(colours[sticker]);
  return {
    key: front?.centre ? 'play-hold' : 'play-hold-corner',
    values: {
      front: named(front?.centre ?? front?.stickers[0]),
      top: named(top?.centre ?? top?.stickers.at(-side)),
    },
  };
}

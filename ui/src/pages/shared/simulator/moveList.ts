// The moves made on a cube. A longer list shares the one that it grew from, so each move is held once.

export interface MoveList {
  readonly before: MoveList | null;
  /** The moves after those, with single spaces. */
  readonly added: string;
  readonly length: number;
}

export const NO_MOVES: MoveList = { before: null, added: '', length: 0 };

export function extended(list: MoveList, moves: string[]): MoveList {
  if (moves.length === 0) return list;
  return { before: list, added: moves.join(' '), length: list.length + moves.length };
}

/** The moves that have been added to an earlier list, or nothing if this did not grow from it. */
export function addedSince(list: MoveList, earlier: MoveList): string | null {
  const parts: string[] = [];
  for (; list.before && list.length > earlier.length; list = list.before) parts.push(list.added);
  return list === earlier ? parts.reverse().join(' ') : null;
}

export function written(list: MoveList): string {
  return addedSince(list, NO_MOVES) ?? '';
}

export function lastMoves(list: MoveList, count: number): string[] {
  // No move takes more than four characters with its space, as in "Rw' ".
  const tail = (text: string): string[] => text.slice(-4 * (count + 1)).split(' ');
  const moves: string[] = [];
  for (; list.before && moves.length < count; list = list.before)
    moves.unshift(...tail(list.added));
  return moves.slice(-count);
}

// Noticing the stages that a learner finishes by hand.

import type { StagesDone } from '../../backend';
import type { Position } from './position';

/** An algorithm breaks what is done, and puts it back within so many moves. That is no news. */
const LONGEST_ALGORITHM = 24;

/** A position after moves by hand, with its progress, and whether a stage is newly finished. */
export function withProgress(
  position: Position,
  { before, after }: StagesDone,
  movesBefore: number,
): [Position, boolean] {
  const { reached: last, drill } = position;
  const moves = position.moves.length;
  const isRecent = last && last.stages > before && movesBefore - last.moves < LONGEST_ALGORITHM;
  const best = isRecent ? last : { stages: before, moves: movesBefore };
  const reached = after >= best.stages ? { stages: after, moves } : best;
  const finished = drill && after >= drill.stagesAfter ? { ...drill, isFinished: true } : drill;
  return [{ ...position, reached, drill: finished }, after > best.stages];
}

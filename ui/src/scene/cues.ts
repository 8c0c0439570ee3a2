// All that the parts of a scene say to each other.

import type { Vector3 } from 'three';

import type { Colours, Layout, Marks, Motion } from '../backend';
import type { LayerTurn } from '../cube2d/space';
import type { View } from '../cube2d/view';

export type { LayerTurn, View };

/** A move that Rust has applied. */
export interface Turn {
  motion: LayerTurn;
  before: Colours;
  after: Colours;
}

export type Cue =
  /** Asks for a move. Keys, swipes and buttons all say this, with the time of their event. */
  | { kind: 'move'; notation: string; timeMs: number }
  | { kind: 'show'; layout: Layout; colours: Colours }
  /** Plays turns after those that are waiting, all within the time given, and rests on the colours. */
  | { kind: 'animate'; turns: Turn[]; colours: Colours; msEach: number; withinMs: number }
  /** A finger holds a layer at an angle. */
  | { kind: 'drag'; layerTurn: LayerTurn }
  /** The finger lets go, and the layer settles on a whole number of turns. */
  | { kind: 'release'; turns: number }
  /** Points out the next move and its piece, once the turns that are waiting have been played. */
  | { kind: 'point'; motion: Motion | null; marks?: Marks }
  /** That moment has come. It has the side that the move lies on, and the faces of the marks. */
  | { kind: 'pointing'; side: Vector3 | null; marked: Vector3[]; crossed?: Vector3[] }
  | { kind: 'orbit'; by: View; eased: boolean }
  | { kind: 'look'; view: View }
  /** Back to the usual view and distance. */
  | { kind: 'home' }
  | { kind: 'zoom'; factor: number }
  | { kind: 'hiddenFaces'; shown: boolean }
  /** The stage's size in CSS pixels; zero while it is not on the page. */
  | { kind: 'resize'; width: number; height: number }
  /** The theme, the colours, the screen or the drawing context has changed. */
  | { kind: 'restyle' };

/** One job in a scene. */
export interface Component {
  receive?(cue: Cue): void;
  /** Moves on by some time, and says whether another frame is needed. */
  advance?(elapsedMs: number): boolean;
  /** Shows the state that every component has reached. */
  present?(): void;
}

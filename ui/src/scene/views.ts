import type { View } from './cues';

const STRAIGHT_AT: Record<string, View> = {
  F: { yaw: 0, pitch: 0 },
  R: { yaw: 90, pitch: 0 },
  B: { yaw: 180, pitch: 0 },
  L: { yaw: -90, pitch: 0 },
  U: { yaw: 0, pitch: 90 },
  D: { yaw: 0, pitch: -90 },
};

/** The view in which a face looks as it does on the net. */
export function straightAt(letter: string): View {
  return STRAIGHT_AT[letter] ?? { yaw: 0, pitch: 0 };
}

/** The view from the other side. Up and down swap without a spin. */
export function opposite({ yaw, pitch }: View): View {
  return { yaw: Math.abs(pitch) > 89 ? yaw : yaw + 180, pitch: -pitch };
}

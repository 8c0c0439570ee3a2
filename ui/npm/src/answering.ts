// The worker's side.

import { Call } from './untwist_npm.js';

/** A file's bytes, or with a width those of pixels. */
export interface SentPhoto {
  bytes: Uint8Array;
  width?: number;
  channels: number;
}

export interface Asked {
  json: string;
  photos: SentPhoto[];
}

/** The JSON of all results, or of the error. */
export function answer({ json, photos }: Asked): string {
  const call = new Call();
  for (const { bytes, width, channels } of photos) call.addPhoto(bytes, width, channels);
  return call.answer(json);
}

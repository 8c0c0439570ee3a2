// The worker's side.

import { Call, makeTables, useTables, wantsTables } from './untwist_npm.js';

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

/** A request, perhaps with the larger tables, or else the wish for those. */
export type ToWorker = (Asked & { tables?: Uint8Array }) | 'makeTables';

export interface FromWorker {
  /** All results, or the error. */
  json?: string;
  wantsTables?: boolean;
  tables?: Uint8Array;
  /** Why the worker cannot go on. */
  fault?: string;
}

export function answer(asked: ToWorker): FromWorker {
  if (asked === 'makeTables') return { tables: makeTables() };
  if (asked.tables) useTables(asked.tables);
  const call = new Call();
  for (const { bytes, width, channels } of asked.photos) call.addPhoto(bytes, width, channels);
  return { json: call.answer(asked.json), wantsTables: wantsTables() };
}

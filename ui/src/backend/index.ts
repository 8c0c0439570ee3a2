// The interface's only way to Rust and to the system.

import { Channel } from '@tauri-apps/api/core';
import { readText, writeText } from '@tauri-apps/plugin-clipboard-manager';

import { commands } from './bindings';
import type {
  AnalysisEvent,
  Colours,
  Finding,
  Format,
  Layout,
  PlayCube,
  Problem,
  Question,
  Rule,
  SavedPart,
  Scheme,
  Size,
  SolveEvent,
  SolveRequest,
} from './bindings';

export type * from './bindings';
export type Layouts = Record<Size, Layout>;

type Answer<T> = { status: 'ok'; data: T } | { status: 'error'; error: Problem };

/** Gives a command's result, or throws its problem as an error that can be shown. */
async function unwrap<T>(asking: Promise<Answer<T>>): Promise<T> {
  const answer = await asking;
  if (answer.status === 'ok') return answer.data;
  throw new Error(answer.error.message, { cause: answer.error });
}

/** What Rust said, if that is where an error came from. */
export function problemOf(error: unknown): Problem | null {
  return error instanceof Error && error.cause ? (error.cause as Problem) : null;
}

export const backend = {
  layout: commands.layout,
  review: (entered: Colours) => unwrap(commands.review(entered)),
  followHold: (colours: Colours, chosen: number[]) => unwrap(commands.followHold(colours, chosen)),
  readText: (text: string, size: Size, scheme: Scheme) =>
    unwrap(commands.readText(text, size, scheme)),
  asFaceTurns: (text: string) => unwrap(commands.asFaceTurns(text)),
  randomCube: (size: Size) => unwrap(commands.randomCube(size)),
  facelets: (colours: Colours) => unwrap(commands.facelets(colours)),
  playCube: (colours: Colours) => unwrap(commands.playCube(colours)),
  readPlayCube: (text: string, size: Size, scheme: Scheme) =>
    unwrap(commands.readPlayCube(text, size, scheme)),
  writePlayCube: (cube: PlayCube) => unwrap(commands.writePlayCube(cube)),
  playMoves: (colours: Colours, text: string) => unwrap(commands.playMoves(colours, text)),
  patterns: (size: Size) => unwrap(commands.patterns(size)),
  solveNow: (colours: Colours) => unwrap(commands.solveNow(colours)),
  startSolve: (request: SolveRequest, onEvent: (event: SolveEvent) => void) =>
    commands.startSolve(request, new Channel(onEvent)),
  cancelSolve: commands.cancelSolve,
  tableOnOffer: () => unwrap(commands.tableOnOffer()),
  /** Gives false if it was cancelled. */
  buildTable: (onProgress: (percent: number) => void) =>
    unwrap(commands.buildTable(new Channel(onProgress))),
  cancelTable: commands.cancelTable,
  savedFindings: () => unwrap(commands.savedFindings()),
  startAnalysis: (question: Question, onEvent: (event: AnalysisEvent) => void) =>
    commands.startAnalysis(question, new Channel(onEvent)),
  cancelAnalysis: commands.cancelAnalysis,
  exportFinding: (finding: Finding, format: Format) =>
    unwrap(commands.exportFinding(finding, format)),
  equalNeighbours: (colours: Colours, rule: Rule) =>
    unwrap(commands.equalNeighbours(colours, rule)),
  gallery: (size: Size, rule: Rule) => unwrap(commands.gallery(size, rule)),
  scrambleWithoutEqualNeighbours: (size: Size, rule: Rule) =>
    unwrap(commands.scrambleWithoutEqualNeighbours(size, rule)),
  loadSaved: () => unwrap(commands.loadSaved()),
  /** Gives a message if a file had to be set aside first. */
  savePart: (part: SavedPart) => unwrap(commands.savePart(part)),
  /** The window waits for the answer, and stays open if it is false. */
  beforeClosing: (mayClose: () => Promise<boolean>) =>
    commands.listenForClosing(new Channel(async () => commands.answerClosing(await mayClose()))),
  /** The clipboard's text; empty when it holds anything else. */
  readClipboard: () => readText().catch(() => ''),
  writeClipboard: (text: string) => writeText(text),
};

export type Backend = typeof backend;

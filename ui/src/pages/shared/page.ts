// What a page is to the app, and what the app is to a page.

import type { Component } from 'svelte';

import type {
  Algorithm,
  AnalysisChoices,
  Attempt,
  Backend,
  Colours,
  LearnerChange,
  Lesson,
  Message,
  MessageKey,
  NewSolve,
  PageDocument,
  Pasteboard,
  Pattern,
  PhotoLimits,
  Puzzle,
  Saved,
  Step,
  TimerRules,
  TimesView,
} from '../../backend';
import type { Notices } from '../../state/notices.svelte';
import type { Queue } from '../../state/queue';
import type { IconName } from '../../widgets/icons';
import type { AppKey } from '../../widgets/keys';
import type { LargeTable } from './largeTable.svelte';
import type { Outbox } from './outbox.svelte';
import type { Scanner } from './scan/scanner.svelte';

/** What the app gives every page. They share one queue, so a copy on one can be pasted on another. */
export interface Services {
  backend: Backend;
  analysis: AnalysisChoices;
  photos: PhotoLimits;
  timerRules: TimerRules;
  notices: Notices;
  queue: Queue;
  largeTable: LargeTable;
  solveLog: Outbox<NewSolve, TimesView>;
  learnerLog: Outbox<LearnerChange, Message | null>;
  scanner: Scanner;
}

export type WayIn = 'scan' | 'tap' | 'other';

/** A page's state and actions, which last while another page is shown. */
export interface Page extends Partial<Record<AppKey, () => Promise<void>>> {
  /** Reads the clipboard itself, unless a paste has brought its contents. */
  paste?(from?: Pasteboard): Promise<void>;
  /** What it keeps between starts. */
  readonly document?: PageDocument;
  /** The cube that other pages may take from it. */
  readonly colours?: Colours;
  /** Its position and moves, to share. */
  algorithm?(): Promise<Algorithm>;
  /** Takes up what was kept. */
  restore?(saved: Saved): void | Promise<void>;
  /** Acts on the page's own keys, and says whether this was one. */
  handleKey?(event: KeyboardEvent): boolean;
  /** What the system's Back does on it, for each press that it takes, the last press first. */
  readonly backSteps?: (() => void)[];
  enter?(): void;
  leave?(): void;
  /** Takes a cube from another page. */
  take?(colours: Colours): Promise<void>;
  /** Takes a cube, and shows its stickers to be corrected. */
  reEnter?(colours: Colours): Promise<void>;
  /** Has a cube tapped in or put right for another page, which gets it as soon as it is possible. */
  enterFor?(take: (colours: Colours) => void, cube: Puzzle | Colours): Promise<void>;
  setPuzzle?(puzzle: Puzzle): Promise<void>;
  /** Starts on a cube in one of the ways that the first screen offers. */
  begin?(way: WayIn): Promise<void>;
  /** Gives a lesson of the chosen course on its cube. */
  teach?(): Promise<void>;
  startDrill?(drill: Omit<Attempt, 'isFinished'>): Promise<void>;
  /** Scans the user's cube, and follows its solution if nothing is in doubt. */
  scanAndFollow?(links: Links): Promise<void>;
  /** Answers with lessons from now on, or with a short solution. */
  showLessons?(isWanted: boolean): Promise<void>;
  /** Shows the goal, as soon as there is a whole cube, or no longer. */
  showGoal?(isWanted: boolean): Promise<void>;
  /** Shows the way from the user's cube to a pattern. */
  aimAt?(pattern: Pattern): Promise<void>;
  /** Makes room for another cube. */
  startAfresh?(): Promise<void>;
  /** Takes a solution, with so many steps made. Without a number, one that is under way goes on. */
  takeSolution?(steps: Step[], done: number | null, lesson?: Lesson | null): Promise<void>;
}

/** A tab. */
export interface Place {
  name: string;
  title: MessageKey;
  icon: IconName;
  /** Ctrl and this digit show it. */
  digit: number;
}

/** A page's way to the others, and to the app's own dialogs. */
export interface Links {
  readonly pages: readonly (Place & { page: Pick<Page, 'colours'> })[];
  /** Shows a page, and gives it to hand something to. */
  open(name: string): Page;
  share(): void;
  openSettings(): void;
}

/** What a page is made of. */
export interface PageEntry<State extends Page = Page> {
  State: new (services: Services) => State;
  View: Component<{ page: State; links: Links }>;
}

/** Checks that the view suits the state, which a list of different pages cannot. */
export function pageEntry<State extends Page>(entry: PageEntry<State>): PageEntry {
  return entry as unknown as PageEntry;
}

import type { Backend, Colours, Layouts, PageName, Size, Step } from '../backend';
import type { AppKey } from './keys';
import type { LargeTable } from './largeTable.svelte';
import type { Notices } from './notices.svelte';
import type { Queue } from './queue';

export const PAGE_NAMES: readonly PageName[] = ['solve', 'play', 'analyse'];

/** What the app gives every page. They share one queue, so a copy on one can be pasted on another. */
export interface Services {
  backend: Backend;
  layouts: Layouts;
  notices: Notices;
  queue: Queue;
  largeTable: LargeTable;
}

/** A page's state and actions, which last while another page is shown. */
export interface Page extends Record<AppKey, () => Promise<void>> {
  /** Acts on the page's own keys, and says whether this was one. */
  handleKey(event: KeyboardEvent): boolean;
  enter?(): void;
  leave?(): void;
}

/** Ways to take a cube to another page. */
export interface Links {
  solve(size: Size, colours: Colours): void;
  play(colours: Colours): void;
  /** Steps carry their own stickers, so a solution cannot be parted from its cube. */
  follow(steps: Step[], done: number): void;
}

import type { Backend, Start } from '../backend';
import { LargeTable } from '../pages/shared/largeTable.svelte';
import { Outbox } from '../pages/shared/outbox.svelte';
import type { Page, PageEntry, Place, Services } from '../pages/shared/page';
import { Scanner } from '../pages/shared/scan/scanner.svelte';
import { Notices } from '../state/notices.svelte';
import { puzzles } from '../state/puzzles';
import { Queue } from '../state/queue';
import { settings } from '../state/settings.svelte';
import { PAGES } from './pages';
import { PLACES } from './places';

export type Tab = Place & PageEntry & { page: Page };

/** The pages, and what they share. */
export interface Workspace {
  services: Services;
  tabs: [home: Tab, ...Tab[]];
}

/** Sets everything up as it was left. */
export async function openWorkspace(
  backend: Backend,
  { facts, saved, warnings }: Start,
): Promise<Workspace> {
  Object.assign(settings, saved.settings);
  puzzles.open(facts, backend);

  const notices = new Notices();
  const services: Services = {
    backend,
    analysis: facts.analysis,
    photos: facts.photos,
    timerRules: facts.timer,
    notices,
    queue: new Queue((error) => notices.fail(error)),
    largeTable: new LargeTable(backend, notices),
    solveLog: new Outbox((solve) => backend.keepSolve(solve)),
    learnerLog: new Outbox((change) => backend.changeLearner(change)),
    scanner: new Scanner(backend, facts.photos),
  };
  const open = (place: (typeof PLACES)[number]): Tab => {
    const entry = PAGES[place.name];
    return { ...place, ...entry, page: new entry.State(services) };
  };
  const [home, ...others] = PLACES;
  const tabs: Workspace['tabs'] = [open(home), ...others.map(open)];
  for (const { page } of tabs) await page.restore?.(saved);
  notices.warn(...warnings);
  return { services, tabs };
}

import { Analyst } from './analysis/analyst.svelte';
import { backend } from './backend';
import { LargeTable } from './components/largeTable.svelte';
import { Notices } from './components/notices.svelte';
import type { Services } from './components/page';
import { Queue } from './components/queue';
import { settings } from './components/settings.svelte';
import { Editor } from './editor/editor.svelte';
import { Simulator } from './simulator/simulator.svelte';

/** The three pages, and what they share. */
export interface Workspace {
  services: Services;
  pages: { solve: Editor; play: Simulator; analyse: Analyst };
}

/** Sets everything up as it was left. */
export async function openWorkspace(): Promise<Workspace> {
  const [two, three, saved] = await Promise.all([
    backend.layout('2x2'),
    backend.layout('3x3'),
    backend.loadSaved(),
  ]);
  Object.assign(settings, saved.settings);

  const notices = new Notices();
  const services: Services = {
    backend,
    layouts: { '2x2': two, '3x3': three },
    notices,
    queue: new Queue((error) => notices.fail(error)),
    largeTable: new LargeTable(backend, notices),
  };
  const pages = {
    solve: new Editor(services),
    play: new Simulator(services),
    analyse: new Analyst(services),
  };
  if (saved.solve) await pages.solve.restore(saved.solve);
  if (saved.play) await pages.play.restore(saved.play);
  if (saved.analyse) pages.analyse.restore(saved.analyse);
  if (saved.warnings.length > 0) notices.fail(saved.warnings.join(' '));
  return { services, pages };
}

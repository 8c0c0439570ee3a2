<!-- The whole method, to read or to print. -->
<script lang="ts">
  import type { Puzzle } from '../../../backend';
  import Button from '../../../widgets/Button.svelte';
  import { t } from '../../../words';
  import { keepFile } from '../../shared/files';
  import type { Links } from '../../shared/page';
  import ScreenBar from '../../shared/ScreenBar.svelte';
  import type { CourseState } from './course.svelte';
  import Rules from './Rules.svelte';

  const { course, puzzle, links }: { course: CourseState; puzzle: Puzzle; links: Links } = $props();

  const { backend, notices, queue } = $derived(course.services);
  const title = $derived(t('course-method-title', { puzzle }));
  let paper: HTMLElement | undefined = $state();

  /** A page that stands alone, for any browser to print. */
  async function save(): Promise<void> {
    const page = document.implementation.createHTMLDocument(title);
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    page.documentElement.lang = document.documentElement.lang;
    page.body.append(paper?.cloneNode(true) ?? '');
    const head = `<meta charset="utf-8"><style>${rules.map((rule) => rule.cssText).join('')}</style>`;
    const contents = `<!doctype html>${page.documentElement.outerHTML.replace('<head>', () => `<head>${head}`)}`;
    const saved = await keepFile(backend, { name: `untwist-${puzzle}.html`, contents });
    if (saved) notices.tell(saved);
  }
</script>

<main>
  <div class="tools">
    <ScreenBar
      {links}
      back={{ label: t('course-to-path'), icon: 'previous', go: () => course.close() }}
    >
      <Button
        label={t(backend.print ? 'course-print' : 'course-save-page')}
        look="primary"
        onclick={() => (backend.print ? backend.print() : queue.add(save))}
      />
    </ScreenBar>
  </div>
  <article class="card stack" bind:this={paper}>
    <h2>{title}</h2>
    <Rules stages={course.method} />
  </article>
</main>

<style>
  article {
    max-width: 1040px;
    margin: var(--space-1) auto 0;
  }

  @page {
    margin: 9mm;
  }

  @media print {
    :global(.app:has(article) > :not(main)),
    :global(.app:has(article)::before),
    .tools {
      display: none;
    }

    :global(body:has(article)),
    :global(.app.app:has(article)) {
      min-height: 0;
      padding: 0;
      background: none;
    }

    article {
      --text: #000;
      --muted: #444;
      --accent: #000;
      --line: #999;
      --blank: #8d8a99;
      gap: 2px;
      max-width: none;
      margin: 0;
      padding: 0;
      background: none;
      box-shadow: none;
      color: var(--text);
      font-size: 8pt;
    }
  }
</style>

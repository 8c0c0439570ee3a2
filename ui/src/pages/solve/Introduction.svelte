<script lang="ts">
  import { COLOURS, initialOf } from '../../cube2d/colours.svelte';
  import { puzzles } from '../../state/puzzles';
  import { wide } from '../../widgets/media';
  import { t } from '../../words';
  import Rich from '../../words/Rich.svelte';
  import type { Draft } from './draft.svelte';
  import { centresOf } from './net';

  const { draft }: { draft: Draft } = $props();
</script>

{#if puzzles.can(draft.puzzle, 'scan')}<p>{t('scan-how')} {t('scan-how-tap')}</p>{/if}
<ol>
  <li>{t('solve-how-hold')}</li>
  <li>
    {#if !wide.current}{t('solve-how-fill')} {t('solve-how-change')}{:else}<Rich
        key="solve-how-paint"
        values={{ initials: COLOURS.map(initialOf).join(' ') }}
      />{/if}
  </li>
  <li>{t('solve-how-go-on')}</li>
</ol>
<p class="muted">
  {t(centresOf(draft.layout).length > 0 ? 'solve-other-centres' : 'solve-any-front')}
</p>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    padding-left: 1.3em;
  }

  li :global(b) {
    white-space: nowrap;
  }
</style>

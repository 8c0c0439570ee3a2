<!-- Moves by their letters: to tap, or to type. -->
<script lang="ts">
  import Choice from '../../widgets/Choice.svelte';
  import TextEntry from '../../widgets/TextEntry.svelte';
  import { say, t } from '../../words';
  import { depthsOf } from '../shared/simulator/depth';
  import MovePad from '../shared/simulator/MovePad.svelte';
  import type { Play } from './play.svelte';

  const { page }: { page: Play } = $props();

  const { layout } = $derived(page.cubes);
  const depths = $derived(depthsOf(layout));
</script>

<div class="stack">
  {#if depths.length > 1}
    <div class="row spread">
      {t('play-layer')}
      <Choice
        label={t('play-layer')}
        options={depths.map((depth) => [depth, String(depth)] as const)}
        value={page.depth}
        onchange={(depth) => (page.depth = depth)}
      />
    </div>
  {/if}
  <MovePad
    {layout}
    depth={page.depth}
    onmove={(notation, timeMs) => page.scene.send({ kind: 'move', notation, timeMs })}
  />
  <TextEntry
    bind:text={() => page.field.text, (text) => (page.field.text = text)}
    error={page.field.error && say(page.field.error)}
    label={t('play-text-label')}
    placeholder={t('play-text-placeholder')}
    action={t('play-apply')}
    onsubmit={(event) => page.applyText(event.timeStamp)}
  />
</div>

<style>
  .stack {
    gap: var(--space-2);
  }
</style>

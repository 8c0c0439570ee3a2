<script lang="ts">
  import { problemOf } from '../../backend';
  import CubePicture from '../../cube2d/CubePicture.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { say, t } from '../../words';
  import type { Links } from '../shared/page';
  import type { Play } from './play.svelte';

  const { page, links, onclose }: { page: Play; links: Links; onclose: () => void } = $props();
</script>

<Dialog title={t('play-patterns')} {onclose}>
  {#await page.patterns() then patterns}
    <div>
      {#each patterns as pattern (pattern.name.key)}
        <button type="button" onclick={() => page.showPattern(pattern, links)}>
          <CubePicture colours={pattern.colours} />
          {say(pattern.name)}
        </button>
      {/each}
    </div>
  {:catch error}
    <p role="alert">{say(problemOf(error).message)}</p>
  {/await}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(96px, 22%), 1fr));
    gap: var(--space-2);
  }

  button {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    padding: 10% 12%;
    border-radius: var(--radius-control);
    background: var(--raised);
    font-weight: 500;
    line-height: 1.15;
  }

  button:hover {
    background: var(--accent-wash);
  }
</style>

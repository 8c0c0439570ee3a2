<script lang="ts">
  import { onMount } from 'svelte';

  import { message, type MessageKey, type Shared } from '../../backend';
  import NetPicture from '../../cube2d/NetPicture.svelte';
  import { keepFile } from '../../pages/shared/files';
  import type { Page, Services } from '../../pages/shared/page';
  import { Attempt } from '../../state/attempt.svelte';
  import { puzzles } from '../../state/puzzles';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Outcome from '../../widgets/Outcome.svelte';
  import { t } from '../../words';
  import { pictureFile } from './picture';

  const { services, page, onclose }: { services: Services; page: Page; onclose: () => void } =
    $props();

  const { backend, queue } = $derived(services);
  const attempt = new Attempt();
  let shared: Shared | null = $state.raw(null);
  let figure: HTMLElement | undefined = $state();

  onMount(() => {
    attempt.make(async () => {
      await queue.idleFor(0);
      const algorithm = await page.algorithm?.();
      if (algorithm) shared = await backend.share(algorithm);
      return null;
    });
  });

  function copy(text: string, copied: MessageKey): void {
    attempt.make(() => backend.writeClipboard(text).then(() => message(copied)));
  }

  function savePicture(text: string): void {
    const net = figure?.querySelector('svg');
    if (net) attempt.make(async () => keepFile(backend, await pictureFile(net, text)));
  }
</script>

<Dialog title={t('share-title')} --width="480px" {onclose}>
  {#if shared}
    {const { text, link, colours } = $derived(shared)}
    <figure bind:this={figure}>
      <NetPicture layout={puzzles.layout(puzzles.of(colours))} {colours} label={t('picture-net')} />
    </figure>
    <div class="row">
      <Button label={t('share-text')} icon="copy" onclick={() => copy(text, 'share-text-copied')} />
      <Button
        label={t('share-link')}
        icon="share"
        onclick={() => copy(link, 'share-link-copied')}
      />
      <Button label={t('share-picture')} icon="photo" onclick={() => savePicture(text)} />
    </div>
  {/if}
  <Outcome {attempt} />
  {#if shared}<p class="notation" data-testid="shared">{shared.text}</p>{/if}
</Dialog>

<style>
  figure {
    --net-height: min(170px, 28dvh);
  }

  .row > :global(*) {
    flex: auto;
  }

  .notation {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-control);
    background: var(--raised);
    font-weight: 500;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>

<script lang="ts">
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { t } from '../../../words';
  import type { Links } from '../page';
  import type { Route } from './position';
  import type { Simulator } from './simulator.svelte';
  import Steps from './Steps.svelte';
  import ViewButtons from './ViewButtons.svelte';

  interface Props {
    simulator: Simulator;
    route: Route;
    links: Links;
    onclose: () => void;
  }

  const { simulator, route, links, onclose }: Props = $props();
</script>

<Dialog title={t('solve-steps')} --width="480px" {onclose}>
  <div class="list">
    <Steps {route} onseek={(done) => (simulator.playback.seek(done), onclose())} />
  </div>
  <div class="row tools">
    <ViewButtons {simulator} {onclose} />
    <Button label={t('share-title')} icon="share" onclick={() => (links.share(), onclose())} />
  </div>
</Dialog>

<style>
  .list {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    max-height: max(132px, 100dvh - 250px);
  }

  .tools > :global(*) {
    flex: auto;
  }
</style>

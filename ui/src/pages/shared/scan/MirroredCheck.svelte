<!-- A scan whose colours run the other way round than the user's. Only the user can tell why. -->
<script lang="ts">
  import type { Scanned } from '../../../backend';
  import Button from '../../../widgets/Button.svelte';
  import { say, t } from '../../../words';
  import type { Scanner } from './scanner.svelte';

  type Mirrored = Extract<Scanned['outcome'], { kind: 'mirrored' }>;

  const { scanner, outcome }: { scanner: Scanner; outcome: Mirrored } = $props();
</script>

<!-- It replaces the control that had the focus, so it takes the focus itself. -->
<div role="alert" tabindex="-1" data-testid="scan-mirrored" {@attach (node) => node.focus()}>
  <h3>{t('scan-mirrored-title')}</h3>
  <p>{say(outcome.question)}</p>
</div>
<div class="row">
  <Button
    label={t('scan-mirrored-yes')}
    look="primary"
    onclick={() => scanner.finish(outcome.yes)}
  />
  <Button label={t('scan-mirrored-no')} onclick={() => scanner.finish(outcome.no)} />
  <Button label={t('scan-afresh')} icon="reset" onclick={() => scanner.startAgain()} />
</div>

<style>
  [role='alert'] {
    outline: none;
  }

  h3 {
    margin: 0 0 var(--space-1);
  }

  .row {
    flex-wrap: wrap;
  }

  .row > :global(button) {
    flex-grow: 1;
  }
</style>

<script lang="ts">
  import { t } from '../../../words';
  import type { Links } from '../../shared/page';
  import ScreenBar from '../../shared/ScreenBar.svelte';
  import type { Trainer } from './trainer.svelte';

  const { trainer, links }: { trainer: Trainer; links: Links } = $props();

  const count = $derived(
    trainer.cases.filter(({ isChosen, looks }) => isChosen && (looks || trainer.drill === 'time'))
      .length,
  );
</script>

<ScreenBar {links} back={{ label: t('trainer-stop'), icon: 'close', go: () => trainer.stop() }}>
  {t('trainer-chosen', { count })}
</ScreenBar>

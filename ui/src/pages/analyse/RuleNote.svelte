<script lang="ts">
  import { t } from '../../words';
  import type { Analyse } from './analyse.svelte';

  interface Props {
    page: Analyse;
    /** What the rule is said of: random cubes, or the lengths of solutions. */
    of: 'draws' | 'hardness';
    id?: string;
  }

  const { page, of, id }: Props = $props();

  const WHY_NOT_DIAGONALS = {
    draws: 'analyse-rule-draws',
    hardness: 'analyse-rule-hardness',
  } as const;

  const shown = $derived(of === 'draws' ? page.drawnRule : 'sides');
</script>

<p {id} class={{ muted: shown === page.rule }} data-testid="rule">
  <b>{t('analyse-rule-shown', { rule: t('analyse-rule', { rule: shown }) })}</b>
  {#if shown !== page.rule}{t(WHY_NOT_DIAGONALS[of])}{/if}
</p>

<style>
  p {
    font-size: 0.85rem;
  }
</style>

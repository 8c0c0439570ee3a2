<script lang="ts">
  import type { Rule } from '../../backend';
  import { t } from '../../words';

  const { rule, id }: { rule: Rule; id?: string } = $props();
</script>

<p {id} class="muted" data-testid="rule">
  <b>{t('analyse-rule-shown', { rule: t('analyse-rule', { rule }) })}</b>
</p>

<style>
  p {
    font-size: 0.85rem;
  }
</style>

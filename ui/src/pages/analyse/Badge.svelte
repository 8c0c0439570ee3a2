<script lang="ts">
  import { t } from '../../words';

  const { isExact }: { isExact: boolean } = $props();
</script>

<span class={{ exact: isExact }}>{t(isExact ? 'analyse-exact' : 'analyse-estimated')}</span>

<style>
  span {
    margin-left: 6px;
    padding: 2px 10px;
    border: 1.5px dashed;
    border-radius: 99px;
    color: var(--accent);
    font-size: 0.8rem;
    font-weight: 600;
    vertical-align: 2px;
  }

  .exact {
    border-style: solid;
    color: var(--second);
  }
</style>

<script lang="ts">
  import { accuracyInWords, type Accuracy } from './scope';

  const { accuracy }: { accuracy: Accuracy } = $props();
</script>

<span class={{ exact: accuracy === 'exact' }}>{accuracyInWords(accuracy)}</span>

<style>
  span {
    margin-left: var(--space-1);
    padding: 2px var(--space-2);
    border: 1.5px dashed;
    border-radius: 99px;
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 600;
    vertical-align: 2px;
    white-space: nowrap;
  }

  .exact {
    border-style: solid;
    color: var(--second);
  }
</style>

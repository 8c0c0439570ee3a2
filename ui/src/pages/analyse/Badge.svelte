<script lang="ts">
  import { accuracyInWords, type Accuracy } from './scope';

  const { accuracy }: { accuracy: Accuracy } = $props();
</script>

<span class={{ exact: accuracy === 'exact' }}>{accuracyInWords(accuracy)}</span>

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
    white-space: nowrap;
  }

  .exact {
    border-style: solid;
    color: var(--second);
  }
</style>

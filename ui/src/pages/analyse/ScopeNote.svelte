<script lang="ts">
  import { scopeInWords, type Scope } from './scope';

  const { scope, id }: { scope: Scope; id?: string } = $props();
</script>

<p {id} class="muted" data-testid="scope">{scopeInWords(scope)}</p>

<style>
  p {
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>

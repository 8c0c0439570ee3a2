<!-- A sentence with emphasised parts. Its arguments stay text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import { message, type Arguments, type MessageKey } from '../backend';
  import { partsOf } from '.';
  import Digits from './Digits.svelte';

  interface Props {
    key: MessageKey;
    values?: Arguments;
    /** How to show an emphasised part, if not in bold. */
    emphasis?: Snippet<[text: string]>;
  }

  const { key, values, emphasis = bold }: Props = $props();
</script>

{#snippet bold(text: string)}<b><Digits {text} /></b>{/snippet}

{#each partsOf(message(key, values)) as text, at (at)}{#if at % 2}{@render emphasis(
      text,
    )}{:else}<Digits {text} />{/if}{/each}

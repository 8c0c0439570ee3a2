<!-- A message from Rust, with its emphasis. -->
<script lang="ts">
  import type { Message, MessageKey } from '../backend';
  import Rich from './Rich.svelte';

  const { message }: { message: Message } = $props();
</script>

<Rich key={message.key as MessageKey} values={message.arguments} />

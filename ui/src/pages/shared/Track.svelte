<!-- How much of the way is behind. -->
<script lang="ts">
  const { share }: { share: number } = $props();
</script>

<div aria-hidden="true"><i style:scale="{share} 1"></i></div>

<style>
  div {
    flex: none;
    height: 4px;
    margin-inline: var(--space-2);
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }

  i {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: scale 200ms;
  }
</style>

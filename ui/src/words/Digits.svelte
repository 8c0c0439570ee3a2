<!-- Text whose long numbers stand in groups, and break only between those. -->
<script lang="ts">
  const { text }: { text: string } = $props();

  const LONG_NUMBER = /(\d{1,3}(?:[,\u202F]\d{3}){2,})/;
</script>

{#each text.split(LONG_NUMBER) as part, at (at)}{#if at % 2}{#each part.match(/\d+\D?/g) ?? [] as group, place (place)}<span>
        {group}
      </span>{/each}{:else}{part}{/if}{/each}

<style>
  span {
    display: inline-block;
    font-variant-numeric: tabular-nums;
  }

  span:has(+ span) {
    margin-right: 0.14em;
  }
</style>

<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import { counted } from '../components/format';
  import type { Editor } from './editor.svelte';

  const { editor, alternatives }: { editor: Editor; alternatives: string[] } = $props();
</script>

<details>
  <summary>
    Options{alternatives.length > 0
      ? `, and ${counted(alternatives.length, 'other solution')}`
      : ''}
  </summary>
  <div class="stack">
    <div class="row">
      Count a half turn as
      <Choice
        label="Count a half turn as"
        options={[
          [false, 'One move'],
          [true, 'Two'],
        ]}
        value={editor.pocketOptions.quarterTurns}
        onchange={(quarterTurns) => editor.setPocketOptions({ quarterTurns })}
      />
    </div>
    <div class="row">
      Turn only
      <Choice
        label="Turn only"
        options={[
          [false, 'R U F'],
          [true, 'R D B'],
        ]}
        value={editor.pocketOptions.holdFrontCorner}
        onchange={(holdFrontCorner) => editor.setPocketOptions({ holdFrontCorner })}
      />
    </div>
    {#each alternatives as moves (moves)}
      <p class="notation muted">{moves}</p>
    {/each}
  </div>
</details>

<style>
  .row {
    justify-content: space-between;
  }
</style>

<script lang="ts">
  import Choice from '../components/Choice.svelte';
  import { counted } from '../components/format';
  import { settings } from '../components/settings.svelte';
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
    <div class="row spread">
      Count a half turn as
      <Choice
        label="Count a half turn as"
        options={[
          ['htm', 'One move'],
          ['qtm', 'Two'],
        ] as const}
        value={settings.metric}
        onchange={(metric) => editor.setPocketOptions({ metric })}
      />
    </div>
    <div class="row spread">
      Turn only
      <Choice
        label="Turn only"
        options={[
          [false, 'R U F'],
          [true, 'R D B'],
        ]}
        value={settings.holdFrontCorner}
        onchange={(holdFrontCorner) => editor.setPocketOptions({ holdFrontCorner })}
      />
    </div>
    {#each alternatives as moves (moves)}
      <p class="notation muted">{moves}</p>
    {/each}
  </div>
</details>

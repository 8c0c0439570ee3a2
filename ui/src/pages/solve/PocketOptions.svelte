<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import { t } from '../../words';
  import type { Solve } from './solve.svelte';

  const { page, alternatives }: { page: Solve; alternatives: string[] } = $props();
</script>

<details>
  <summary>{t('solve-options', { count: alternatives.length })}</summary>
  <div class="stack">
    <div class="row spread">
      {t('solve-half-turn')}
      <Choice
        label={t('solve-half-turn')}
        options={[
          ['htm', t('solve-one-move')],
          ['qtm', t('solve-two-moves')],
        ] as const}
        value={settings.metric}
        onchange={(metric) => page.answers.setPocketOptions({ metric })}
      />
    </div>
    <div class="row spread">
      {t('solve-turn-only')}
      <Choice
        label={t('solve-turn-only')}
        options={[
          [false, 'R U F'],
          [true, 'R D B'],
        ]}
        value={settings.holdFrontCorner}
        onchange={(holdFrontCorner) => page.answers.setPocketOptions({ holdFrontCorner })}
      />
    </div>
    {#each alternatives as moves (moves)}
      <p class="notation muted">{moves}</p>
    {/each}
  </div>
</details>

<!-- Playing, its pace and speech. -->
<script lang="ts">
  import { tick } from 'svelte';

  import { settings } from '../../../state/settings.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Choice from '../../../widgets/Choice.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { digits, t } from '../../../words';
  import { voice } from '../voice.svelte';
  import { secondsAt, SPEEDS, type Playback } from './playback.svelte';

  const { playback, onclose }: { playback: Playback; onclose: () => void } = $props();

  /** An open dialog would pause it again. */
  async function play(): Promise<void> {
    const player = playback;
    onclose();
    await tick();
    await player.toggle();
  }
</script>

<Dialog title={t('play-hands-free')} --width="400px" {onclose}>
  <p>{t('play-speed')}</p>
  <Choice
    label={t('play-speed')}
    options={SPEEDS.map((speed) => [speed, digits(String(secondsAt(speed)))] as const)}
    value={settings.speed}
    onchange={(speed) => (settings.speed = speed)}
    fills
  />
  {#if voice()}
    <Button
      label={t('play-speak')}
      icon="speak"
      aria-pressed={Boolean(settings.speaks)}
      onclick={() => (settings.speaks = !settings.speaks)}
    />
  {/if}
  <Button label={t('play-play')} icon="play" look="primary" large onclick={play} />
</Dialog>

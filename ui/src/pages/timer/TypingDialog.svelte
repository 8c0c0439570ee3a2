<script lang="ts">
  import { message } from '../../backend';
  import { Attempt } from '../../state/attempt.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Outcome from '../../widgets/Outcome.svelte';
  import { t } from '../../words';
  import { shownTime } from './names';
  import type { Timer } from './timer.svelte';

  const { page, onclose }: { page: Timer; onclose: () => void } = $props();

  const attempt = new Attempt();
  let text = $state('');

  /** The dialog stays, with the next scramble, for someone who times with another clock. */
  function submit(event: Event): void {
    event.preventDefault();
    attempt.make(async () => {
      const typed = text;
      await page.type(typed);
      text = text.replace(typed, '');
      return message('timer-typed', { time: shownTime(page.times.view?.latest?.time) });
    });
  }
</script>

<Dialog title={t('timer-type')} --width="480px" {onclose}>
  {#if !page.countsMoves}<p class="notation">{page.scramble?.scramble}</p>{/if}
  <form class="row" onsubmit={submit}>
    <input
      class="field"
      bind:value={text}
      aria-label={t('timer-time')}
      placeholder={shownTime(page.countsMoves ? '32' : '12.34')}
      inputmode="decimal"
      autocomplete="off"
      {@attach (field) => void setTimeout(() => field.focus())}
    />
    <Button label={t('timer-add')} look="primary" onclick={submit} />
  </form>
  <Outcome {attempt} />
</Dialog>

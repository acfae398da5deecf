<!-- @component What only a game on two devices has: a clock, and between members a rating. -->
<script lang="ts">
  import { member } from '../account/session.svelte';
  import { describeClock } from '../api/words';
  import { t as terms } from '../game/messages';
  import Choice from '../ui/Choice.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { CLOCKS, type Choices } from './choices';
  import { t } from './messages';

  let { choices = $bindable() }: { choices: Choices } = $props();

  const clock = $derived(CLOCKS[choices.clock]);

  function clockLabel(key: Choices['clock']): string {
    const option = CLOCKS[key];
    if (!option) return t('clock.none');
    return 'days' in option ? t('clock.days', option) : key;
  }
</script>

{#if member()}<Toggle label={terms('rated')} help={terms('rated.help')} bind:checked={choices.rated} />{/if}
<Choice
  label={t('clock')}
  help={clock ? describeClock(clock) : t('clock.none.help')}
  bind:value={choices.clock}
  options={(Object.keys(CLOCKS) as Choices['clock'][]).map((value) => ({ value, label: clockLabel(value) }))}
/>

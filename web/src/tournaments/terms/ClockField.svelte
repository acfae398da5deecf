<script lang="ts">
  import type { Clock } from '../../api/types';
  import { describeClock } from '../../api/words';
  import { t as homeText } from '../../home/messages';
  import Choice from '../../ui/Choice.svelte';
  import { t } from '../messages';
  import { CLOCKS } from './clocks';

  let { clock = $bindable() }: { clock: Clock } = $props();

  function labelOf({ days, minutes, increment = 0 }: Clock): string {
    return days ? homeText('clock.days', { days }) : `${minutes}+${increment}`;
  }

  function choose(label: string): void {
    clock = CLOCKS.find((option) => labelOf(option) === label) ?? clock;
  }
</script>

<Choice
  label={homeText('clock')}
  help={clock.setup_minutes
    ? t('clock.help', { clock: describeClock(clock), minutes: clock.setup_minutes })
    : describeClock(clock)}
  bind:value={() => labelOf(clock), choose}
  options={CLOCKS.map(labelOf).map((label) => ({ value: label, label }))}
/>

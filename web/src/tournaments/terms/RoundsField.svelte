<!-- @component How many rounds a Swiss event has; 0 leaves that open. -->
<script lang="ts">
  import Stepper from '../../ui/Stepper.svelte';
  import { MAX_ROUNDS } from '../limits';
  import { t } from '../messages';

  /** Beyond this, the number of players is no longer a help. */
  const MOST_EXPLAINED = 9;

  let { rounds = $bindable() }: { rounds: number } = $props();

  const help = $derived.by(() => {
    if (!rounds) return t('rounds.open');
    return rounds <= MOST_EXPLAINED ? t('rounds.help', { players: 2 ** rounds }) : undefined;
  });
</script>

<Stepper label={t('rounds')} {help} min={0} max={MAX_ROUNDS} bind:value={rounds} />

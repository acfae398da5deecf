<!-- @component The options for a new game, behind a line that sums them up. -->
<script lang="ts">
  import type { Opponent } from '../api/types';
  import { summarise } from '../game/terms';
  import Disclosure from '../ui/Disclosure.svelte';
  import { chosenOdds, rulesText, type Choices } from './choices';
  import { t } from './messages';
  import Options from './Options.svelte';

  let { choices = $bindable(), opponent }: { choices: Choices; opponent: Opponent } = $props();

  /** The clock and the rating have controls of their own. */
  const summary = $derived(
    summarise({
      ...choices,
      rules: rulesText(choices),
      odds: chosenOdds(choices),
      clock: null,
      rated: false,
    }),
  );
</script>

<Disclosure label={t('options')} {summary}><Options bind:choices {opponent} /></Disclosure>

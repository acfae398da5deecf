<!-- @component The army, the colour, the rules, the memory aids, the odds and the computer's exact strength for a new game. -->
<script lang="ts">
  import { STRONGEST, WEAKEST } from '../api/strength';
  import type { Opponent } from '../api/types';
  import { VARIANTS } from '../board/ranks';
  import { opponentOf, type Side } from '../board/types';
  import { sideName, variantName } from '../board/words';
  import { t as terms } from '../game/messages';
  import { fitOdds } from '../setup/odds';
  import Choice from '../ui/Choice.svelte';
  import Slider from '../ui/Slider.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { isRated, QUIET_LIMITS, TWO_SQUARES, type Choices } from './choices';
  import { t } from './messages';
  import OddsPicker from './OddsPicker.svelte';

  let { choices = $bindable(), opponent }: { choices: Choices; opponent: Opponent } = $props();

  const givers = $derived(
    (['own', 'other'] as const).map((player) => {
      const own = opponent !== 'local' && choices.side === 'blue' ? 'blue' : 'red';
      const side: Side = player === 'own' ? own : opponentOf(own);
      const label = opponent === 'local' ? terms('odds.side', { side: sideName(side) }) : t(`odds.${player}`);
      return { player, side, label };
    }),
  );

  function limits(values: readonly (number | null)[]): { value: number | null; label: string }[] {
    return values.map((value) => ({ value, label: value === null ? terms('off') : String(value) }));
  }
</script>

<Choice
  label={terms('terms.army')}
  help={terms(`army.${choices.variant}`)}
  bind:value={choices.variant}
  options={VARIANTS.map((value) => ({ value, label: variantName(value) }))}
/>
{#if opponent !== 'local'}
  <Choice
    label={t('side')}
    bind:value={choices.side}
    options={[
      { value: 'red', label: sideName('red') },
      { value: 'blue', label: sideName('blue') },
      { value: 'random', label: t('side.random') },
    ]}
  />
{/if}
<Choice
  label={terms('terms.rules')}
  help={t(`rules.${choices.rules}.help`)}
  bind:value={choices.rules}
  options={(['basic', 'tournament', 'custom'] as const).map((value) => ({
    value,
    label: t(`rules.${value}`),
  }))}
/>
{#if choices.rules === 'custom'}
  <Choice
    label={t('rule.two-squares')}
    bind:value={choices.custom.two_squares}
    options={limits(TWO_SQUARES)}
  />
  <Choice
    label={t('rule.quiet-limit')}
    bind:value={choices.custom.quiet_limit}
    options={limits(QUIET_LIMITS)}
  />
  <Toggle label={t('rule.chase')} bind:checked={choices.custom.chase} />
  <Toggle label={t('rule.ties')} bind:checked={choices.custom.attacker_wins_ties} />
  <Toggle label={t('rule.bombs')} bind:checked={choices.custom.bombs_once} />
  <Toggle label={t('rule.scout-strike')} bind:checked={choices.custom.scout_strike} />
{/if}
<Toggle
  label={terms('terms.aids')}
  help={terms(choices.aids ? 'aids.on.help' : 'aids.off.help')}
  bind:checked={choices.aids}
/>
{#if opponent !== 'anyone' && !isRated(choices)}
  <Toggle label={terms('terms.odds')} help={t('odds.help')} bind:checked={choices.uneven} />
{/if}
{#if choices.uneven && !isRated(choices)}
  {#each givers as { player, side, label } (player)}
    <OddsPicker
      {label}
      {side}
      variant={choices.variant}
      bind:leftOut={
        () => fitOdds(choices.odds[player], choices.variant), (ranks) => (choices.odds[player] = ranks)
      }
    />
  {/each}
{/if}
{#if opponent === 'computer'}
  <Slider
    label={t('strength')}
    help={t('strength.help')}
    min={WEAKEST}
    max={STRONGEST}
    bind:value={choices.strength}
  />
{/if}

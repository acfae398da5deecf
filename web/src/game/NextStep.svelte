<!-- @component Offers a stronger or an easier computer, when the latest games mostly went one way. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { myGames, startGame } from '../api/games';
  import { levelOf } from '../api/strength';
  import type { Side, View } from '../api/types';
  import { rememberStrength } from '../home/choices';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from './messages';
  import { suggestStep } from './step';

  const RECENT_SEATS = 30;

  let { view, side }: { view: View; side: Side } = $props();

  const starting = new Task();
  let next: number | null = $state(null);

  onMount(async () => {
    const { id } = view;
    // The result stands without a suggestion, so a failure is not worth a message.
    next = suggestStep(id, await myGames(RECENT_SEATS).catch(() => []));
  });

  function start(strength: number): void {
    const { variant, rules, aids, clock } = view.terms;
    rememberStrength(strength);
    void starting.run(() =>
      startGame({ opponent: 'computer', strength, side, variant, rules, aids, clock: clock ?? undefined }),
    );
  }

  function label(strength: number): string {
    const level = levelOf(strength);
    return level ? t('step.level', { level }) : t('step.strength', { strength });
  }
</script>

{#if next !== null}
  {const strength = $derived(next)}
  <Notice>
    {t(view.result === side ? 'step.up' : 'step.down')}
    {#snippet actions()}
      <Button size="small" kind="primary" busy={starting.busy} onclick={() => start(strength)}>
        {label(strength)}
      </Button>
    {/snippet}
  </Notice>
  <Failure error={starting.error} />
{/if}

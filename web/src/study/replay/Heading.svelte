<!-- @component Who played, under which terms, and who won. -->
<script lang="ts">
  import Lightbulb from '~icons/lucide/lightbulb';
  import type { Replay } from '../../api/coach-types';
  import { describeResult } from '../../api/words';
  import Piece from '../../board/Piece.svelte';
  import { sideName } from '../../board/words';
  import OddsList from '../../game/OddsList.svelte';
  import { armyName } from '../../game/terms';
  import { t } from './messages';
  import { nameOf } from './words';

  let { replay }: { replay: Replay } = $props();

  const facts = $derived([
    replay.result && describeResult(replay.result),
    replay.setups.red || replay.odds ? armyName(replay.variant, replay.odds) : t('given'),
    replay.date,
  ]);
</script>

<div>
  <p class="names">
    {#each ['red', 'blue'] as const as side (side)}
      <Piece {side} rank={null} size="1.4rem" />
      {#if replay.names[side]}<span class="visually-hidden">{sideName(side)}:</span>{/if}
      <strong title={nameOf(replay, side)}>{nameOf(replay, side)}</strong>
    {/each}
  </p>
  <p class="facts muted">
    {facts.filter(Boolean).join(' · ')}
    {#if replay.assisted}<span><Lightbulb width="1em" height="1em" />{t('assisted')}</span>{/if}
  </p>
  {#if replay.odds}<OddsList odds={replay.odds} />{/if}
</div>

<style>
  p,
  .facts span {
    display: flex;
    align-items: center;
    gap: 0 0.3rem;
  }

  strong {
    margin-right: var(--space-2);
    overflow: hidden;
    font: 800 1.05rem/1.4 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .facts {
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>

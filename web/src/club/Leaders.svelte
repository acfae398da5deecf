<!-- @component The best ratings with one army. -->
<script lang="ts">
  import { member } from '../account/session.svelte';
  import type { Leaderboard } from '../api/rating-types';
  import type { Variant } from '../board/types';
  import { variantName } from '../board/words';
  import Avatar from './Avatar.svelte';
  import Awaited from './Awaited.svelte';
  import { Latest } from './latest.svelte';
  import MemberName from './MemberName.svelte';
  import { t } from './messages';
  import RatingFigure from './RatingFigure.svelte';

  const MEDALS = ['#e6bd62', '#cfd4d6', '#dca37a'];

  let { variant }: { variant: Variant } = $props();

  const board = new Latest<Leaderboard>(() => `/leaderboard?variant=${variant}`);
</script>

<Awaited latest={board}>
  {#snippet children({ players })}
    {#if players.length === 0}
      <p class="muted">{t('leaderboard.none')}</p>
    {:else}
      <table aria-label="{t('leaderboard')}: {variantName(variant)}">
        <thead>
          <tr class="eyebrow">
            <th><span aria-hidden="true">#</span><span class="visually-hidden">{t('place')}</span></th>
            <th class="name">{t('name')}</th>
            <th>{t('rating')}</th>
            <th>{t('games')}</th>
          </tr>
        </thead>
        <tbody>
          {#each players as player (player.name)}
            {const { rank, name, bot, games } = $derived(player)}
            {const medal = $derived(rank ? MEDALS[rank - 1] : undefined)}
            <tr aria-current={name === member()?.name || undefined}>
              <td><span class={['place', { medal }]} style:background={medal}>{rank ?? '–'}</span></td>
              <th class="name" scope="row"><div><Avatar {name} {bot} /><MemberName {name} {bot} /></div></th>
              <td class="rating"><RatingFigure rating={player} /></td>
              <td class="muted">{games}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if players.some(({ provisional }) => provisional)}<p class="muted small">
          {t('provisional.text')}
        </p>{/if}
    {/if}
  {/snippet}
</Awaited>

<style>
  table {
    --avatar: 1.9rem;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: end;
  }

  th,
  td {
    padding: var(--space-2) clamp(0.2rem, 1.2vw, 1rem);
  }

  tr > :first-child {
    text-align: center;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  [aria-current] {
    background: var(--accent-soft);
  }

  .name {
    width: 100%;
    text-align: start;
  }

  .name div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .place {
    display: inline-grid;
    place-content: center;
    min-width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    font-weight: 700;
  }

  .medal {
    color: var(--night);
  }

  .rating {
    font-weight: 700;
    white-space: nowrap;
  }

  @media (max-width: 440px) {
    thead tr {
      font-size: 0.66rem;
      letter-spacing: 0;
    }

    .name div > :global([aria-hidden]) {
      display: none;
    }
  }
</style>

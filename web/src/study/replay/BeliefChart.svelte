<!-- @component The chance that the computer gives each rank, for one hidden piece. -->
<script lang="ts">
  import Piece from '../../board/Piece.svelte';
  import { opponentOf, type BoardPiece, type Rank } from '../../board/types';
  import { rankLabel, sideName } from '../../board/words';
  import { percent } from '../../i18n/format';
  import { announce } from '../../ui/notify.svelte';
  import { t } from './messages';

  const SPOKEN = 3;

  interface Props {
    piece: BoardPiece;
    /** Undefined until they have come. */
    beliefs: Partial<Record<Rank, number>> | undefined;
    /** Those that its army began with. */
    ranks: Rank[];
  }

  let { piece, beliefs, ranks }: Props = $props();

  const chances = $derived(
    ranks.map((rank) => {
      const chance = beliefs?.[rank] ?? 0;
      return { rank, chance, label: `${rankLabel(rank)}: ${percent(chance)}` };
    }),
  );
  const likeliest = $derived(chances.toSorted((a, b) => b.chance - a.chance).slice(0, SPOKEN));
  const spoken = $derived(beliefs && likeliest.map(({ label }) => label).join(', '));

  $effect(() => {
    if (spoken) announce(spoken);
  });
</script>

<div>
  <h2>{t('beliefs', { square: piece.square })}</h2>
  <p class="muted">{t('beliefs.text', { side: sideName(opponentOf(piece.side)) })}</p>
</div>
<ul class="plain-list" aria-busy={!beliefs}>
  {#each chances as { rank, chance, label } (rank)}
    <li class={{ truth: rank === piece.rank, none: chance === 0 }} title={beliefs && label}>
      {#if beliefs}
        <span class="visually-hidden">{label}{rank === piece.rank ? `, ${t('beliefs.truth')}` : ''}</span>
      {/if}
      <span class="figure" aria-hidden="true">
        {chance >= 0.005 ? Math.round(chance * 100) : ''}<small>{chance >= 0.005 ? '%' : ''}</small>
      </span>
      <span class="bar" style:height="{(1.7 * chance) / (likeliest[0].chance || 1)}rem"></span>
      <span class="rank"><Piece side={piece.side} {rank} /></span>
    </li>
  {/each}
</ul>

<style>
  h2 {
    font-size: 1.05rem;
  }

  p {
    font-size: 0.75rem;
    line-height: 1.2;
  }

  ul {
    display: flex;
    flex: 1;
    margin-inline: -0.3rem;
  }

  li {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    min-width: 0;
    padding-bottom: 2px;
    border-radius: 5px;
  }

  .figure {
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }

  small {
    font-size: 0.75em;
  }

  .bar {
    width: 60%;
    margin-bottom: 1px;
    border-radius: 3px 3px 0 0;
    background: var(--accent);
    transition: height 0.2s var(--ease);
    forced-color-adjust: none;
  }

  .rank {
    width: min(100%, 1.75rem);
  }

  .none .rank {
    opacity: 0.35;
  }

  .truth {
    outline: 1.5px solid var(--accent);
    background: var(--accent-soft);
  }
</style>

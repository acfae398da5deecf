<!-- @component Who beats whom: the ranks in order, and how the chosen one fares against each. -->
<script lang="ts">
  import Check from '~icons/lucide/check';
  import Equal from '~icons/lucide/equal';
  import Cross from '~icons/lucide/x';
  import { fightWinner } from '../../api/rules';
  import type { RuleSettings } from '../../api/types';
  import Piece from '../../board/Piece.svelte';
  import { isFixed, RANKS } from '../../board/ranks';
  import type { Rank } from '../../board/types';
  import { rankLabel, rankName, rankPower } from '../../board/words';
  import { t } from '../messages';
  import { say } from '../words';

  let { settings }: { settings: RuleSettings } = $props();

  const id = $props.id();
  let chosen: Rank = $state('X');

  const role = $derived(isFixed(chosen) ? 'defender' : 'attacker');
  const rivals = $derived(RANKS.filter((rank) => role === 'attacker' || !isFixed(rank)));

  const FATES = [
    { fate: 'wins', Icon: Check },
    { fate: 'ties', Icon: Equal },
    { fate: 'loses', Icon: Cross },
  ] as const;

  function fateAgainst(rival: Rank): (typeof FATES)[number]['fate'] {
    const winner =
      role === 'attacker' ? fightWinner(chosen, rival, settings) : fightWinner(rival, chosen, settings);
    return winner === role ? 'wins' : winner === 'neither' ? 'ties' : 'loses';
  }
</script>

<div class="beats stack">
  <fieldset>
    <legend class="muted small">{say('card.help')}</legend>
    <div class="ladder">
      {#each RANKS as rank (rank)}
        <label>
          <input
            class="fills-label"
            type="radio"
            name={id}
            value={rank}
            aria-label={rankLabel(rank)}
            bind:group={chosen}
          />
          <Piece side="red" {rank} />
          <span>{rankName(rank)}</span>
        </label>
      {/each}
    </div>
  </fieldset>

  <div class="matchups" aria-live="polite" aria-atomic="true" data-testid="matchups">
    <div class="about">
      <strong>{t(`card.${role}`, { name: rankLabel(chosen) })}</strong>
      <p class="small">{rankPower(chosen)}</p>
    </div>
    <dl>
      {#each FATES as { fate, Icon } (fate)}
        <dt class={fate}><Icon />{t(`card.${fate}`)}</dt>
        <dd>
          {#each rivals.filter((rival) => fateAgainst(rival) === fate) as rank (rank)}
            <span role="img" aria-label={rankLabel(rank)} title={rankLabel(rank)}>
              <Piece side="blue" {rank} />
            </span>
          {:else}
            <em class="muted small">{t('card.none')}</em>
          {/each}
        </dd>
      {/each}
    </dl>
  </div>
</div>

<style>
  .beats {
    container-type: inline-size;
  }

  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }

  .ladder {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 2px;
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    padding: 7% 7% 12%;
    border-radius: var(--radius);
  }

  label > :global(svg) {
    max-width: 3.8rem;
  }

  label span {
    display: none;
    font-size: 0.72rem;
    font-weight: 650;
    white-space: nowrap;
  }

  label:hover {
    background: var(--sunken);
  }

  label:has(:checked) {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .matchups {
    display: grid;
    gap: var(--space-2) var(--space-5);
    padding: var(--space-3);
    border-radius: var(--radius-l);
    background: var(--sunken);
  }

  strong {
    font: 800 1.1rem/1.25 var(--font-display);
  }

  .about p {
    min-height: 2lh;
    line-height: 1.3;
  }

  dt {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-s);
    font-weight: 700;
  }

  .wins {
    color: var(--good);
  }

  .loses {
    color: var(--danger);
  }

  dd {
    display: grid;
    grid-template-columns: repeat(11, minmax(0, 1fr));
    align-items: center;
    aspect-ratio: 9.5;
  }

  em {
    grid-column: 1 / -1;
    line-height: 1;
  }

  @container (min-width: 30rem) {
    label {
      padding: var(--space-1);
    }

    label span {
      display: block;
    }

    .matchups {
      padding: var(--space-4);
    }

    .about p {
      min-height: 0;
    }

    dl {
      display: grid;
      grid-template-columns: 9.5rem minmax(0, 30rem);
      gap: var(--space-1);
    }
  }

  @container (min-width: 58rem) {
    .ladder {
      grid-template-columns: repeat(12, minmax(0, 1fr));
    }

    .matchups {
      grid-template-columns: 17rem 1fr;
      align-items: center;
    }
  }

  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>

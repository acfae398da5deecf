<!-- @component A member's rating with each army, and the results and the graph of the one chosen. -->
<script lang="ts">
  import type { ArmyProfile } from '../api/rating-types';
  import { variantName } from '../board/words';
  import { t } from './messages';
  import RatingFigure from './RatingFigure.svelte';
  import RatingGraph from './RatingGraph.svelte';

  const OUTCOMES = ['wins', 'draws', 'losses'] as const;

  let { armies }: { armies: ArmyProfile[] } = $props();
  const id = $props.id();

  const played = ({ results }: ArmyProfile): number => results.wins + results.draws + results.losses;
  let chosen = $derived(
    armies.toSorted((a, b) => b.graph.length - a.graph.length || played(b) - played(a))[0],
  );
</script>

<section class="card stack" aria-label={t('rating')}>
  <fieldset>
    <legend class="visually-hidden">{t('army')}</legend>
    {#each armies as army (army.variant)}
      <label>
        <input
          class="fills-label"
          type="radio"
          name={id}
          checked={army === chosen}
          onchange={() => (chosen = army)}
        />
        <span class="eyebrow">{variantName(army.variant)}</span>
        <strong>
          {#if army.rating}<RatingFigure rating={army.rating} />{:else}–{/if}
        </strong>
      </label>
    {/each}
  </fieldset>

  {#if chosen.graph.length > 0}
    <RatingGraph points={chosen.graph} />
  {:else}
    <p class="muted">{t('graph.none')}</p>
  {/if}

  {#if played(chosen) > 0}
    <div class="bar" aria-hidden="true">
      {#each OUTCOMES.filter((outcome) => chosen.results[outcome] > 0) as outcome (outcome)}
        <span class={outcome} style:flex-grow={chosen.results[outcome]}></span>
      {/each}
    </div>
    <p class="results">
      {#each OUTCOMES as outcome (outcome)}
        <span class={outcome}>{t(outcome, { count: chosen.results[outcome] })} </span>
      {/each}
    </p>
  {/if}
  {#if chosen.rating?.provisional}<p class="muted small">{t('provisional.text')}</p>{/if}
</section>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    padding: var(--space-2) 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: inset 0 -3px var(--accent);
  }

  strong {
    font: 800 clamp(1.3rem, 5vw, 1.7rem) var(--font-display);
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 0.5rem;
  }

  .bar span {
    border-radius: 1rem;
    background: currentColor;
  }

  .results {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    margin-top: calc(-1 * var(--space-2));
    font-size: var(--text-s);
    font-weight: 650;
  }

  .wins {
    color: var(--good);
  }

  .draws {
    color: var(--muted);
  }

  .losses {
    color: var(--danger);
  }

  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>

<script lang="ts">
  import Trophy from '~icons/lucide/trophy';
  import type { Standing } from '../../api/tournament-types';
  import { t } from '../messages';
  import { listNames } from '../words';

  /** A wider tie, as after an early end, is left to the table. */
  const MOST_NAMED = 4;

  let { standings }: { standings: readonly Standing[] } = $props();

  const winners = $derived(standings.filter(({ rank, results }) => rank === 1 && results.length > 0));
</script>

{#if winners.length > 0 && winners.length <= MOST_NAMED}
  <div class="card" data-testid="winners">
    <Trophy width="2.4rem" height="2.4rem" />
    <p>
      <span>{t('winners', { count: winners.length })}</span>
      <strong>{listNames(winners.map(({ name }) => name))}</strong>
    </p>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    border-color: var(--gold);
    background: var(--night);
    color: var(--gold);
  }

  span {
    display: block;
    color: var(--ivory);
  }

  strong {
    font: 800 1.5rem/1.15 var(--font-display);
    overflow-wrap: anywhere;
  }
</style>

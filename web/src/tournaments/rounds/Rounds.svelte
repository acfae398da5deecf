<!-- @component The boards of one round. The organiser swaps players here, and enters results. -->
<script lang="ts">
  import Previous from '~icons/lucide/chevron-left';
  import Next from '~icons/lucide/chevron-right';
  import type { TournamentView } from '../../api/tournament-types';
  import Button from '../../ui/Button.svelte';
  import Tag from '../../ui/Tag.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import PairingSheet from './PairingSheet.svelte';
  import Round from './Round.svelte';

  let { feed, view, onresult }: { feed: Feed; view: TournamentView; onresult: () => void } = $props();

  const count = $derived(view.pairings.length);
  /** Goes to each new round by itself. */
  let number = $derived(count);
  const round = $derived(view.pairings.at(number - 1));
</script>

<section class="card stack screen-only">
  {#if round}
    <div class="top">
      <h2 aria-live="polite">
        {t('round', { round: round.round })}
        {#if !round.started}<Tag>{t('round.draft')}</Tag>{/if}
      </h2>
      {#if count > 1}
        <Button
          icon={Previous}
          label={t('round.previous')}
          aria-disabled={number === 1}
          onclick={() => (number = Math.max(1, number - 1))}
        />
        <Button
          icon={Next}
          label={t('round.next')}
          aria-disabled={number === count}
          onclick={() => (number = Math.min(count, number + 1))}
        />
      {/if}
    </div>
    {#key round.round}<Round {feed} {view} {round} {onresult} />{/key}
  {:else}
    <p class="muted">{t('round.none')}</p>
  {/if}
</section>
{#if round}<PairingSheet {view} {round} />{/if}

<style>
  section {
    padding-inline: clamp(0.5rem, 2.2vw, 1rem);
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  h2 {
    flex: 1;
    padding-left: var(--space-1);
  }
</style>

<!-- @component Follows the member's challenges, and shows the latest over any screen but the club's, which lists them. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Swords from '~icons/lucide/swords';
  import X from '~icons/lucide/x';
  import { router } from '../app/router.svelte';
  import { attention } from '../game/attention.svelte';
  import { seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import { announce, toast } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import ChallengeCard from './ChallengeCard.svelte';
  import { inbox, type Entry } from './challenges.svelte';
  import { t } from './messages';
  import { headlineOf } from './words';

  /** The screens that a game may replace unasked, since nothing is being done on them. */
  const IDLE = /^\/(club|leaderboard|members\/.*)?$/;

  let dismissed: string[] = $state.raw([]);
  let visibility: Document['visibilityState'] | undefined = $state();
  let earlier: Entry[] = [];

  const isHidden = $derived(visibility === 'hidden');
  const isPlaying = $derived(attention.playing);
  const path = $derived(router.url.pathname);
  const shown = $derived(
    inbox.entries.find((entry) => {
      if (dismissed.includes(entry.id + entry.status)) return false;
      if (entry.status === 'open') return path !== '/club';
      return entry.game && !seatAt(entry.game) && path !== `/game/${entry.game}`;
    }),
  );

  function dismiss(key: string): void {
    ignoreSecondTap(document.body);
    dismissed = [...dismissed, key];
  }

  function tell(entry: Entry, before: Entry | undefined): void {
    const { status, incoming } = entry;
    if (status === 'open' ? incoming : status === 'accepted' && !incoming && before) {
      play('turn');
      announce(headlineOf(entry));
      if (entry.game && IDLE.test(path) && !isHidden) void router.go(`/game/${entry.game}`);
    } else if (before && (status === 'expired' || status === (incoming ? 'withdrawn' : 'declined'))) {
      toast(headlineOf(entry));
    }
  }

  $effect(() => inbox.follow(isHidden, isPlaying));
  onDestroy(() => inbox.forget());

  $effect(() => {
    for (const entry of inbox.entries) {
      const before = earlier.find(({ id }) => id === entry.id);
      if (before?.status !== entry.status) untrack(() => tell(entry, before));
    }
    earlier = inbox.entries;
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if shown}
  {const key = $derived(shown.id + shown.status)}
  {#key key}
    <section class="card" aria-label={t('challenges')}>
      <span><Swords /></span>
      <ChallengeCard entry={shown} />
      <Button kind="quiet" size="small" icon={X} label={t('challenge.later')} onclick={() => dismiss(key)} />
    </section>
  {/key}
{/if}

<style>
  section {
    position: fixed;
    inset: auto var(--space-2) var(--space-2) auto;
    z-index: 15;
    display: flex;
    align-items: start;
    gap: var(--space-3);
    width: min(24rem, 100% - 2 * var(--space-2));
    max-height: 80dvh;
    padding: var(--space-3);
    overflow-y: auto;
    border: 2px solid var(--accent);
    box-shadow: var(--shadow-l);
    animation: rise 0.25s var(--ease);
  }

  span {
    display: grid;
    padding: var(--space-2);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  /* Clear of the board. */
  @media (orientation: landscape) {
    section {
      width: min(20rem, 45%);
    }

    span {
      display: none;
    }
  }

  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }

  @media print {
    section {
      display: none;
    }
  }
</style>

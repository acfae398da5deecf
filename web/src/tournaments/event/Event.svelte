<!-- @component A tournament for whoever looks at it: a spectator, a player or an organiser. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { TournamentView } from '../../api/tournament-types';
  import { router } from '../../app/router.svelte';
  import { dropped, receiveFiles } from '../../study/files/drops.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { ignoreSecondTap } from '../../ui/doubleTap';
  import Columns from '../Columns.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import Players from '../players/Players.svelte';
  import { stepOf } from '../progress';
  import Rounds from '../rounds/Rounds.svelte';
  import Standings from '../standings/Standings.svelte';
  import About from './About.svelte';
  import LatestAnnouncement from './LatestAnnouncement.svelte';
  import Log from './Log.svelte';
  import MyPlace from './MyPlace.svelte';
  import NextStep from './NextStep.svelte';
  import Stale from './Stale.svelte';
  import Tools from './Tools.svelte';
  import Winners from './Winners.svelte';

  const TABS = ['players', 'rounds', 'standings', 'log'] as const;
  type Tab = (typeof TABS)[number];

  let { feed, view }: { feed: Feed; view: TournamentView } = $props();

  const step = $derived(stepOf(view));
  const hasJoined = $derived(view.players.find(({ player }) => player === feed.me)?.joined);
  const tab = $derived.by(() => {
    const chosen = TABS.find((name) => name === router.url.searchParams.get('tab'));
    return chosen ?? (step === 'finished' ? 'standings' : view.pairings.length > 0 ? 'rounds' : 'players');
  });

  function show(next: Tab): Promise<void> {
    return router.go(`${feed.path}?tab=${next}${router.url.hash}`, { replace: true });
  }

  /** Each step, and joining, puts other buttons where the last one was. */
  function steady(element: HTMLElement): () => void {
    void [step, hasJoined];
    return ignoreSecondTap(element);
  }

  /** A dropped list of names is for the players' tab, whichever is on show. */
  async function passOn(files: File[]): Promise<void> {
    await show('players');
    await tick();
    dropped(files);
  }

  $effect(() => {
    if (view.is_organiser && step !== 'finished' && tab !== 'players') receiveFiles('names', passOn);
  });
</script>

<div {@attach steady}>
  <Columns>
    {#snippet before()}
      <Tools {feed} {view} />
      <LatestAnnouncement {view} />
      {#if step === 'finished'}<Winners standings={view.standings} />{/if}
      {#if view.is_organiser && step !== 'finished'}<NextStep
          {feed}
          {view}
          onpaired={() => show('rounds')}
        />{/if}
      <MyPlace {feed} {view} />
    {/snippet}

    <div class="screen-only">
      <Choice
        label={t('tabs')}
        hideLabel
        bind:value={() => tab, show}
        options={TABS.map((value) => ({ value, label: t(`tab.${value}`) }))}
      />
    </div>
    {#if tab === 'players'}
      <Players {feed} {view} />
    {:else if tab === 'rounds'}
      <!-- The last result ends the event, which must not take the boards from under the organiser's finger. -->
      <Rounds {feed} {view} onresult={() => show('rounds')} />
    {:else if tab === 'standings'}
      <Standings {view} me={feed.me} />
    {:else}
      <Log {view} />
    {/if}

    {#snippet after()}<About {view} />{/snippet}
  </Columns>
</div>
<Stale {feed} />

<!-- @component A tournament on the wall. What does not fit at once is shown in turn. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Next from '~icons/lucide/chevron-right';
  import Maximize from '~icons/lucide/maximize';
  import Megaphone from '~icons/lucide/megaphone';
  import Pause from '~icons/lucide/pause';
  import X from '~icons/lucide/x';
  import { serverInfo } from '../../api/games';
  import { shownName } from '../../api/names';
  import ClubPage from '../../club/ClubPage.svelte';
  import { publicOrigin } from '../../game/links';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import Stale from '../event/Stale.svelte';
  import { followTournament } from '../follow';
  import { t } from '../messages';
  import { joinAddress } from '../progress';
  import Panel from './Panel.svelte';
  import { slidesOf } from './slides';

  const SLIDE_MS = 15_000;

  let { id }: { id: string } = $props();

  const feed = followTournament(untrack(() => id));
  let origin: string | null = $state(null);
  let held = $state(false);

  const view = $derived(feed.view);
  const round = $derived(view?.round);
  const slides = $derived(view ? slidesOf(view) : []);
  /** A new round begins with its pairings. */
  let turns = $derived.by(() => (void round, 0));
  const shown = $derived(slides.length > 0 ? turns % slides.length : 0);

  function toggleFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }

  onMount(() => {
    serverInfo().then(
      (server) => (origin = publicOrigin(server, location)),
      () => {},
    );
    return () => void (document.fullscreenElement && document.exitFullscreen());
  });

  $effect(() => {
    if (held) return;
    const next = turns + 1;
    const timer = setTimeout(() => (turns = next), SLIDE_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head>
  {#if view}<title>{shownName(view.name)} · Vaandel</title>{/if}
</svelte:head>

{#if view}
  <div class="wall">
    <div class="top">
      <h1>{shownName(view.name)}</h1>
      {#if slides.length > 1}
        <span>{shown + 1}/{slides.length}</span>
        <Button
          kind="quiet"
          icon={Pause}
          label={t('projector.hold')}
          aria-pressed={held}
          onclick={() => (held = !held)}
        />
        <Button kind="quiet" icon={Next} label={t('projector.next')} onclick={() => turns++} />
      {/if}
      {#if document.fullscreenEnabled}
        <Button kind="quiet" icon={Maximize} label={t('projector.full')} onclick={toggleFullScreen} />
      {/if}
      <Button kind="quiet" icon={X} label={t('projector.close')} href={feed.path} />
    </div>
    <div class="slide">
      {#if view.round === 0 && origin}
        {const joining = $derived(view.open && (view.invite !== null || view.play === 'online'))}
        <figure>
          <QrCode text={origin + (view.open ? joinAddress(view) : feed.path)} label={t('projector.code')} />
          <figcaption>{t(joining ? 'projector.join' : 'projector.follow')}</figcaption>
        </figure>
      {/if}
      {#each slides.at(shown) ?? [] as panel (panel.kind)}<Panel {panel} />{:else}<p>
          {t('players.count', { count: 0 })}
        </p>{/each}
    </div>
    <p class="announcement" role="status">
      {#if view.announcements.length > 0}<Megaphone /><bdi>{view.announcements[0].text}</bdi>{/if}
    </p>
  </div>
  <Stale {feed} />
{:else}
  <ClubPage title={t('projector')}><Failure error={feed.error} /></ClubPage>
{/if}

<style>
  :global(body:has(.wall) header) {
    display: none;
  }

  .wall {
    --text: var(--ivory);
    --focus: var(--gold);
    --accent: var(--gold);
    --accent-soft: #ffffff24;
    display: flex;
    flex-direction: column;
    gap: 1vmin;
    min-height: 100dvh;
    padding: 1.5vmin 3vmin;
    background: var(--night);
    color: var(--ivory);
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border-bottom: 1px solid #e6bd6240;
  }

  h1 {
    flex: 1 1 14rem;
    font-size: max(1.3rem, 4.6vmin);
    overflow-wrap: anywhere;
  }

  .top span {
    padding-inline: var(--space-2);
  }

  .slide {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 4vmin;
  }

  figure {
    --qr-size: min(58vmin, 30vmax);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2vmin;
    font: 800 max(1rem, 3.6vmin) var(--font-display);
  }

  .announcement:has(bdi) {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.25em 0.6em;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--night);
    font-size: max(1rem, 3.2vmin);
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  @media (orientation: landscape) {
    .slide {
      flex-direction: row;
    }
  }
</style>

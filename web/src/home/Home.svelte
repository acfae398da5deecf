<script lang="ts">
  import Chart from '~icons/lucide/chart-line';
  import GraduationCap from '~icons/lucide/graduation-cap';
  import LayoutGrid from '~icons/lucide/layout-grid';
  import { member } from '../account/session.svelte';
  import { linkTo } from '../app/address';
  import { t as appText } from '../app/messages';
  import { isSavingDue } from '../backup/reminder';
  import Board from '../board/Board.svelte';
  import { t } from './messages';
  import NewGameForm from './NewGameForm.svelte';
  import { SHOWCASE } from './showcase';
  import Unfinished from './Unfinished.svelte';

  const MORE = [
    { name: 'learn', href: '/learn', icon: GraduationCap },
    { name: 'review', href: '/games', icon: Chart },
    { name: 'workshop', href: '/workshop', icon: LayoutGrid },
  ] as const;
</script>

<svelte:head><title>Vaandel · {t('title')}</title></svelte:head>

<div class="hero">
  <div class="inner">
    <div class="words">
      <p class="name">Vaandel</p>
      <h1>{t('title')}</h1>
      <p>{t('lead')} <a href={linkTo('/learn')}>{t('lead.learn')}</a></p>
    </div>
    <div class="art"><div class="tilt"><Board pieces={SHOWCASE} picture={t('picture')} /></div></div>
    <div class="unfinished">
      <Unfinished />
      {#if !member() && isSavingDue()}
        <!-- Offline it may not come, and is not missed. -->
        {#await import('../backup/Reminder.svelte').catch(() => null) then reminder}
          {#if reminder}<reminder.default />{/if}
        {/await}
      {/if}
    </div>
    <div class="form"><NewGameForm /></div>
  </div>
</div>

<div class="below">
  <ul class="plain-list">
    {#each MORE as more (more.name)}
      <li>
        <a class="card" href={linkTo(more.href)}>
          <span class="icon"><more.icon /></span>
          <h2>{t(`more.${more.name}`)}</h2>
          <p class="muted small">{t(`more.${more.name}.text`)}</p>
        </a>
      </li>
    {/each}
  </ul>
  <p class="muted small legal">
    {appText('about.trademark')} <a href={linkTo('/about')}>{appText('about.link')}</a>
  </p>
</div>

<style>
  .hero {
    overflow: clip;
    background: radial-gradient(60rem 36rem at 70% 45%, #3b5a3c, transparent 75%) var(--night);
    color: var(--ivory);
  }

  .inner {
    display: grid;
    grid-template: 'words art' auto 'form art' 1fr / minmax(0, 28rem) minmax(0, 1fr);
    gap: var(--space-5) var(--space-6);
    max-width: 74rem;
    margin: 0 auto;
    padding: clamp(1rem, 4dvh, 3rem) var(--space-5) var(--space-6);
  }

  .words {
    --focus: var(--gold);
    position: relative;
    z-index: 1;
    grid-area: words;
  }

  h1 {
    font-size: clamp(1.75rem, 3.6vw, 2.7rem);
    line-height: 1.05;
    white-space: pre-line;
  }

  .words p {
    font-size: clamp(0.85rem, 3.7vw, 1.05rem);
    margin-top: var(--space-3);
    color: #d9dcc8;
  }

  /* Where the header has no room for it. */
  .words .name {
    display: none;
    margin: 0 0 0.15rem;
    color: var(--gold);
    font: 800 1.05rem/1 var(--font-display);
  }

  @media (max-width: 460px), (orientation: landscape) and (max-height: 500px) {
    .words .name {
      display: block;
    }
  }

  .words a {
    color: var(--gold);
    font-weight: 650;
    white-space: nowrap;
  }

  .form {
    z-index: 1;
    grid-area: form;
  }

  .art {
    grid-area: art;
    place-self: start center;
    width: min(92%, max(28rem, 100dvh - 9.5rem));
    perspective: 80rem;
  }

  .tilt {
    border-radius: 1.8%;
    box-shadow:
      0 0.8rem #1f1209,
      0 3rem 4rem #000a;
    transform: translateY(-3%) rotateX(28deg) rotateZ(-7deg);
  }

  .unfinished {
    z-index: 1;
    grid-area: art;
    place-self: start end;
    width: min(100%, 25rem);
  }

  .below {
    display: grid;
    gap: var(--space-5);
    max-width: 74rem;
    margin: 0 auto;
    padding: var(--space-5);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-3);
  }

  .card {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: var(--space-1) var(--space-3);
    height: 100%;
    color: inherit;
    text-decoration: none;
  }

  .card:hover {
    border-color: var(--accent);
  }

  h2 {
    font-size: 1.1rem;
  }

  .icon {
    display: grid;
    grid-row: span 2;
    place-content: center;
    width: 2.75rem;
    height: 2.75rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .legal {
    max-width: 48rem;
    margin: 0 auto;
    text-align: center;
  }

  @media (max-width: 860px) and (orientation: portrait), (max-width: 860px) and (min-height: 501px) {
    .inner {
      grid-template: 'words' 'art' 'form' / minmax(0, 1fr);
      gap: 0;
      max-width: 34rem;
      padding: var(--space-4) var(--space-3);
    }

    .art {
      display: grid;
      align-content: center;
      width: calc(100% + 2 * var(--space-3));
      height: clamp(6.5rem, 100dvh - 34rem, 20rem);
      margin-bottom: -1.5rem;
      overflow: clip;
      mask-image:
        linear-gradient(transparent, #000 35% 85%, transparent),
        linear-gradient(90deg, transparent, #000 12% 88%, transparent);
      mask-composite: intersect;
      perspective: 36rem;
    }

    .tilt {
      transform: rotateX(38deg) rotateZ(-7deg) scale(1.2);
    }

    .inner:has(.unfinished > :global(*)) .art {
      display: none;
    }

    .unfinished {
      align-self: end;
      width: 100%;
      margin-block: var(--space-3);
    }

    .below {
      padding: var(--space-4) var(--space-3);
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .inner {
      grid-template: 'words form' auto 'art form' 1fr / minmax(0, 1fr) minmax(0, 21rem);
      gap: var(--space-3);
      padding: var(--space-2) var(--space-3);
    }

    .words {
      padding-top: var(--space-2);
    }

    .art {
      width: min(88%, 12rem);
    }

    .inner:has(.unfinished > :global(*)) .art {
      display: none;
    }
  }
</style>

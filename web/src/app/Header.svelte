<script lang="ts">
  import BookOpen from '~icons/lucide/book-open';
  import User from '~icons/lucide/circle-user-round';
  import GraduationCap from '~icons/lucide/graduation-cap';
  import History from '~icons/lucide/history';
  import LayoutGrid from '~icons/lucide/layout-grid';
  import Gear from '~icons/lucide/settings';
  import Swords from '~icons/lucide/swords';
  import Users from '~icons/lucide/users';
  import { member } from '../account/session.svelte';
  import { shownName } from '../api/names';
  import { fileLink, linkTo } from './address';
  import { t } from './messages';
  import { router } from './router.svelte';
  import SettingsDialog from './SettingsDialog.svelte';

  let { onskip }: { onskip: () => void } = $props();

  const LINKS = [
    { href: '/', label: 'nav.play', icon: Swords },
    { href: '/games', label: 'nav.games', icon: History },
    { href: '/workshop', label: 'nav.workshop', icon: LayoutGrid },
    { href: '/learn', label: 'nav.learn', icon: GraduationCap },
    { href: '/rules', label: 'nav.rules', icon: BookOpen },
    { href: '/club', label: 'nav.club', icon: Users },
  ] as const;

  /** The folders that belong to another's link. */
  const SECTIONS = {
    games: ['replay', 'analysis'],
    learn: ['puzzles'],
    club: ['leaderboard', 'members', 'tournaments', 'seasons', 'account', 'sign-in', 'sign-up', 'recover'],
  };

  let settingsOpen = $state(false);
  const folder = $derived(router.url.pathname.split('/')[1]);
  const section = $derived(
    `/${Object.entries(SECTIONS).find(([, folders]) => folders.includes(folder))?.[0] ?? folder}`,
  );
  const name = $derived(shownName(member()?.name ?? null));
</script>

<header>
  <button class="skip" onclick={onskip}>{t('nav.skip')}</button>
  <a class="brand" href={linkTo('/')} aria-label="Vaandel">
    <img src={fileLink('icon.svg')} alt="" width="44" height="44" />
    <span>Vaandel</span>
  </a>
  <nav aria-label={t('nav.label')}>
    {#each LINKS as link (link.href)}
      <a
        class={['item', { home: link.href === '/' }]}
        href={linkTo(link.href)}
        title={t(link.label)}
        aria-current={section === link.href ? 'page' : undefined}
      >
        <link.icon /><span>{t(link.label)}</span>
      </a>
    {/each}
  </nav>
  {#if name}
    <a class="item account" href={linkTo('/account')} aria-label={t('nav.account', { name })}>
      <User /><span>{name}</span>
    </a>
  {/if}
  <button
    class="item"
    aria-label={t('settings.title')}
    title={t('settings.title')}
    onclick={() => (settingsOpen = true)}
  >
    <Gear />
  </button>
</header>
<SettingsDialog bind:open={settingsOpen} />

<style>
  header {
    --focus: var(--gold);
    display: flex;
    flex: none;
    align-items: center;
    height: var(--header);
    padding: 0 clamp(0.25rem, 1.5vw, 1rem);
    background: var(--night);
    box-shadow: inset 0 -1px #e6bd6240;
    color: var(--ivory);
  }

  .skip {
    position: absolute;
    top: -5rem;
    left: var(--space-2);
    z-index: 10;
    white-space: nowrap;
    padding: var(--space-2) var(--space-4);
    border: 0;
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--night);
  }

  .skip:focus {
    top: var(--space-2);
  }

  .brand {
    display: flex;
    align-items: center;
    color: inherit;
    font: 800 1.35rem var(--font-display);
    text-decoration: none;
  }

  nav {
    display: flex;
    flex: 1;
    gap: var(--space-1);
    margin-left: var(--space-5);
  }

  .item {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: 2.5rem;
    height: 2.5rem;
    padding: 0 var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: none;
    color: #cfd3c0;
    font-size: 0.94rem;
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }

  .item:hover,
  .item[aria-current] {
    background: #ffffff14;
    color: var(--gold);
  }

  .account span {
    max-width: min(10rem, 9vw);
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (max-width: 980px), (orientation: landscape) and (max-height: 500px) {
    nav {
      justify-content: end;
      gap: 0;
      margin: 0;
    }

    .item {
      flex-direction: column;
      gap: 1px;
      height: 2.75rem;
      padding: 0 0.35rem;
    }

    .item span {
      font-size: 0.66rem;
      line-height: 1.1;
    }

    .home {
      display: none;
    }
  }

  @media (max-width: 460px) {
    nav .item {
      flex: 1 1 auto;
      padding: 0;
    }

    /* The club's screen leads there too. */
    .account,
    .brand span {
      display: none;
    }
  }

  @media (orientation: landscape) and (max-height: 500px) {
    header {
      position: sticky;
      top: 0;
      flex-direction: column;
      height: 100dvh;
      padding: var(--space-1) 0;
      box-shadow: inset -1px 0 #e6bd6240;
    }

    nav {
      flex-direction: column;
    }

    .item {
      padding: 0;
    }

    .item span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    .account,
    .brand span {
      display: none;
    }
  }
</style>

<!-- @component A screen of the club, under its tabs. The static site shows why it has none. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Medal from '~icons/lucide/medal';
  import Trophy from '~icons/lucide/trophy';
  import Users from '~icons/lucide/users';
  import { isStatic } from '../api/site';
  import { linkTo } from '../app/address';
  import { router } from '../app/router.svelte';
  import NeedsServer from '../home/NeedsServer.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './messages';

  const TABS = [
    { href: '/club', label: 'title', icon: Users },
    { href: '/leaderboard', label: 'leaderboard', icon: Medal },
    { href: '/tournaments', label: 'tournaments', icon: Trophy },
  ] as const;

  let props: ComponentProps<typeof Page> = $props();
</script>

{#if isStatic}
  <Page title={props.title} narrow><NeedsServer club /></Page>
{:else}
  <nav aria-label={t('tabs')}>
    {#each TABS as tab (tab.href)}
      <a
        href={linkTo(tab.href)}
        aria-current={router.url.pathname === tab.href
          ? 'page'
          : router.url.pathname.startsWith(`${tab.href}/`) || undefined}
      >
        <tab.icon />{t(tab.label)}
      </a>
    {/each}
  </nav>
  <Page {...props} />
{/if}

<style>
  nav {
    display: flex;
    padding-inline: max(var(--space-1), (100% - 66rem) / 2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    height: 2.9rem;
    padding-inline: var(--space-4);
    outline-offset: -3px;
    color: var(--muted);
    font-size: 0.94rem;
    font-weight: 650;
    text-decoration: none;
  }

  a:hover,
  a[aria-current] {
    color: var(--accent);
  }

  a[aria-current] {
    box-shadow: inset 0 -3px var(--accent);
  }

  @media (max-width: 520px) {
    a {
      flex: 1 1 auto;
      padding-inline: 0;
      font-size: var(--text-s);
    }
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>

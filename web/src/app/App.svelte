<script lang="ts">
  import type { Component } from 'svelte';
  import { departure, member } from '../account/session.svelte';
  import { request } from '../api/client';
  import type { WhoAmI } from '../api/member-types';
  import { isStatic } from '../api/site';
  import PieceArt from '../board/PieceArt.svelte';
  import { language, loadCatalogues } from '../i18n/catalogue.svelte';
  import { settings } from '../storage/settings';
  import { storageTrouble } from '../storage/stored.svelte';
  import DropZone from '../study/files/DropZone.svelte';
  import Button from '../ui/Button.svelte';
  import Notifications from '../ui/Notifications.svelte';
  import { toast } from '../ui/notify.svelte';
  import Page from '../ui/Page.svelte';
  import { unlockSound } from '../ui/sound';
  import Header from './Header.svelte';
  import { t } from './messages';
  import { router } from './router.svelte';

  const UNLOADED = isStatic ? 'unloaded.static' : 'unloaded.text';

  let main: HTMLElement;
  let firstScreen = true;
  /** Fetched only for a member. */
  let Companion: Component | undefined = $state.raw();

  async function fetchCompanion(): Promise<void> {
    const { default: component } = await import('../account/Companion.svelte');
    await loadCatalogues();
    Companion = component;
  }

  $effect(() => {
    if (member() || departure.value) fetchCompanion().catch(() => toast(t(UNLOADED), 'danger'));
  });

  // A cookie outlives the storage that a browser erases after a week.
  if (!isStatic && !member()) {
    request<WhoAmI>('GET', '/account')
      .then(({ account }) => account && fetchCompanion())
      .catch(() => {});
  }

  $effect(() => {
    document.documentElement.dataset.theme = settings().theme;
  });

  $effect(() => {
    document.documentElement.lang = language();
    loadCatalogues().catch(() => toast(t(UNLOADED), 'danger'));
  });

  $effect(() => {
    if (storageTrouble.kind) toast(t(`storage.${storageTrouble.kind}`), 'danger');
  });

  // A new screen takes the focus, as a new document would.
  $effect(() => {
    void router.current;
    if (!firstScreen && !main.contains(document.activeElement)) main.focus({ preventScroll: true });
    firstScreen = false;
  });
</script>

<svelte:window onclickcapture={unlockSound} onkeydowncapture={unlockSound} ontouchend={unlockSound} />

<PieceArt />
<div class="shell">
  <Header onskip={() => main.focus()} />
  <main bind:this={main} tabindex="-1">
    <Companion />
    {#key router.current}
      {#if router.current}
        <router.current.screen {...router.current.params} />
      {:else}
        <Page title={t('unloaded.title')} lead={t(UNLOADED)} narrow>
          <div><Button kind="primary" onclick={() => router.reload()}>{t('unloaded.retry')}</Button></div>
        </Page>
      {/if}
    {/key}
  </main>
</div>
<DropZone />
<Notifications />

<style>
  .shell {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  main {
    flex: 1;
    min-width: 0;
    outline: none;
  }

  @media (orientation: landscape) and (max-height: 500px) {
    .shell {
      flex-direction: row;
    }
  }
</style>

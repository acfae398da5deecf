<script lang="ts">
  import Megaphone from '~icons/lucide/megaphone';
  import Projector from '~icons/lucide/presentation';
  import QrCode from '~icons/lucide/qr-code';
  import Sliders from '~icons/lucide/sliders-horizontal';
  import type { TournamentView } from '../../api/tournament-types';
  import ShareLink from '../../game/ShareLink.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Toolbar from '../../ui/Toolbar.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import { joinAddress } from '../progress';
  import AnnounceDialog from './AnnounceDialog.svelte';
  import ManageDialog from './ManageDialog.svelte';

  let { feed, view }: { feed: Feed; view: TournamentView } = $props();

  const open = $state({ share: false, announce: false, manage: false });
  const inviting = $derived(view.is_organiser && view.open && view.phase !== 'finished');
</script>

<Toolbar>
  <Button icon={QrCode} onclick={() => (open.share = true)}>{t(inviting ? 'invite' : 'share')}</Button>
  <Button icon={Projector} href="{feed.path}/projector">{t('projector')}</Button>
  {#if view.is_organiser}
    <Button icon={Megaphone} onclick={() => (open.announce = true)}>{t('announce')}</Button>
    <Button icon={Sliders} onclick={() => (open.manage = true)}>{t('manage')}</Button>
  {/if}
</Toolbar>

<Dialog bind:open={open.share} title={t(inviting ? 'invite.title' : 'share')}>
  <div class="stack">
    <ShareLink
      path={inviting ? joinAddress(view) : feed.path}
      text={t(inviting ? `invite.${view.play}` : 'share.text')}
    />
  </div>
</Dialog>
{#if open.announce}<AnnounceDialog {feed} {view} onclose={() => (open.announce = false)} />{/if}
{#if open.manage}<ManageDialog {feed} {view} onclose={() => (open.manage = false)} />{/if}

<style>
  div {
    --qr-size: 100%;
  }

  div :global([role='img']) {
    max-height: 42dvh;
  }
</style>

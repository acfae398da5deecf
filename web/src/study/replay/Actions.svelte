<!-- @component Taking a position elsewhere: into a new game, a link or a file. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Link from '~icons/lucide/link';
  import Microscope from '~icons/lucide/microscope';
  import Swords from '~icons/lucide/swords';
  import { analysisOfReplay } from '../../analysis/analysis';
  import { pathOf } from '../../analysis/link';
  import { isStatic } from '../../api/site';
  import { router } from '../../app/router.svelte';
  import type { Side } from '../../board/types';
  import { t as gameText } from '../../game/messages';
  import RecordButton from '../../game/RecordButton.svelte';
  import ShareLink from '../../game/ShareLink.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Cursor } from './cursor.svelte';
  import { t } from './messages';
  import PlayOn from './PlayOn.svelte';
  import { isFinal } from './position';

  let { cursor, side, reviewed }: { cursor: Cursor; side: Side; reviewed: boolean } = $props();

  let playingOn = $state(false);
  let sharing = $state(false);
  let downloading = $state(false);

  const { replay, ply } = $derived(cursor);

  function analyse(): void {
    void router.go(pathOf(analysisOfReplay(replay, ply, cursor.perspective)));
  }

  $effect(() => {
    if (playingOn || sharing) cursor.pause();
  });
</script>

{#snippet record(annotated: boolean)}
  <RecordButton
    id={replay.id}
    path="/replays/{replay.id}/record?annotated={annotated}"
    kind={annotated ? 'primary' : 'plain'}
  >
    {t(annotated ? 'download.annotated' : 'download.plain')}
  </RecordButton>
{/snippet}

<div class="actions">
  <Button icon={Swords} disabled={isFinal(replay, ply)} onclick={() => (playingOn = true)}>{t('on')}</Button>
  <Button size="small" icon={Microscope} onclick={analyse}>{t('analyse')}</Button>
  <Button size="small" icon={Link} onclick={() => (sharing = true)}>{t('link')}</Button>
  <Button size="small" icon={Download} onclick={() => (downloading = true)}>{t('download')}</Button>
</div>

<PlayOn bind:open={playingOn} {replay} {ply} {side} />
<Dialog bind:open={sharing} title={t('link.title')}>
  <ShareLink path={cursor.path} text={t('link.text')} stored />
  {#if !isStatic && !replay.imported}<p class="muted small">{gameText('share.private')}</p>{/if}
</Dialog>
<Dialog bind:open={downloading} title={t('download')}>
  <p>{t('download.text')}</p>
  {#snippet actions()}
    {@render record(false)}
    {#if reviewed}{@render record(true)}{/if}
  {/snippet}
</Dialog>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .actions > :global(button.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  .actions > :global(button.button:first-child) {
    flex-basis: 100%;
  }
</style>

<!-- @component The organiser's ways to enter players: one name after another, or a whole list. -->
<script lang="ts">
  import List from '~icons/lucide/clipboard-list';
  import Plus from '~icons/lucide/plus';
  import { member } from '../../account/session.svelte';
  import { shownName } from '../../api/names';
  import type { TournamentView } from '../../api/tournament-types';
  import { describeError } from '../../api/words';
  import { receiveFiles } from '../../study/files/drops.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { announce, toast } from '../../ui/notify.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import ImportDialog from './ImportDialog.svelte';

  let { feed, view }: { feed: Feed; view: TournamentView } = $props();

  let name = $state('');
  let list: File | string | null = $state.raw(null);
  let refused: { name: string; error: unknown }[] = $state.raw([]);

  /** The field is free for the next name at once, however slow the line is. */
  function add(event: SubmitEvent): void {
    event.preventDefault();
    const typed = name.trim();
    name = '';
    if (typed) void enter(typed);
  }

  async function enter(name: string): Promise<void> {
    refused = refused.filter((earlier) => earlier.name !== name);
    try {
      await feed.write('POST', '/players', { name }, ['already-entered']);
      announce(t('log.entered', { names: shownName(name) }));
    } catch (error) {
      refused = [...refused, { name, error }];
    }
  }

  function takeBack(refusal: (typeof refused)[number]): void {
    refused = refused.filter((other) => other !== refusal);
    name = refusal.name;
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n\r\t]/.test(text.trim())) return;
    event.preventDefault();
    list = text;
  }

  function joinIn(): void {
    feed
      .write('POST', '/join', { invite: view.invite })
      .catch((error) => toast(describeError(error), 'danger'));
  }

  receiveFiles('names', ([file]) => (list = file));
</script>

<div class="stack screen-only">
  <form onsubmit={add}>
    <TextField
      label={t(`add.${view.play}`)}
      autocomplete="off"
      autocapitalize="words"
      enterkeyhint="enter"
      onpaste={paste}
      bind:value={name}
    />
    <Button type="submit" icon={Plus} label={t('add')} />
  </form>
  {#each refused as refusal (refusal)}
    <Notice tone="danger">
      <strong>{shownName(refusal.name)}</strong>: {describeError(refusal.error)}
      {#snippet actions()}
        <Button size="small" onclick={() => takeBack(refusal)}>{t('add.edit')}</Button>
      {/snippet}
    </Notice>
  {/each}
  {#if view.round > 0}<p class="muted small">{t('join.late')}</p>{/if}
  <div class="row">
    <Button size="small" icon={List} onclick={() => (list = '')}>{t('import')}</Button>
    {#if view.me === null && member()}<Button size="small" onclick={joinIn}>
        {t('add.me')}
      </Button>{/if}
  </div>
</div>

{#if list !== null}
  {#key list}<ImportDialog {feed} initial={list} onclose={() => (list = null)} />{/key}
{/if}

<style>
  div {
    gap: var(--space-2);
  }

  form {
    display: flex;
    align-items: end;
    gap: var(--space-2);
  }

  form > :global(:first-child) {
    flex: 1;
  }
</style>

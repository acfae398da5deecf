<!-- @component What a link leads to: the game's terms, and a button that takes the seat. -->
<script lang="ts">
  import { joinGame } from '../api/games';
  import type { View } from '../api/types';
  import { describeCode } from '../api/words';
  import { router } from '../app/router.svelte';
  import Piece from '../board/Piece.svelte';
  import { opponentOf } from '../board/types';
  import { sideName } from '../board/words';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from './messages';
  import NameField from './NameField.svelte';
  import TermsList from './TermsList.svelte';

  interface Props {
    view: View;
    invite?: string;
    /** The code that moves a seat here from another device. */
    transfer?: string;
    onseated: () => void;
  }

  let { view, invite, transfer, onseated }: Props = $props();

  const joining = new Task();
  let seated = $state(false);

  const free = $derived(view.players.red.seated ? 'blue' : 'red');
  const host = $derived(view.players[opponentOf(free)].name);
  const taken = $derived(!transfer && view.phase !== 'waiting' && !joining.busy && !seated);
  const title = $derived.by(() => {
    if (transfer) return t('transfer.title');
    if (taken) return t('join.taken');
    return host ? t('join.named', { name: host }) : t('join.title');
  });

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { id } = view;
    await joining.run(async () => {
      await joinGame(id, transfer ?? invite);
      seated = true;
      // Dropping a spent code from the address opens the game anew.
      if (transfer ?? invite) await router.go(`/game/${id}`, { replace: true });
      else onseated();
    });
  }
</script>

<Page {title} lead={transfer && t('transfer.lead')} narrow>
  <form class="card stack" onsubmit={join}>
    {#if !transfer && !taken}
      <p class="side"><Piece side={free} rank="F" size="3rem" />{t('join.side', { side: sideName(free) })}</p>
    {/if}
    <TermsList terms={view.terms} />
    {#if taken}
      <Notice tone="warning">{describeCode('seat-taken')}</Notice>
      <Button kind="primary" href="/game/{view.id}">{t('watch')}</Button>
    {:else}
      {#if !transfer}<NameField />{/if}
      <Failure error={joining.error} />
      <Button kind="primary" size="large" type="submit" busy={joining.busy || seated}>
        {t(transfer ? 'transfer.accept' : 'join.accept')}
      </Button>
    {/if}
  </form>
</Page>

<style>
  form {
    gap: var(--space-4);
    padding: clamp(1rem, 4vw, 1.5rem);
  }

  .side {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font: 800 1.2rem var(--font-display);
  }
</style>

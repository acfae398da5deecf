<!-- @component Setting up one side's army, while the opponent is awaited or does the same. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import BookOpen from '~icons/lucide/book-open';
  import Check from '~icons/lucide/check';
  import Swords from '~icons/lucide/swords';
  import { startGame, suggestSetup } from '../api/games';
  import type { Side } from '../api/types';
  import { playerName } from '../api/words';
  import { router } from '../app/router.svelte';
  import { opponentOf } from '../board/types';
  import RulesDialog from '../learn/RulesDialog.svelte';
  import { EMPTY_SETUP, homeSquares, isPlayable } from '../setup/setup';
  import SetupEditor from '../setup/SetupEditor.svelte';
  import { forgetSeat } from '../storage/seats';
  import SetupPicker from '../study/setups/SetupPicker.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { draftOf, keepDraft } from './drafts';
  import { t } from './messages';
  import Players from './Players.svelte';
  import SetupTips from './SetupTips.svelte';
  import ShareLink from './ShareLink.svelte';
  import TermsCard from './TermsCard.svelte';

  /** Enough of the board to set up on, under an invitation that takes half a phone. */
  const OWN_HALF = { red: ['a1', 'j6'], blue: ['a5', 'j10'] } as const;

  let { connection, side }: { connection: Connection; side: Side } = $props();

  const view = $derived(connection.view);
  const { id, variant, opponent } = untrack(() => ({ id: view.id, ...view.terms }));
  const [suggesting, sending, leaving] = [new Task(), new Task(), new Task()];

  const upright = new MediaQuery('(orientation: portrait)');

  let setup = $state(untrack(() => draftOf(id, side) ?? view.setups[side] ?? EMPTY_SETUP));
  let resigning = $state(false);
  let rulesOpen = $state(false);

  const enemy = $derived(opponentOf(side));
  const waiting = $derived(view.phase === 'waiting');
  const sent = $derived(view.setups[side] === setup);
  const cancellable = $derived(waiting || opponent === 'computer' || opponent === 'local');
  // A smaller army's places are a secret until the game starts.
  const backs = $derived(
    variant === 'classic' && view.players[enemy].ready
      ? homeSquares(enemy).map((square) => ({ square, side: enemy, rank: null }))
      : [],
  );

  async function suggest(): Promise<void> {
    await suggesting.run(async () => (setup = await suggestSetup(variant)));
  }

  function send(): void {
    void sending.run(() => connection.act('setup', { setup }));
  }

  function leave(next: () => Promise<void>): void {
    const table = connection;
    void leaving.run(async () => {
      await table.cancel();
      forgetSeat(id);
      await next();
    });
  }

  onMount(() => {
    if (setup === EMPTY_SETUP) void suggest();
  });

  $effect(() => {
    const draft = setup;
    untrack(() => keepDraft(id, side, draft));
  });

  let wasWaiting = untrack(() => waiting);
  $effect(() => {
    if (!wasWaiting || waiting) return;
    wasWaiting = false;
    play('turn');
    announce(t('setup.joined', { name: playerName(view, enemy) }));
  });
</script>

<SetupEditor
  title={t(waiting ? 'status.waiting' : 'setup.title')}
  {variant}
  {side}
  bind:setup
  others={backs}
  area={waiting && upright.current ? OWN_HALF[side] : undefined}
  onsuggest={suggest}
>
  {#snippet lead()}
    {#if !waiting}
      <Players {connection} bottom={side} />
    {:else if connection.seat?.invite}
      <section class="card stack">
        <h2>{t('invite.title')}</h2>
        <ShareLink path="/game/{id}#invite={connection.seat.invite}" text={t('invite.text')} />
      </section>
    {:else}
      <section class="card stack">
        <h2>{t('status.waiting')}</h2>
        {#if opponent === 'anyone'}
          <p class="muted small">{t('anyone.text')}</p>
          <Button onclick={() => leave(() => startGame({ opponent: 'computer', variant }))}>
            {t('anyone.computer')}
          </Button>
        {/if}
      </section>
    {/if}
  {/snippet}

  {#snippet action()}
    {#if !connection.online}<Notice tone="warning">{t('status.reconnecting')}</Notice>{/if}
    <Failure error={suggesting.error} onretry={suggest} />
    <Failure error={sending.error} onretry={send} />
    <Button
      kind={sent ? 'plain' : 'primary'}
      size="large"
      icon={sent ? Check : Swords}
      busy={sending.busy}
      disabled={!isPlayable(setup, variant)}
      onclick={send}
    >
      {#if sent}
        {t('setup.sent')}
      {:else if view.players[side].ready}
        {t('setup.update')}
      {:else}
        {t(opponent === 'computer' ? 'setup.start' : 'setup.ready')}
      {/if}
    </Button>
  {/snippet}

  {#snippet saved()}<SetupPicker {variant} {side} bind:setup />{/snippet}

  {#snippet aside()}<SetupTips {side} /><TermsCard {view} />{/snippet}

  <Failure error={leaving.error} />
  <div class="row foot">
    <Button size="small" kind="quiet" icon={BookOpen} onclick={() => (rulesOpen = true)}>{t('rules')}</Button>
    {#if cancellable}
      <Button size="small" kind="quiet" onclick={() => leave(() => router.go('/'))}>
        {t('setup.cancel')}
      </Button>
    {:else}
      <Button size="small" kind="quiet" onclick={() => (resigning = true)}>{t('resign')}</Button>
    {/if}
  </div>
</SetupEditor>

<RulesDialog bind:open={rulesOpen} settings={view.terms.settings} />
<Confirm
  bind:open={resigning}
  title={t('resign.title')}
  text={t('resign.text')}
  action={t('resign')}
  onconfirm={() => leaving.run(() => connection.act('resign'))}
/>

<style>
  .foot {
    justify-content: space-between;
  }
</style>

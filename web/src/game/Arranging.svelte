<!-- @component Setting up one side's army, while the opponent is awaited or does the same. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import BookOpen from '~icons/lucide/book-open';
  import Check from '~icons/lucide/check';
  import Share from '~icons/lucide/share-2';
  import Swords from '~icons/lucide/swords';
  import { suggestSetup } from '../api/games';
  import type { Side } from '../api/types';
  import { playerName } from '../api/words';
  import { router } from '../app/router.svelte';
  import { opponentOf } from '../board/types';
  import { isNetworked } from '../home/choices';
  import RulesDialog from '../learn/RulesDialog.svelte';
  import { thinned } from '../setup/odds';
  import { EMPTY_SETUP, homeSquares, isPlayable } from '../setup/setup';
  import SetupEditor from '../setup/SetupEditor.svelte';
  import SetupPicker from '../study/setups/SetupPicker.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import { Task } from '../ui/task.svelte';
  import CallOff from './CallOff.svelte';
  import type { Connection } from './connection.svelte';
  import { draftOf, keepDraft } from './drafts';
  import { t } from './messages';
  import Players from './Players.svelte';
  import Say from './Say.svelte';
  import SetupTips from './SetupTips.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import { takeShelf } from './shelf';
  import TermsCard from './TermsCard.svelte';
  import TournamentCard from './TournamentCard.svelte';
  import Waiting from './Waiting.svelte';

  /** Enough of the board to set up on, under an invitation that takes half a phone. */
  const OWN_HALF = { red: ['a1', 'j6'], blue: ['a5', 'j10'] } as const;

  let { connection, side }: { connection: Connection; side: Side } = $props();

  const view = $derived(connection.view);
  const { id, variant, opponent, odds } = untrack(() => ({ id: view.id, ...view.terms }));
  const [suggesting, sending, leaving] = [new Task(), new Task(), new Task()];

  const upright = new MediaQuery('(orientation: portrait)');

  const networked = isNetworked(opponent);
  const leftOut = untrack(() => odds?.[side] ?? []);
  const hidden = untrack(() => (connection.shared ? takeShelf(id, side) : undefined));
  const kept = untrack(() => draftOf(id, side) ?? view.setups[side]);

  let setup = $state(kept ?? EMPTY_SETUP);
  /** Until the first suggestion comes, an empty board is not the player's doing. */
  let loading = $state(kept === null);
  const open = $state({ rules: false, share: false, callOff: false });

  const enemy = $derived(opponentOf(side));
  const waiting = $derived(view.phase === 'waiting');
  const sent = $derived(view.setups[side] === setup);
  // A smaller army's places are a secret until the game starts.
  const backs = $derived(
    variant === 'classic' && !odds?.[enemy].length && view.players[enemy].ready
      ? homeSquares(enemy).map((square) => ({ square, side: enemy, rank: null }))
      : [],
  );

  async function suggest(): Promise<void> {
    await suggesting.run(async () => (setup = await suggestSetup(variant, leftOut)));
  }

  function send(): void {
    void sending.run(() => connection.act('setup', { setup }));
  }

  function cancel(): void {
    if (networked && !waiting) open.callOff = true;
    else void leaving.run(() => router.goAfter(connection.cancel().then(() => '/')));
  }

  onMount(() => {
    if (loading) void suggest();
  });

  $effect(() => {
    const draft = setup;
    if (draft !== EMPTY_SETUP) loading = false;
    if (!loading) untrack(() => keepDraft(id, side, draft));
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
  {leftOut}
  {side}
  bind:setup
  others={backs}
  area={waiting && upright.current ? OWN_HALF[side] : undefined}
  {loading}
  onsuggest={suggest}
>
  {#snippet lead()}
    {#if waiting}<Waiting {connection} />{:else}<Players {connection} bottom={side} />{/if}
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
      disabled={!isPlayable(setup, variant, leftOut)}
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
    {#if view.players[side].ready && !sent}
      <Notice tone="warning">
        {t('setup.unsent')}
        {#snippet actions()}
          <Button size="small" onclick={() => (setup = view.setups[side] ?? setup)}>
            {t('setup.revert')}
          </Button>
        {/snippet}
      </Notice>
    {/if}
  {/snippet}

  {#snippet saved()}
    <SetupPicker
      {variant}
      {side}
      {hidden}
      bind:setup={() => setup, (whole) => (setup = thinned(whole, leftOut))}
    />
  {/snippet}

  {#snippet aside()}<SetupTips {side} /><TermsCard {view} />{/snippet}

  <Failure error={leaving.error} />
  <div class="row foot">
    <Button size="small" kind="quiet" icon={BookOpen} onclick={() => (open.rules = true)}>
      {t('rules')}
    </Button>
    {#if networked}
      <Button size="small" kind="quiet" icon={Share} onclick={() => (open.share = true)}>{t('share')}</Button>
    {/if}
    {#if !waiting}<Say {connection} size="small" kind="quiet" />{/if}
    {#if !view.tournament}
      <Button size="small" kind="quiet" onclick={cancel}>{t('setup.cancel')}</Button>
    {/if}
  </div>
  <TournamentCard {view} />
</SetupEditor>

<RulesDialog bind:open={open.rules} settings={view.terms.settings} />
<ShareDialog bind:open={open.share} {connection} />
<CallOff bind:open={open.callOff} {connection} />

<style>
  .foot {
    justify-content: space-between;
  }
</style>

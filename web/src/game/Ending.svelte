<!-- @component How the game ended, and where to go from here. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Chart from '~icons/lucide/chart-line';
  import Plus from '~icons/lucide/plus';
  import Repeat from '~icons/lucide/repeat';
  import Trophy from '~icons/lucide/trophy';
  import type { OfferAction } from '../api/types';
  import { playerName } from '../api/words';
  import { router } from '../app/router.svelte';
  import { opponentOf } from '../board/types';
  import { signed } from '../i18n/format';
  import { keepSeat, seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import Choice from '../ui/Choice.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import Spinner from '../ui/Spinner.svelte';
  import { Task } from '../ui/task.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';
  import NextStep from './NextStep.svelte';
  import RecordButton from './RecordButton.svelte';
  import Say from './Say.svelte';
  import { describeOutcome } from './words';

  let { connection, showSetups = $bindable() }: { connection: Connection; showSetups: boolean } = $props();

  const asking = new Task();
  const view = $derived(connection.view);
  const outcome = $derived(describeOutcome(view));
  const enemy = $derived(view.side && opponentOf(view.side));
  const offerer = $derived(view.offers.rematch);
  const offered = $derived(enemy !== null && offerer === enemy);
  const name = $derived(enemy ? playerName(view, enemy) : '');
  const rating = $derived(view.side && connection.ratings?.[view.side]);
  const rematchId = $derived(view.offers.rematch_id);
  const agreedBefore = untrack(() => rematchId !== null);

  /** Each offer and answer puts other buttons where the last one was. */
  function steady(section: HTMLElement): () => void {
    void offerer;
    return ignoreSecondTap(section);
  }

  function rematch(action: OfferAction): void {
    void asking.run(() => connection.act('rematch', { action }));
  }

  $effect(() => {
    if (!offered) return;
    untrack(() => {
      play('turn');
      announce(t('rematch.offered', { name }));
    });
  });

  $effect(() => {
    const id = rematchId;
    untrack(() => {
      const { seat } = connection;
      if (!id || !seat) return;
      if (!seatAt(id))
        keepSeat({ id, side: opponentOf(seat.side), token: seat.token, other_token: seat.other_token });
      if (!agreedBefore) void router.go(`/game/${id}`);
    });
  });
</script>

<section class="card stack" data-testid="ending" {@attach steady}>
  <!-- First, because a phone shows little more than that below the board. -->
  {#if offered && !rematchId}
    <div {@attach (offer) => offer.scrollIntoView({ block: 'nearest' })}>
      <Notice>
        {t('rematch.offered', { name })}
        {view.terms.rated ? t('rated.help') : ''}
        {#snippet actions()}
          <Button size="small" kind="primary" onclick={() => rematch('accept')}>{t('accept')}</Button>
          <Button size="small" onclick={() => rematch('decline')}>{t('decline')}</Button>
        {/snippet}
      </Notice>
    </div>
  {:else if enemy && view.offers.rematch_declined === enemy}
    <Notice>{t('rematch.declined', { name })}</Notice>
  {/if}

  <div>
    <div class="say"><Say {connection} size="small" /></div>
    <h2>
      {#if view.result && view.result === view.side && !connection.shared}{t(
          'end.won',
        )}{:else}{outcome.result}{/if}
    </h2>
    <p class="muted">{outcome.ending}</p>
    <p class="rating" aria-live="polite">
      {#if rating && rating.change !== null}
        {t('rated.change', { rating: rating.rating + rating.change, change: signed(rating.change) })}
      {/if}
    </p>
  </div>

  {#if view.side && view.terms.opponent === 'computer'}<NextStep {view} side={view.side} />{/if}

  <div class="buttons">
    {#if view.tournament}
      <Button kind="primary" icon={Trophy} href="/tournaments/{view.tournament.id}" data-wide>
        {t('tournament.back')}
      </Button>
    {:else if rematchId}
      <Button kind="primary" icon={Repeat} href="/game/{rematchId}">{t('rematch.go')}</Button>
    {:else if enemy && !offerer}
      <Button kind="primary" icon={Repeat} busy={asking.busy} onclick={() => rematch('offer')}>
        {t(view.terms.rated ? 'rated.rematch' : 'rematch')}
      </Button>
    {:else if enemy && !offered}
      <p class="waiting small" role="status"><Spinner />{t('rematch.waiting')}</p>
      <Button onclick={() => rematch('withdraw')}>{t('withdraw')}</Button>
    {/if}
    {#if view.has_record}
      <Button icon={Chart} href="/replay/{view.id}">{t('end.review')}</Button>
      <RecordButton id={view.id} path="/games/{view.id}/record">{t('end.record')}</RecordButton>
    {/if}
    {#if !view.tournament}<Button icon={Plus} href="/">{t('new-game')}</Button>{/if}
  </div>

  <Failure error={asking.error} />

  {#if view.setups.red && view.setups.blue}
    <Choice
      label={t('end.show')}
      hideLabel
      bind:value={showSetups}
      options={[
        { value: false, label: t('end.final') },
        { value: true, label: t('end.setups') },
      ]}
    />
  {/if}
</section>

<style>
  @media (max-height: 660px) {
    section {
      --gap: var(--space-2);
      padding: var(--space-2) 0.6rem;
    }
  }

  h2 {
    font-size: 1.5rem;
  }

  h2,
  p {
    overflow-wrap: anywhere;
  }

  .say {
    float: right;
  }

  .rating {
    color: var(--accent);
    font-weight: 700;
  }

  .waiting {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .buttons > :global(.button) {
    gap: 0.35rem;
    padding-inline: var(--space-1);
    font-size: clamp(0.8rem, 2.4dvh, 0.94rem);
  }

  .buttons > :global([data-wide]) {
    grid-column: 1 / -1;
  }
</style>

<!-- @component The row of things to do during play. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Flip from '~icons/lucide/arrow-up-down';
  import Ban from '~icons/lucide/ban';
  import BookOpen from '~icons/lucide/book-open';
  import Flag from '~icons/lucide/flag';
  import Handshake from '~icons/lucide/handshake';
  import Lightbulb from '~icons/lucide/lightbulb';
  import Share from '~icons/lucide/share-2';
  import Undo from '~icons/lucide/undo-2';
  import { describeCode, describeError } from '../api/words';
  import RulesDialog from '../learn/RulesDialog.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { toast } from '../ui/notify.svelte';
  import Toolbar from '../ui/Toolbar.svelte';
  import CallOff from './CallOff.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';
  import Say from './Say.svelte';
  import ShareDialog from './ShareDialog.svelte';
  import type { Turn } from './turn.svelte';

  interface Props {
    connection: Connection;
    turn: Turn;
    /** At one screen, the buttons speak only for a player whose army is on show. */
    faceDown: boolean;
    onflip: () => void;
  }

  let { connection, turn, faceDown, onflip }: Props = $props();

  const open = $state({ rules: false, share: false, draw: false, resign: false, callOff: false });
  let pending: string | null = $state(null);

  const view = $derived(connection.view);

  async function run(name: string, work: () => Promise<void>): Promise<void> {
    pending = name;
    await work().catch((error) => toast(describeError(error), 'danger'));
    pending = null;
  }

  function askDraw(): void {
    if (connection.shared || view.can_offer_draw) open.draw = true;
    else toast(describeCode(view.offers.draw_declined ? 'already-offered' : 'too-many-offers'));
  }

  function offerDraw(): Promise<void> {
    return connection.shared ? connection.agreeDraw() : connection.act('draw', { action: 'offer' });
  }
</script>

{#snippet action(name: Parameters<typeof t>[0], icon: Component, onclick: () => void, disabled = false)}
  <Button {icon} {disabled} {onclick} title={t(name)} busy={pending === name}><span>{t(name)}</span></Button>
{/snippet}

<Toolbar>
  {#if view.side && view.terms.opponent === 'computer'}
    {@render action('hint', Lightbulb, () => run('hint', () => turn.askHint()), !turn.mine)}
    {@render action('take-back', Undo, () => run('take-back', () => turn.takeBack()), !view.can_take_back)}
  {:else if !connection.shared}
    {@render action('share', Share, () => (open.share = true))}
  {/if}
  <Say {connection} />
  {@render action('rules', BookOpen, () => (open.rules = true))}
  {#if view.side}
    {@render action('draw', Handshake, askDraw, faceDown || view.offers.draw !== null)}
    {@render action('resign', Flag, () => (open.resign = true), faceDown)}
    {#if view.can_cancel && view.terms.opponent !== 'computer'}
      {@render action('call-off', Ban, () => (open.callOff = true))}
    {/if}
  {:else}
    {@render action('flip', Flip, onflip)}
  {/if}
</Toolbar>

<RulesDialog bind:open={open.rules} settings={view.terms.settings} />
<ShareDialog bind:open={open.share} {connection} />
<CallOff bind:open={open.callOff} {connection} />
<Confirm
  bind:open={open.draw}
  title={t(connection.shared ? 'draw.agree.title' : 'draw.title')}
  text={t(connection.shared ? 'draw.agree.text' : 'draw.text')}
  action={t(connection.shared ? 'draw.agree' : 'draw.offer')}
  onconfirm={() => run('draw', offerDraw)}
/>
<Confirm
  bind:open={open.resign}
  title={t('resign.title')}
  text={t(view.ply === 0 ? 'resign.unplayed' : 'resign.text')}
  action={t('resign')}
  onconfirm={() => run('resign', () => connection.act('resign'))}
/>

<style>
  span {
    white-space: nowrap;
  }
</style>

<!-- @component The terms of a game in play, and what the marks on the pieces mean. -->
<script lang="ts">
  import Hourglass from '~icons/lucide/hourglass';
  import Lightbulb from '~icons/lucide/lightbulb';
  import type { View } from '../api/types';
  import Piece from '../board/Piece.svelte';
  import { opponentOf } from '../board/types';
  import { t } from './messages';
  import OddsList from './OddsList.svelte';
  import { summarise } from './terms';

  let { view }: { view: View } = $props();

  const side = $derived(view.side ?? 'red');
</script>

<ul class="plain-list stack muted small" data-sample>
  <li><strong>{summarise(view.terms)}</strong></li>
  {#if view.terms.odds}<li><div><OddsList odds={view.terms.odds} /></div></li>{/if}
  {#if view.assisted}<li><span><Lightbulb /></span>{t('assisted')}</li>{/if}
  {#if view.phase === 'playing' && view.quiet_left !== null}
    <li><span><Hourglass /></span>{t('quiet', { plies: view.quiet_left })}</li>
  {/if}
  {#if view.phase === 'playing' && view.terms.aids}
    <li><span><Piece side={opponentOf(side)} rank={null} moved /></span>{t('legend.moved')}</li>
    {#if view.side}
      <li><span><Piece {side} rank="7" seen /></span>{t('legend.seen')}</li>
      <li><span><Piece side={opponentOf(side)} rank={null} guess="9" /></span>{t('legend.guess')}</li>
    {/if}
  {/if}
</ul>

<style>
  ul {
    gap: 0.35rem;
    padding: 0 var(--space-2);
    line-height: 1.25;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  span {
    display: flex;
    flex: none;
    justify-content: center;
    width: 2.1rem;
  }
</style>

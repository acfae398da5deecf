<!-- @component The field before the battle, for whoever may not see the armies being set up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeCode } from '../api/words';
  import Board from '../board/Board.svelte';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';
  import Players from './Players.svelte';
  import SetupTips from './SetupTips.svelte';
  import TermsList from './TermsList.svelte';
  import TournamentCard from './TournamentCard.svelte';

  let { connection, children }: { connection: Connection; children?: Snippet } = $props();

  const view = $derived(connection.view);
  const title = $derived(
    t(view.private ? 'private' : view.phase === 'waiting' ? 'status.waiting' : 'status.arranging'),
  );
</script>

<BoardLayout {title}>
  {#snippet lead()}
    <Players {connection} bottom="red" />
    {#if view.phase === 'waiting' && view.terms.opponent === 'friend'}<Notice>
        {t('invite.missing')}
      </Notice>{/if}
  {/snippet}
  {#snippet board()}
    <Board pieces={[]} picture={title} />
    {@render children?.()}
  {/snippet}
  {#snippet aside()}{#if !view.private}<SetupTips
        side={view.players.red.ready ? 'blue' : 'red'}
      />{/if}{/snippet}
  <div class="card stack">
    <h2>{title}</h2>
    {#if view.private}<p>{describeCode('private')}</p>{/if}
    <TermsList terms={view.terms} />
  </div>
  <TournamentCard {view} />
</BoardLayout>

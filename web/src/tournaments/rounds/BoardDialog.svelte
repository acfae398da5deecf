<!-- @component All that an organiser can do about one board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardResult, BoardView, TournamentView } from '../../api/tournament-types';
  import Button from '../../ui/Button.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import Options from '../Options.svelte';
  import Sheet from '../Sheet.svelte';
  import { describeBoardResult, describePair } from '../words';
  import ClockControls from './ClockControls.svelte';

  const RESULTS = ['red', 'draw', 'blue', 'red-by-forfeit', 'blue-by-forfeit', 'double-forfeit'] as const;

  interface Props {
    feed: Feed;
    view: TournamentView;
    round: number;
    board: BoardView;
    proposed?: BoardResult;
    onresult: () => void;
    onclose: () => void;
  }

  let { feed, view, round, board, proposed, onresult, onclose }: Props = $props();

  let result = $state(untrack(() => proposed ?? board.result));

  const path = $derived(`/rounds/${round}/boards/${board.board}`);
  const live = $derived(view.play === 'online' && board.result === null);

  function save(): Promise<unknown> {
    onresult();
    return feed.write('PUT', path, { result });
  }
</script>

<Sheet
  title={t('me.board', { round, board: board.board })}
  action={t(live ? 'board.decide' : board.result ? 'board.correct' : 'save')}
  disabled={result === null || result === board.result}
  onsubmit={save}
  {onclose}
>
  {#snippet children(conclude)}
    <p>
      <strong>{describePair(board)}</strong>
      {#if board.result}<br />{t('board.now', { result: describeBoardResult(board.result, board) })}{/if}
    </p>
    {#if live}<ClockControls {feed} {path} boards={[board]} names={board} />{/if}
    <Options
      label={t(live ? 'board.decision' : 'result')}
      bind:value={result}
      options={RESULTS.map((value) => ({ value, label: describeBoardResult(value, board) }))}
    />
    {#if board.result && view.play === 'board'}
      <Button onclick={() => conclude(() => feed.write('DELETE', path))}>{t('board.clear')}</Button>
    {/if}
  {/snippet}
</Sheet>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>

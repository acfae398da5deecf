<!-- @component Another position for the board: a new one, a pasted one, or one that was worked on before. -->
<script lang="ts">
  import { suggestSetup } from '../api/games';
  import Piece from '../board/Piece.svelte';
  import { VARIANTS } from '../board/ranks';
  import type { Side, Variant } from '../board/types';
  import { variantName } from '../board/words';
  import { timeAgo } from '../i18n/format';
  import { piecesOf } from '../setup/setup';
  import { showBoard } from '../study/showBoard';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import { analysisOf, type Analysis } from './analysis';
  import type { Desk } from './desk.svelte';
  import { keptAnalyses, MOST_KEPT } from './kept';
  import { decode, isAnalysis } from './link';
  import { t } from './messages';
  import PasteForm from './PasteForm.svelte';
  import { placed, SIDES, type Placed } from './position';

  let { open = $bindable(), desk }: { open: boolean; desk: Desk } = $props();

  const drawing = new Task();

  const earlier = $derived(
    keptAnalyses().flatMap((kept) => {
      const analysis = decode(kept.id);
      return isAnalysis(analysis) ? [{ ...kept, analysis }] : [];
    }),
  );

  function show(analysis: Analysis): void {
    open = false;
    desk.open(analysis);
    void showBoard();
  }

  function edit(pieces: Placed[]): void {
    show({ ...analysisOf({ pieces, turn: 'red' }, desk.analysis.rules), editing: true });
  }

  function armies(variant: Variant): void {
    const army = async (side: Side): Promise<Placed[]> =>
      piecesOf(await suggestSetup(variant), side).map(({ rank, square }) => placed(side, rank ?? '', square));
    if (drawing.busy) return;
    void drawing.run(async () => {
      const pieces = (await Promise.all(SIDES.map(army))).flat();
      if (open) edit(pieces);
    });
  }

  function summary({ editing, lines }: Analysis): string {
    return editing ? t('edit.title') : t('earlier.lines', { count: lines[0].length && lines.length });
  }
</script>

<Dialog bind:open title={t('open')}>
  <section class="stack">
    <h3 class="eyebrow">{t('new')}</h3>
    <div class="new" aria-busy={drawing.busy}>
      <Button size="small" onclick={() => edit([])}>{t('new.empty')}</Button>
      {#each VARIANTS as variant (variant)}
        <Button size="small" onclick={() => armies(variant)}>{variantName(variant)}</Button>
      {/each}
    </div>
    <Failure error={drawing.error} />
  </section>
  <PasteForm onread={show} />
  {#if earlier.length > 0}
    <section class="stack">
      <h3 class="eyebrow">{t('earlier')}</h3>
      <ul class="plain-list">
        {#each earlier as { at, analysis }, index (index)}
          {const [red, blue] = $derived(
            SIDES.map((side) => analysis.position.pieces.filter((piece) => piece.side === side).length),
          )}
          <li>
            <button onclick={() => show(analysis)}>
              <Piece side={analysis.position.turn} rank={null} size="2rem" />
              <span>
                <strong>{t('earlier.pieces', { red, blue })}</strong>
                <span class="muted small">{summary(analysis)} · {timeAgo(at)}</span>
              </span>
            </button>
          </li>
        {/each}
      </ul>
      <p class="muted small">{t('earlier.text', { count: MOST_KEPT })}</p>
    </section>
  {/if}
</Dialog>

<style>
  section {
    --gap: var(--space-2);
    flex: none;
  }

  .new {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  li button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    line-height: 1.25;
    text-align: start;
    cursor: pointer;
  }

  li button:hover {
    background: var(--sunken);
  }

  li button > span {
    display: grid;
  }
</style>

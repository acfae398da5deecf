<!-- @component The tutorial's end: a few words of advice, and a Barrage game at level 1. -->
<script lang="ts">
  import PuzzlePiece from '~icons/lucide/puzzle';
  import Swords from '~icons/lucide/swords';
  import { startGame } from '../api/games';
  import Piece from '../board/Piece.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import Army from './Army.svelte';
  import { t } from './messages';

  const TIPS = [
    { name: 'flag', rank: 'F' },
    { name: 'scouts', rank: '2' },
    { name: 'miner', rank: '3' },
  ] as const;

  const task = new Task();

  function start(): void {
    void task.run(() => startGame({ opponent: 'computer', level: 1, variant: 'barrage', side: 'red' }));
  }
</script>

<Page title={t('game.title')} lead={t('game.lead')} narrow>
  <div class="card stack">
    <h2 class="eyebrow">{t('game.army')}</h2>
    <Army variant="barrage" />
    <Failure error={task.error} />
    <Button kind="primary" size="large" icon={Swords} busy={task.busy} onclick={start}>
      {t('game.start')}
    </Button>
    <p class="muted small">{t('game.note')}</p>
  </div>
  <section class="stack">
    <h2>{t('game.tips')}</h2>
    <ul class="plain-list stack">
      {#each TIPS as { name, rank } (name)}
        <li>
          <Piece side="red" {rank} size="2.8rem" />
          <p>{t(`game.tip.${name}`)}</p>
        </li>
      {/each}
    </ul>
  </section>
  <section class="stack">
    <h2>{t('puzzles.title')}</h2>
    <p>{t('puzzles.lead')}</p>
    <div><Button icon={PuzzlePiece} href="/puzzles/next?theme=take-flag">{t('puzzles.start')}</Button></div>
  </section>
</Page>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
</style>

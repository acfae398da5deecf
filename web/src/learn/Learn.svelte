<!-- @component The tutorial's lessons, and how far this browser has come. -->
<script lang="ts">
  import ArrowRight from '~icons/lucide/arrow-right';
  import PuzzlePiece from '~icons/lucide/puzzle';
  import Swords from '~icons/lucide/swords';
  import { linkTo } from '../app/address';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './messages';
  import Emblem from './tutorial/Emblem.svelte';
  import { addressOf, FIRST_GAME, LESSONS } from './tutorial/lessons';
  import { isFinished } from './tutorial/progress';

  const done = $derived(LESSONS.filter(isFinished).length);
  const next = $derived(LESSONS.find((lesson) => !isFinished(lesson)));
</script>

<Page title={t('learn.title')} lead={t('learn.lead')}>
  <div class="start">
    <Button kind="primary" size="large" href={addressOf(next)}>
      {t(!next ? 'game.title' : done > 0 ? 'learn.continue' : 'learn.start')}<ArrowRight />
    </Button>
    <Button size="large" icon={PuzzlePiece} href="/puzzles">{t('puzzles.title')}</Button>
    <div class="progress">
      <p class="muted small">{t('learn.progress', { done, count: LESSONS.length })}</p>
      <div class="bar" aria-hidden="true">
        {#each LESSONS as lesson (lesson.name)}<span class={{ done: isFinished(lesson) }}></span>{/each}
      </div>
    </div>
  </div>

  <ol class="plain-list" aria-label={t('lessons')}>
    {#each LESSONS as lesson, index (lesson.name)}
      <li>
        <a class={['card', { next: lesson === next }]} href={linkTo(addressOf(lesson))}>
          <Emblem {lesson} size="var(--emblem)" />
          <div>
            <p class="eyebrow">{t('lesson.short', { number: index + 1 })}</p>
            <h2>{t(`${lesson.name}.title`)}</h2>
            <p class="muted small">{t(`${lesson.name}.summary`)}</p>
          </div>
        </a>
      </li>
    {/each}
    <li>
      <a class={['card', 'finale', { next: !next }]} href={linkTo(FIRST_GAME)}>
        <span class="swords"><Swords width="55%" height="55%" /></span>
        <div>
          <p class="eyebrow">{t('game.eyebrow')}</p>
          <h2>{t('game.title')}</h2>
          <p class="muted small">{t('game.summary')}</p>
        </div>
      </a>
    </li>
  </ol>

  <p class="muted">{t('learn.read')} <a href={linkTo('/rules')}>{t('learn.read.link')}</a></p>
</Page>

<style>
  .start {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3) var(--space-5);
  }

  .progress {
    flex: 0 1 20rem;
  }

  .bar {
    display: flex;
    gap: 3px;
    margin-top: var(--space-1);
  }

  .bar span {
    flex: 1;
    height: 0.55rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
  }

  .bar .done {
    border-color: var(--good);
    background: var(--good);
  }

  ol {
    --emblem: 3.6rem;
    display: grid;
    gap: var(--space-3);
  }

  .card {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    height: 100%;
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
    transition: translate 0.15s var(--ease);
  }

  .card:hover {
    border-color: var(--line-strong);
    translate: 0 -2px;
  }

  .card.next {
    border-color: var(--accent);
    box-shadow:
      0 0 0 2px var(--accent),
      var(--shadow);
  }

  h2 {
    margin-bottom: 0.15rem;
    font-size: 1.2rem;
  }

  .finale {
    --muted: #cfd4c3;
    background: linear-gradient(150deg, #27493a, var(--night));
    color: var(--ivory);
  }

  .finale .eyebrow {
    color: var(--gold);
  }

  .swords {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--emblem);
    height: var(--emblem);
    border: 2px solid;
    border-radius: 50%;
    color: var(--gold);
  }

  @media (min-width: 600px) {
    ol {
      grid-template-columns: 1fr 1fr;
    }
  }

  @media (min-width: 960px) {
    ol {
      --emblem: 4.6rem;
      grid-template-columns: repeat(4, 1fr);
      gap: var(--space-4);
    }

    .card {
      flex-direction: column;
      align-items: start;
      padding: 1.25rem;
    }
  }

  @media (max-width: 599px) {
    .start > :global(*) {
      flex: 1 1 100%;
    }
  }
</style>

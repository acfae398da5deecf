<!-- @component Every lesson, as a short list beside the board. -->
<script lang="ts">
  import PuzzlePiece from '~icons/lucide/puzzle';
  import Swords from '~icons/lucide/swords';
  import { linkTo } from '../../app/address';
  import { t } from '../messages';
  import Emblem from './Emblem.svelte';
  import { addressOf, FIRST_GAME, LESSONS, type Lesson } from './lessons';

  let { current }: { current: Lesson } = $props();
</script>

<nav class="card" aria-label={t('lessons')}>
  <ol class="plain-list">
    {#each LESSONS as lesson (lesson.name)}
      <li>
        <a href={linkTo(addressOf(lesson))} aria-current={lesson === current ? 'page' : undefined}>
          <Emblem {lesson} size="2.1rem" />{t(`${lesson.name}.title`)}
        </a>
      </li>
    {/each}
    <li><a href={linkTo(FIRST_GAME)}><span class="icon"><Swords /></span>{t('game.title')}</a></li>
    <li><a href={linkTo('/puzzles')}><span class="icon"><PuzzlePiece /></span>{t('puzzles.title')}</a></li>
  </ol>
</nav>

<style>
  nav {
    padding: var(--space-2);
  }

  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0.45rem var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  a[aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 750;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1rem;
    height: 2.1rem;
    border-radius: 50%;
    background: var(--night);
    color: var(--gold);
  }
</style>

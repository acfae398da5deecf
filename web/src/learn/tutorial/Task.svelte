<!-- @component Which exercise this is, and what it asks. -->
<script lang="ts">
  import { t } from '../messages';
  import Emblem from './Emblem.svelte';
  import { LESSONS, type Lesson } from './lessons';

  let { lesson, index, text }: { lesson: Lesson; index: number; text: string } = $props();
  const count = $derived(lesson.exercises.length);
</script>

<div class="task" data-testid="task">
  <div class="top">
    <Emblem {lesson} size="var(--emblem)" />
    <div class="title">
      <p class="eyebrow">
        {t('lesson.number', { number: LESSONS.indexOf(lesson) + 1, count: LESSONS.length })}
      </p>
      <h2>{t(`${lesson.name}.title`)}</h2>
    </div>
    <div class="steps" role="img" aria-label={t('exercise.number', { number: index + 1, count })}>
      {#each lesson.exercises.keys() as step (step)}
        <span class={{ past: step < index, now: step === index }}></span>
      {/each}
    </div>
  </div>
  <p class="text">{text}</p>
</div>

<style>
  .task {
    --emblem: 2.1rem;
    display: grid;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }

  .top {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .title {
    flex: 1;
  }

  .eyebrow {
    font-size: 0.66rem;
  }

  h2 {
    font-size: 1.1rem;
  }

  .text {
    min-height: 3lh;
    font-size: var(--text-s);
    line-height: 1.28;
  }

  .steps {
    display: flex;
    gap: 0.3rem;
  }

  span {
    width: 0.6rem;
    height: 0.6rem;
    border: 1.5px solid var(--line-strong);
    border-radius: 1rem;
    transition: width 0.25s var(--ease);
  }

  .past,
  .now {
    border-color: var(--accent);
    background: var(--accent);
  }

  .now {
    width: 1.3rem;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .task {
      --emblem: 3.2rem;
      gap: var(--space-3);
      padding: var(--space-4);
      border: 1px solid var(--line);
      border-radius: var(--radius-l);
      background: var(--surface);
      box-shadow: var(--shadow);
    }

    .eyebrow {
      font-size: 0.75rem;
    }

    h2 {
      font-size: 1.4rem;
    }

    .text {
      font-size: var(--text-l);
      line-height: 1.4;
    }
  }

  @media (min-width: 700px) and (min-height: 600px) and (orientation: landscape) {
    .text {
      min-height: 5lh;
    }
  }
</style>

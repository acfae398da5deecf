<!--
@component A screen around a board, which is as large as fits without scrolling.
Upright: lead, board, children, aside. Sideways: the board, then the rest in a column beside it.
On a wide screen the aside moves to the left of the board.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The tab's title and the screen's heading for screen readers. */
    title: string;
    board: Snippet;
    lead?: Snippet;
    aside?: Snippet;
    children?: Snippet;
  }

  let { title, board, lead, aside, children }: Props = $props();
</script>

<svelte:head><title>{title} · Vaandel</title></svelte:head>

<div class={['layout', { three: aside }]}>
  <h1 class="visually-hidden">{title}</h1>
  {#if lead}<div class="lead stack">{@render lead()}</div>{/if}
  <div class="board">{@render board()}</div>
  <div class="panel stack">{@render children?.()}</div>
  {#if aside}<div class="aside stack">{@render aside()}</div>{/if}
</div>

<style>
  .layout {
    --spacing: clamp(0.3rem, 4dvh - 1.3rem, 0.6rem);
    display: flex;
    flex-direction: column;
    gap: var(--spacing);
    max-width: max(22.5rem, 100dvh - 15rem);
    margin: 0 auto;
    padding: var(--spacing) 0 var(--space-4);
  }

  .lead,
  .panel,
  .aside {
    gap: var(--spacing);
    padding-inline: var(--space-2);
  }

  .board {
    position: relative;
  }

  @media (orientation: landscape) {
    .layout {
      --margin: clamp(0.25rem, 4dvh - 0.7rem, 1.25rem);
      --gutter: clamp(0.5rem, 1.5vw, 1.5rem);
      --beside: max(17.5rem, 30vw);
      --size: min(100dvh - var(--header) - 2 * var(--margin), 100vw - var(--beside));
      display: grid;
      grid-template: 'board lead' auto 'board panel' 1fr 'board aside' auto / var(--size) minmax(0, 23rem);
      justify-content: center;
      gap: 0 var(--gutter);
      max-width: none;
      padding: var(--margin) var(--gutter);
    }

    .lead,
    .panel,
    .aside {
      padding: 0;
    }

    .lead {
      grid-area: lead;
      margin-bottom: var(--spacing);
    }

    .board {
      position: sticky;
      top: var(--margin);
      grid-area: board;
      align-self: start;
    }

    .panel {
      grid-area: panel;
    }

    .aside {
      grid-area: aside;
      margin-top: var(--spacing);
    }
  }

  @media (orientation: landscape) and (min-width: 1100px) {
    .layout {
      --spacing: var(--space-3);
    }

    .three {
      --beside: 36rem;
      grid-template:
        'aside board lead' auto 'aside board panel' 1fr / minmax(13rem, 16rem) var(--size)
        minmax(18rem, 22rem);
    }

    /* A tall aside must not push the foot of the panel off the screen. */
    .aside {
      contain: size;
      margin: 0;
    }
  }
</style>

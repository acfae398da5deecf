<!-- @component One column on a phone. With room, what comes before and after the main part stands beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { before, children, after }: { before?: Snippet; children: Snippet; after?: Snippet } = $props();
</script>

<div class="columns">
  {#if before}<div class="before stack screen-only">{@render before()}</div>{/if}
  <div class="main stack">{@render children()}</div>
  {#if after}<div class="after stack screen-only">{@render after()}</div>{/if}
</div>

<style>
  .before {
    margin-bottom: var(--space-3);
  }

  .main {
    margin-bottom: var(--space-3);
  }

  @media screen and (min-width: 860px) {
    .columns {
      display: grid;
      grid-template: 'main before' auto 'main after' 1fr / minmax(0, 1fr) 21rem;
      column-gap: var(--space-5);
    }

    .before {
      grid-area: before;
    }

    .main {
      grid-area: main;
    }

    .after {
      grid-area: after;
    }
  }
</style>

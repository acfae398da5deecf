<!-- @component A screen of text and cards, with its heading and the tab's title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    narrow?: boolean;
    actions?: Snippet;
    children?: Snippet;
  }

  let { title, lead, narrow = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Vaandel</title></svelte:head>

<div class={['page', 'stack', { narrow }]}>
  <div class="heading">
    <div class="stack">
      <h1>{title}</h1>
      {#if lead}<p class="muted">{lead}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .page {
    gap: var(--space-5);
    max-width: 66rem;
    margin: 0 auto;
    padding: clamp(1.25rem, 4vw, 2.5rem) var(--space-4) var(--space-6);
  }

  .narrow {
    max-width: 42rem;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: var(--space-3);
  }

  h1 {
    overflow-wrap: anywhere;
  }

  .heading .stack {
    gap: var(--space-2);
  }

  p {
    max-width: 48rem;
    font-size: clamp(1rem, 2.5vw, var(--text-l));
    text-wrap: pretty;
  }
</style>

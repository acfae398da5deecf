<!-- @component What is said beside an exercise or a puzzle. Its height does not jump. -->
<script lang="ts" module>
  import type { Component } from 'svelte';

  export interface Saying {
    tone: 'calm' | 'good' | 'warning';
    text: string;
    icon: Component;
  }
</script>

<script lang="ts">
  let { tone, text, icon: Icon }: Saying = $props();
</script>

<div class="remark {tone}" role="status" data-testid="coach">
  <Icon />
  <p>{text}</p>
</div>

<style>
  .remark {
    --tone: var(--muted);
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.9rem;
    padding: var(--space-1) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--sunken);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .remark > :global(svg) {
    color: var(--tone);
    font-size: 1.15rem;
  }

  .good {
    --tone: var(--good);
  }

  .warning {
    --tone: var(--warning);
  }

  .good,
  .warning {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 13%, var(--surface));
    font-weight: 600;
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .remark {
      min-height: 6.2rem;
      padding-inline: var(--space-4);
      font-size: 1rem;
      line-height: 1.35;
    }
  }
</style>

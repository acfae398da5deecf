<!-- @component A message in the flow of the page, with optional buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Check from '~icons/lucide/circle-check';
  import Info from '~icons/lucide/info';
  import Stop from '~icons/lucide/octagon-alert';
  import Alert from '~icons/lucide/triangle-alert';
  import type { Tone } from './notify.svelte';

  let { tone = 'info', children, actions }: { tone?: Tone; children: Snippet; actions?: Snippet } = $props();
  const Icon = $derived({ info: Info, good: Check, warning: Alert, danger: Stop }[tone]);
</script>

<div class="notice {tone}" role={tone === 'danger' ? 'alert' : 'status'}>
  <span class="icon"><Icon /></span>
  <div class="stack">
    <div>{@render children()}</div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
</div>

<style>
  .notice {
    --tone: var(--accent);
    --gap: var(--space-2);
    display: flex;
    gap: 0.6rem;
    padding: 0.65rem var(--space-3);
    border: 1px solid color-mix(in srgb, var(--tone) 45%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 9%, var(--surface));
    font-size: 0.94rem;
    overflow-wrap: anywhere;
  }

  .good {
    --tone: var(--good);
  }

  .warning {
    --tone: var(--warning);
  }

  .danger {
    --tone: var(--danger);
  }

  .icon {
    display: flex;
    padding-top: 0.1em;
    color: var(--tone);
  }
</style>

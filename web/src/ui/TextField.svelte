<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';

  type Props = Omit<HTMLInputAttributes & HTMLTextareaAttributes, 'value'> & {
    label: string;
    value: string;
    /** More than one makes it a text area, in a fixed-width font. */
    rows?: number;
  };

  let { label, value = $bindable(), rows = 1, ...rest }: Props = $props();
</script>

<label>
  <span class="eyebrow">{label}</span>
  {#if rows > 1}
    <textarea bind:value {rows} spellcheck="false" {...rest}></textarea>
  {:else}
    <input bind:value {...rest} />
  {/if}
</label>

<style>
  label {
    display: grid;
    gap: 0.35rem;
    min-width: 0;
  }

  input,
  textarea {
    width: 100%;
    min-height: 2.75rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    text-overflow: ellipsis;
  }

  textarea {
    font-family: ui-monospace, monospace;
    resize: vertical;
  }

  ::placeholder {
    color: var(--muted);
  }
</style>

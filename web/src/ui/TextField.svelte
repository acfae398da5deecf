<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';

  type Props = Omit<HTMLInputAttributes & HTMLTextareaAttributes, 'value'> & {
    label: string;
    value: string;
    /** More than one makes it a text area, in a fixed-width font. */
    rows?: number;
    help?: string;
  };

  let { label, value = $bindable(), rows = 1, help, ...rest }: Props = $props();
  const id = $props.id();
  const described = $derived({ 'aria-describedby': help && id });
</script>

<div>
  <label>
    <span class="eyebrow">{label}</span>
    {#if rows > 1}
      <textarea bind:value {rows} spellcheck="false" {...described} {...rest}></textarea>
    {:else}
      <input bind:value {...described} {...rest} />
    {/if}
  </label>
  {#if help}<p {id} class="muted small">{help}</p>{/if}
</div>

<style>
  div,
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

<script lang="ts">
  let { label, help, checked = $bindable() }: { label: string; help?: string; checked: boolean } = $props();
</script>

<label>
  <span>
    <strong>{label}</strong>
    {#if help}<span class="muted small">{help}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    min-height: 2.5rem;
    cursor: pointer;
  }

  label > span {
    display: grid;
  }

  strong {
    font-weight: 650;
  }

  input {
    flex: none;
    width: 2.9rem;
    height: 1.7rem;
    margin: 0;
    padding: 3px;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--sunken);
    appearance: none;
    cursor: inherit;
  }

  input::before {
    content: '';
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--line-strong);
    forced-color-adjust: none;
    transition: translate 0.15s var(--ease);
  }

  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }

  input:checked::before {
    background: var(--on-accent);
    translate: 1.2rem;
  }
</style>

<!-- @component One of a few options, as a row of segments over real radio buttons. -->
<script lang="ts" generics="T">
  import type { Component } from 'svelte';

  interface Props {
    label: string;
    options: { value: T; label: string; icon?: Component }[];
    value: T;
    help?: string;
    hideLabel?: boolean;
    /** Larger segments, with the icon above the label. */
    tiles?: boolean;
  }

  let { label, options, value = $bindable(), help, hideLabel = false, tiles = false }: Props = $props();
  const id = $props.id();
</script>

<fieldset aria-describedby={help ? `${id}-help` : undefined}>
  <legend class={hideLabel ? 'visually-hidden' : 'eyebrow'}>{label}</legend>
  <div class={['options', { tiles, many: options.length > 5 }]}>
    {#each options as option (option.value)}
      <label>
        <input
          class="fills-label"
          type="radio"
          name={id}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        {#if option.icon}<option.icon />{/if}
        {option.label}
      </label>
    {/each}
  </div>
  {#if help}<p id="{id}-help" class="muted small">{help}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 0.35rem;
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 3px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-height: 2.3rem;
    padding: 0 0.35rem;
    border-radius: var(--radius);
    font-size: 0.94rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .tiles label {
    flex-basis: 0;
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.55rem 0.2rem 0.45rem;
    font-size: clamp(0.78rem, 3.5vw, 0.94rem);
  }

  .tiles :global(svg) {
    font-size: 1.15rem;
  }

  /* Two even rows, rather than one option alone on the second. */
  @media (max-width: 440px) {
    .many label {
      flex-basis: 30%;
    }
  }

  label:hover {
    background: var(--raised);
  }

  label:has(:checked) {
    background: var(--accent);
    box-shadow: 0 1px 3px #0004;
    color: var(--on-accent);
  }

  p {
    margin-top: 0.35rem;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 3px solid;
    }
  }
</style>

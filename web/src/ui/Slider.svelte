<!-- @component A whole number in a range that is too long for a Choice. -->
<script lang="ts">
  interface Props {
    label: string;
    help: string;
    min: number;
    max: number;
    value: number;
  }

  let { label, help, min, max, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <div class="track">
    <input {id} type="range" {min} {max} aria-describedby="{id}-help" bind:value />
    <strong aria-hidden="true">{value}</strong>
  </div>
  <p id="{id}-help" class="muted small">{help}</p>
</div>

<style>
  .track {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.5ch;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    height: 2.3rem;
    margin: 0;
    accent-color: var(--accent);
  }

  strong {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>

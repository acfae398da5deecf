<!-- @component A small number, typed or stepped with two buttons that suit a thumb. -->
<script lang="ts">
  import Minus from '~icons/lucide/minus';
  import Plus from '~icons/lucide/plus';
  import Button from './Button.svelte';
  import { t } from './messages';

  interface Props {
    label: string;
    help?: string;
    min: number;
    max: number;
    value: number;
  }

  let { label, help, min, max, value = $bindable() }: Props = $props();
  const id = $props.id();

  function step(by: number): void {
    value = Math.min(max, Math.max(min, Math.round(value + by)));
  }
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <div class="row">
    <Button icon={Minus} label={t('fewer')} tabindex={-1} onclick={() => step(-1)} />
    <input {id} type="number" required {min} {max} aria-describedby={help && `${id}-help`} bind:value />
    <Button icon={Plus} label={t('more')} tabindex={-1} onclick={() => step(1)} />
  </div>
  {#if help}<p id="{id}-help" class="muted small">{help}</p>{/if}
</div>

<style>
  div:not(.row) {
    display: grid;
    gap: 0.35rem;
  }

  input {
    width: 4.5rem;
    min-height: 2.75rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>

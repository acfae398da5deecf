<!-- @component One square of the heat map: the likelier the flag, the hotter, with the chance in figures. -->
<script lang="ts">
  import { percent } from '../../i18n/format';

  const LEAST_LABELLED = 0.015;

  let { chance, all }: { chance: number; all: Record<string, number> } = $props();

  const heat = $derived(Math.sqrt(chance / Math.max(...Object.values(all))));
</script>

{#if chance >= LEAST_LABELLED}<div style:--heat={heat} data-chance={percent(chance)}></div>{/if}

<style>
  div {
    position: absolute;
    inset: 1%;
    border-radius: 18%;
    background: rgb(255 196 40 / calc(var(--heat) * 0.5));
    box-shadow:
      inset 0 0 0 calc(var(--heat) * 0.7cqw) #ffd451,
      0 0 calc(var(--heat) * 2.5cqw) rgb(255 170 20 / var(--heat));
  }

  div::after {
    content: attr(data-chance);
    position: absolute;
    bottom: -2%;
    left: 50%;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--night);
    color: var(--ivory);
    font-size: max(9px, 2cqw);
    font-weight: 750;
    line-height: 1.3;
    white-space: nowrap;
    translate: -50%;
  }
</style>

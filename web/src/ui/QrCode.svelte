<!-- @component A QR code, as wide as `--qr-size`. -->
<script lang="ts">
  import { generate } from 'lean-qr';
  import { toSvgPath } from 'lean-qr/extras/svg';

  let { text, label }: { text: string; label: string } = $props();

  const code = $derived(generate(text));
</script>

<svg role="img" aria-label={label} viewBox="-3 -3 {code.size + 6} {code.size + 6}">
  <path d={toSvgPath(code)} shape-rendering="crispEdges" />
</svg>

<style>
  svg {
    width: var(--qr-size, 8.5rem);
    border-radius: var(--radius);
    background: #fff;
    fill: #111;
    forced-color-adjust: none;
  }
</style>

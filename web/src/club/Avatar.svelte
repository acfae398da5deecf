<!-- @component A member's initial on a shield, whose colour follows from the name. It is as large as `--avatar`. -->
<script lang="ts">
  import Bot from '~icons/lucide/bot';

  let { name, bot = false }: { name: string; bot?: boolean } = $props();

  const letters = $derived([...name]);
  const hue = $derived(letters.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 360, 0));
</script>

<span aria-hidden="true" style:--hue={hue} data-initial={bot ? '' : letters[0]?.toUpperCase()}>
  {#if bot}<Bot />{/if}
</span>

<style>
  span {
    --size: var(--avatar, 2.2rem);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: calc(0.9 * var(--size));
    height: var(--size);
    padding-bottom: 0.12em;
    border-radius: 14% 14% 50% 50% / 12% 12% 55% 55%;
    background: linear-gradient(135deg, hsl(var(--hue) 38% 38%), hsl(var(--hue) 42% 26%));
    box-shadow: inset 0 0 0 0.07em #e6bd6299;
    color: var(--ivory);
    font: 800 calc(0.46 * var(--size)) / 1 var(--font-display);
  }

  span::before {
    content: attr(data-initial);
  }
</style>

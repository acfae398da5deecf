<!-- @component Shows a recovery code, once, and asks that it be kept. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Check from '~icons/lucide/check';
  import Copy from '~icons/lucide/copy';
  import Download from '~icons/lucide/download';
  import { absoluteLink } from '../app/address';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from './messages';
  import { noteCodeKept } from './session.svelte';

  let { name, code, ondone }: { name: string; code: string; ondone: () => void } = $props();

  let shown: HTMLElement;
  let copied = $state(false);
  let kept = $state(false);

  const file = $derived(`${t('code.file', { name, site: absoluteLink('/recover') })}\r\n\r\n${code}\r\n`);

  async function copy(): Promise<void> {
    getSelection()?.selectAllChildren(shown);
    copied = await copyText(code);
  }

  function finish(): void {
    noteCodeKept(true);
    ondone();
  }

  onMount(() => {
    noteCodeKept(false);
    shown.focus();
  });
</script>

<svelte:window onbeforeunload={(event) => kept || event.preventDefault()} />

<div class="stack" {@attach ignoreSecondTap}>
  <p>{t('code.text')}</p>
  <div class="code" role="group" aria-label={t('code')} tabindex="-1" translate="no" bind:this={shown}>
    {code}
  </div>
  <div class="row">
    <Button icon={copied ? Check : Copy} onclick={copy}>{t(copied ? 'code.copied' : 'code.copy')}</Button>
    <Button
      icon={Download}
      href="data:text/plain;charset=utf-8,{encodeURIComponent(file)}"
      download="vaandel-recovery-{name}.txt"
    >
      {t('code.save')}
    </Button>
  </div>
  <Toggle label={t('code.kept')} bind:checked={kept} />
  <Button kind="primary" size="large" disabled={!kept} onclick={finish}>{t('continue')}</Button>
</div>

<style>
  .stack {
    --gap: var(--space-4);
  }

  .code {
    padding: var(--space-4) var(--space-2);
    border: 2px dashed var(--brass);
    border-radius: var(--radius);
    outline: none;
    background: var(--sunken);
    font:
      700 clamp(1rem, 4.6vw, 1.45rem) ui-monospace,
      monospace;
    text-align: center;
    overflow-wrap: anywhere;
    user-select: all;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }
</style>

<!-- @component A link for another device, with its QR code; or why no such link can work. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Check from '~icons/lucide/check';
  import Copy from '~icons/lucide/copy';
  import { serverInfo } from '../api/games';
  import { isStatic } from '../api/site';
  import { absoluteLink } from '../app/address';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import Failure from '../ui/Failure.svelte';
  import Notice from '../ui/Notice.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import { Task } from '../ui/task.svelte';
  import TextField from '../ui/TextField.svelte';
  import { publicOrigin } from './links';
  import { t } from './messages';

  /** A longer link makes a code too fine for a camera at this size. */
  const LONGEST_SCANNED = 300;

  /** `stored` is for a link to a game, which the static site keeps in one browser. */
  let { path, text, stored = false }: { path: string; text: string; stored?: boolean } = $props();

  const asking = new Task();
  /** Null when no other device can reach the server. */
  let origin: string | null | undefined = $state();
  let hereOnly = $state(false);
  let copied = $state(false);
  let box: HTMLElement | undefined = $state();

  const link = $derived(isStatic ? absoluteLink(path) : (origin ?? location.origin) + path);

  function ask(): void {
    if (isStatic) [origin, hereOnly] = stored ? [null, true] : [location.origin, false];
    else void asking.run(async () => (origin = publicOrigin(await serverInfo(), location)));
  }

  async function copy(): Promise<void> {
    box?.querySelector('input')?.select();
    copied = await copyText(link);
  }

  onMount(ask);
</script>

<Failure error={asking.error} onretry={ask} />
{#if origin === null && !hereOnly}
  <Notice tone="warning">{t('share.loopback')} <code>vaandel --lan</code></Notice>
  <Button size="small" onclick={() => (hereOnly = true)}>{t('share.here')}</Button>
{:else if origin !== undefined}
  <div class="code">
    {#if origin && link.length <= LONGEST_SCANNED}<QrCode text={link} label={t('share.qr')} />{/if}
    <p class="muted small">{origin ? text : t(isStatic ? 'share.browser' : 'share.here.text')}</p>
  </div>
  <div class="link" bind:this={box}>
    <TextField label={t('share.link')} value={link} readonly />
    <Button kind="primary" icon={copied ? Check : Copy} onclick={copy}>
      {t(copied ? 'share.copied' : 'share.copy')}
    </Button>
  </div>
{/if}

<style>
  .code {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }

  .code p {
    flex: 1 1 8rem;
  }

  .link {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }

  code {
    font-weight: 700;
    white-space: nowrap;
  }
</style>

<!-- @component The few things that can be said to an opponent. There is no free text, since children play here. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Bubble from '~icons/lucide/message-circle';
  import Muted from '~icons/lucide/message-circle-off';
  import type { Phrase } from '../api/types';
  import { describeError } from '../api/words';
  import { isNetworked } from '../home/choices';
  import { changeSettings, settings } from '../storage/settings';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/notify.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';

  const PHRASES: Phrase[] = [
    'hello',
    'good-luck',
    'have-fun',
    'good-move',
    'oops',
    'well-played',
    'thanks',
    'goodbye',
  ];

  let {
    connection,
    ...look
  }: { connection: Connection } & Pick<ComponentProps<typeof Button>, 'size' | 'kind'> = $props();

  let open = $state(false);

  const { side, terms } = $derived(connection.view);

  function say(phrase: Phrase): void {
    open = false;
    connection.act('phrases', { phrase }).catch((error) => toast(describeError(error), 'danger'));
  }
</script>

{#if side && isNetworked(terms.opponent)}
  <Button
    {...look}
    icon={settings().phrases ? Bubble : Muted}
    title={t('say.title')}
    onclick={() => (open = true)}
  >
    <span>{t('say')}</span>
  </Button>
  <Dialog bind:open title={t('say.title')}>
    <div>
      {#each PHRASES as phrase (phrase)}<Button onclick={() => say(phrase)}>
          {t(`phrase.${phrase}`)}
        </Button>{/each}
    </div>
    <Toggle
      label={t('say.mute')}
      help={t('say.mute.help')}
      bind:checked={() => !settings().phrases, (muted) => changeSettings({ phrases: !muted })}
    />
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>

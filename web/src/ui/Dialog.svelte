<!-- @component A modal dialog; a sheet from the bottom on a phone. Its content exists only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import X from '~icons/lucide/x';
  import Button from './Button.svelte';
  import { ignoreSecondTap } from './doubleTap';
  import { t } from './messages';

  interface Props {
    open: boolean;
    title: string;
    wide?: boolean;
    children: Snippet;
    /** Buttons that stay in sight below the content. */
    actions?: Snippet;
  }

  let { open = $bindable(), title, wide = false, children, actions }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    if (open) dialog.showModal();
    else dialog.close();
  });
</script>

<dialog
  bind:this={dialog}
  class={{ wide }}
  aria-labelledby={open ? id : undefined}
  onclose={(event) => (open = event.currentTarget.open)}
  onpointerdown={(event) => event.target === dialog && (open = false)}
  {@attach open && ignoreSecondTap}
>
  {#if open}
    <div class="top">
      <h2 {id}>{title}</h2>
      <Button kind="quiet" icon={X} label={t('close')} onclick={() => (open = false)} />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (long text must scroll by keyboard) -->
    <div class="content stack" tabindex={wide ? 0 : undefined}>{@render children()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  {/if}
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: 100%;
    max-height: 94dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 20px;
    background: var(--surface);
    box-shadow: var(--shadow-l);
    color: inherit;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 0.22s var(--ease);
  }

  .wide {
    width: 52rem;
  }

  dialog::backdrop {
    background: #0a100cb0;
  }

  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3) var(--space-3) var(--space-1) var(--space-5);
  }

  .content {
    gap: var(--space-4);
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow-y: auto;
    outline-offset: -3px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }

  @media (max-width: 520px) {
    dialog {
      margin-bottom: 0;
      border-radius: 20px 20px 0 0;
    }

    .top,
    .content,
    .actions {
      padding-inline: var(--space-4);
    }
  }

  @keyframes rise {
    from {
      translate: 0 1.5rem;
    }
  }
</style>

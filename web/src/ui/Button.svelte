<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import type { HTMLAnchorAttributes, HTMLButtonAttributes } from 'svelte/elements';
  import { linkTo } from '../app/address';
  import Spinner from './Spinner.svelte';

  type Props = HTMLButtonAttributes &
    Pick<HTMLAnchorAttributes, 'href' | 'download'> & {
      kind?: 'primary' | 'plain' | 'quiet' | 'danger';
      size?: 'small' | 'normal' | 'large';
      icon?: Component;
      /** The name of a button that shows only its icon. */
      label?: string;
      /** Shows a spinner and ignores clicks, but keeps the focus. */
      busy?: boolean;
      children?: Snippet;
    };

  let {
    kind = 'plain',
    size = 'normal',
    icon: Icon,
    label,
    busy = false,
    children,
    onclick,
    ...rest
  }: Props = $props();
</script>

<svelte:element
  this={rest.href ? 'a' : 'button'}
  type={rest.href ? undefined : 'button'}
  class={['button', kind, size, { square: !children }]}
  aria-label={label}
  aria-busy={busy || undefined}
  title={label}
  {...rest}
  href={rest.href && (rest.download ? rest.href : linkTo(rest.href))}
  onclick={busy ? (event: Event) => event.preventDefault() : onclick}
>
  {#if busy}<Spinner />{:else if Icon}<Icon />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --height: 2.75rem;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--height);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 1px 1px #0000001a;
    color: var(--text);
    font-weight: 650;
    line-height: 1.15;
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
    transition: translate 0.08s;
  }

  .button:hover:not(:disabled) {
    border-color: var(--line-strong);
  }

  .button:active:not(:disabled) {
    translate: 0 1px;
  }

  .button:disabled,
  .button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  .primary {
    border-color: transparent;
    background: var(--accent);
    box-shadow:
      inset 0 1px #ffffff38,
      inset 0 -3px #00000030,
      0 2px 6px #00000029;
    color: var(--on-accent);
  }

  .primary:hover:not(:disabled) {
    filter: brightness(1.1);
  }

  .quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
  }

  .danger {
    color: var(--danger);
  }

  .button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .small {
    --height: 2.25rem;
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  .large {
    --height: clamp(2.75rem, 7dvh, 3.25rem);
    padding-inline: clamp(0.5rem, 2.6dvh, 1.5rem);
    font-size: var(--text-l);
  }

  .square {
    min-width: var(--height);
    padding: 0;
  }
</style>

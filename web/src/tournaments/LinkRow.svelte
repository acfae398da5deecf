<!-- @component A tournament or a season in a list. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Chevron from '~icons/lucide/chevron-right';
  import { linkTo } from '../app/address';
  import Tag from '../ui/Tag.svelte';

  interface Props {
    href: string;
    icon: Component;
    title: string;
    details: string[];
    tag?: string;
  }

  let { href, icon: Icon, title, details, tag }: Props = $props();
</script>

<li>
  <a href={linkTo(href)}>
    <span class="emblem"><Icon /></span>
    <span class="text">
      <span>
        <strong>{title}</strong>
        {#if tag}<Tag>{tag}</Tag>{/if}
      </span>
      {#each details as detail (detail)}<span class="muted small">{detail}</span>{/each}
    </span>
    <Chevron />
  </a>
</li>

<style>
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    line-height: 1.3;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  .emblem {
    display: flex;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--night);
    color: var(--gold);
  }

  .text {
    display: grid;
    overflow-wrap: anywhere;
  }
</style>

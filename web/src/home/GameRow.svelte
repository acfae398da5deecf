<script lang="ts">
  import type { Side } from '../api/types';
  import { linkTo } from '../app/address';
  import Piece from '../board/Piece.svelte';

  interface Props {
    href: string;
    side: Side;
    title: string;
    detail: string;
    badge: string;
    urgent?: boolean;
  }

  let { href, side, title, detail, badge, urgent = false }: Props = $props();
</script>

<li>
  <a href={linkTo(href)}>
    <Piece {side} rank={null} size="2.3rem" />
    <span class="text"><strong>{title}</strong> <span class="muted">{detail}</span></span>
    <span class={['badge', { urgent }]}>{badge}</span>
  </a>
</li>

<style>
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-inline: calc(-1 * var(--space-2));
    padding: 0.4rem var(--space-2);
    border-radius: var(--radius);
    color: var(--text);
    line-height: 1.25;
    text-decoration: none;
  }

  a:hover {
    background: var(--sunken);
  }

  .text {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .muted,
  .badge {
    font-size: 0.8rem;
  }

  .badge {
    padding: 0.3rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font-weight: 650;
    white-space: nowrap;
  }

  .urgent {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>

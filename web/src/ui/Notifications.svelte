<script lang="ts">
  import Notice from './Notice.svelte';
  import { notifications } from './notify.svelte';
</script>

<div class="toast" aria-live="polite">
  {#if notifications.toast}
    {#key notifications.toast}
      <div><Notice tone={notifications.toast.tone}>{notifications.toast.text}</Notice></div>
    {/key}
  {/if}
</div>
<div class="visually-hidden spoken" role="log" aria-live="polite">
  {#each notifications.spoken as line (line)}<p>{line.text}</p>{/each}
</div>

<style>
  .toast {
    position: fixed;
    inset: auto var(--space-3) var(--space-4);
    z-index: 20;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .toast div {
    max-width: 30rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow-l);
    animation: rise 0.25s var(--ease);
  }

  .spoken {
    top: 0;
  }

  @keyframes rise {
    from {
      translate: 0 2rem;
    }
  }
</style>

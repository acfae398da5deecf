<!-- @component The number that ties a weak spot in the list to its squares: solid when it is grave. -->
<script lang="ts">
  import type { Severity } from '../../api/coach-types';

  let { number, severity }: { number: number; severity: Severity } = $props();
</script>

<span class={severity} data-spot={number}></span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 1.5px solid var(--ivory);
    border-radius: 50%;
    background: #16110a;
    box-shadow: 0 0 0 1px #16110a;
    color: var(--ivory);
    font-weight: 800;
    line-height: 1;
  }

  .minor {
    background: var(--ivory);
    color: #16110a;
  }

  span::after {
    content: attr(data-spot);
  }
</style>

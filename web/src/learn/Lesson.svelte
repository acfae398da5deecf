<!-- @component The lesson that the address names. -->
<script lang="ts">
  import NotFound from '../app/NotFound.svelte';
  import Exercises from './tutorial/Exercises.svelte';
  import { LESSONS } from './tutorial/lessons';

  let { name }: { name: string } = $props();
  const lesson = $derived(LESSONS.find((lesson) => lesson.name === name));
</script>

{#if lesson}<Exercises {lesson} />{:else}<NotFound />{/if}

<script lang="ts">
  import Page from '../ui/Page.svelte';
</script>

<Page title="Vaandel" />

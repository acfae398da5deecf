<script lang="ts">
  import { changeSettings, settings } from '../storage/settings';
  import TextField from '../ui/TextField.svelte';
  import { t } from './messages';
</script>

<TextField
  label={t('name')}
  placeholder={t('name.optional')}
  autocomplete="nickname"
  bind:value={() => settings().name, (name) => changeSettings({ name })}
/>

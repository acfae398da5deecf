<script lang="ts">
  import { changeSettings, settings } from '../storage/settings';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { linkTo } from './address';
  import { t } from './messages';

  let { open = $bindable() }: { open: boolean } = $props();
</script>

<Dialog bind:open title={t('settings.title')}>
  <Choice
    label={t('settings.language')}
    bind:value={() => settings().language, (language) => changeSettings({ language })}
    options={[
      { value: 'auto', label: t('settings.auto') },
      { value: 'nl', label: 'Nederlands' },
      { value: 'en', label: 'English' },
      { value: 'de', label: 'Deutsch' },
      { value: 'fr', label: 'Français' },
    ]}
  />
  <Choice
    label={t('settings.theme')}
    bind:value={() => settings().theme, (theme) => changeSettings({ theme })}
    options={[
      { value: 'auto', label: t('settings.auto') },
      { value: 'light', label: t('settings.light') },
      { value: 'dark', label: t('settings.dark') },
    ]}
  />
  <Choice
    label={t('settings.numbers')}
    help={t('settings.numbers.help')}
    bind:value={() => settings().marshal, (marshal) => changeSettings({ marshal })}
    options={[
      { value: 10, label: t('settings.marshal', { number: 10 }) },
      { value: 1, label: t('settings.marshal', { number: 1 }) },
    ]}
  />
  <Toggle
    label={t('settings.sound')}
    bind:checked={() => settings().sound, (sound) => changeSettings({ sound })}
  />
  <a class="small" href={linkTo('/backup')} onclick={() => (open = false)}>{t('backup')}</a>
  <a class="small" href={linkTo('/about')} onclick={() => (open = false)}>{t('about.link')}</a>
</Dialog>

<!-- @component The way to the analysis board, for another screen. -->
<script lang="ts">
  import Microscope from '~icons/lucide/microscope';
  import Button from '../ui/Button.svelte';
  import { t } from './messages';
</script>

<section class="card stack">
  <h2>{t('title')}</h2>
  <p class="muted">{t('lead')}</p>
  <Button icon={Microscope} href="/analysis">{t('enter')}</Button>
</section>

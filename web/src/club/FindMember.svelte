<!-- @component Leads to a member's profile, from where they can be challenged even while they are away. -->
<script lang="ts">
  import Search from '~icons/lucide/search';
  import { request } from '../api/client';
  import type { Profile } from '../api/rating-types';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import TextField from '../ui/TextField.svelte';
  import { profileOf } from './addresses';
  import { t } from './messages';

  const finding = new Task();
  let name = $state('');

  function find(event: SubmitEvent): void {
    event.preventDefault();
    if (finding.busy || !/[^\s.]/.test(name)) return;
    const asking = request<Profile>('GET', profileOf(name.trim()));
    void finding.run(() => router.goAfter(asking.then((profile) => profileOf(profile.name))));
  }
</script>

<form class="card stack" role="search" onsubmit={find}>
  <div>
    <TextField
      label={t('find')}
      placeholder={t('search.name')}
      autocomplete="off"
      dir="auto"
      required
      bind:value={name}
    />
    <Button type="submit" icon={Search} label={t('find.go')} busy={finding.busy} />
  </div>
  <Failure error={finding.error} />
</form>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>

<script lang="ts">
  import Trash from '~icons/lucide/trash-2';
  import { newKey } from '../../api/keys';
  import type { TournamentView } from '../../api/tournament-types';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Feed } from '../feed.svelte';
  import { MAX_ANNOUNCEMENT_LENGTH } from '../limits';
  import { t } from '../messages';
  import Sheet from '../Sheet.svelte';

  let { feed, view, onclose }: { feed: Feed; view: TournamentView; onclose: () => void } = $props();

  let text = $state('');
  /** Trying again with the same words posts them once. */
  const key = $derived(text && newKey());
</script>

<Sheet
  title={t('announcement')}
  action={t('announce.post')}
  disabled={!text.trim()}
  onsubmit={() => feed.write('POST', '/announcements', { text, key })}
  {onclose}
>
  {#snippet children(conclude)}
    <TextField
      label={t('announce.text')}
      maxlength={MAX_ANNOUNCEMENT_LENGTH}
      autocomplete="off"
      help={t('announce.help')}
      bind:value={text}
    />
    {#if view.announcements.length > 0}
      <ul class="plain-list">
        {#each view.announcements as { id, text } (id)}
          <li>
            <bdi>{text}</bdi>
            <Button
              kind="quiet"
              icon={Trash}
              label={t('announce.remove', { text })}
              onclick={() =>
                conclude(() => feed.write('DELETE', `/announcements/${id}`, undefined, ['not-found']))}
            />
          </li>
        {/each}
      </ul>
    {/if}
  {/snippet}
</Sheet>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>

<!-- @component Where the member is signed in, with a way to end each. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Phone from '~icons/lucide/smartphone';
  import Screen from '~icons/lucide/monitor';
  import { request } from '../api/client';
  import type { Sessions } from '../api/member-types';
  import { timeAgo } from '../i18n/format';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Failure from '../ui/Failure.svelte';
  import { toast } from '../ui/notify.svelte';
  import Tag from '../ui/Tag.svelte';
  import { Task } from '../ui/task.svelte';
  import { describeDevice } from './device';
  import { t } from './messages';

  const asking = new Task();
  let sessions: Sessions['sessions'] = $state.raw([]);
  let heading: HTMLElement;

  async function fetchSessions(): Promise<void> {
    const all = (await request<Sessions>('GET', '/sessions')).sessions;
    sessions = all.toSorted((a, b) => Number(b.current) - Number(a.current));
  }

  export function load(): void {
    void asking.run(fetchSessions);
  }

  function end(which: string): void {
    if (asking.busy) return;
    void asking.run(async () => {
      await request('DELETE', `/sessions/${which}`).catch((error) => {
        if (error.code !== 'not-found') throw error;
      });
      await fetchSessions();
      toast(t('sessions.ended'), 'good');
      heading.focus();
    });
  }

  /** The next row moves up under the finger. */
  function steady(section: HTMLElement): () => void {
    void sessions;
    return ignoreSecondTap(section);
  }

  onMount(load);
</script>

<section class="card stack" {@attach steady}>
  <h2 tabindex="-1" bind:this={heading}>{t('sessions')}</h2>
  <Failure error={asking.error} onretry={load} />
  <ul class="plain-list stack">
    {#each sessions as session (session.id)}
      {const device = $derived(describeDevice(session.device ?? '') || t('sessions.unknown'))}
      <li>
        {#if /Mobile/.test(session.device ?? '')}<Phone />{:else}<Screen />{/if}
        <div>
          <strong>{device}</strong>
          {#if session.current}<Tag>{t('sessions.this')}</Tag>{/if}
          <p class="muted small">
            {t('sessions.times', { began: timeAgo(session.created_at), used: timeAgo(session.used_at) })}
          </p>
        </div>
        {#if !session.current}
          <Button
            size="small"
            aria-label={t('sessions.end.named', { device })}
            onclick={() => end(session.id)}
          >
            {t('sessions.end')}
          </Button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if sessions.length > 2}
    <div><Button onclick={() => end('others')}>{t('sessions.end.others')}</Button></div>
  {/if}
</section>

<style>
  h2 {
    outline: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    line-height: 1.3;
  }

  li div {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>

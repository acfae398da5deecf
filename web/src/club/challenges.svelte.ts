// The member's challenges, as the server last told them.
import { request } from '../api/client';
import type { Challenge, ChallengeAction, Challenges, MemberName } from '../api/member-types';
import type { NewGame } from '../api/types';
import { router } from '../app/router.svelte';

/** The server answers a waiting request after 25 seconds. */
const WAIT_MS = 35_000;
const SELDOM_MS = 15_000;
const RETRY_MS = 3000;

/** Such a tab only asks now and then: a browser has six connections for all its tabs, and a game holds a socket already. */
function isOccupied(): boolean {
  return document.hidden || router.url.pathname.startsWith('/game/');
}

export interface Entry extends Challenge {
  incoming: boolean;
  /** The member at the other end. */
  other: MemberName;
}

class Inbox {
  entries: Entry[] = $state.raw([]);
  /** Changes with the account and its documents too. */
  version: number | undefined = $state();

  /** Keeps up to date until the returned function is called. */
  follow(): () => void {
    const following = new AbortController();
    let round = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    const ask = (wait: boolean): void => {
      clearTimeout(timer);
      round.abort();
      const { signal } = (round = new AbortController());
      const path = wait && !isOccupied() ? `/challenges?wait=${this.version}` : '/challenges';
      request<Challenges>('GET', path, { signal, timeout: WAIT_MS }).then(
        (reply) => {
          if (signal.aborted) return;
          this.#accept(reply);
          timer = setTimeout(ask, isOccupied() ? SELDOM_MS : 200, true);
        },
        () => signal.aborted || (timer = setTimeout(ask, RETRY_MS, false)),
      );
    };

    document.addEventListener('visibilitychange', () => ask(false), following);
    ask(false);
    return () => {
      following.abort();
      round.abort();
      clearTimeout(timer);
      [this.entries, this.version] = [[], undefined];
    };
  }

  /** `key` makes it safe to send again. */
  async send(to: string, game: NewGame, key: string): Promise<void> {
    this.#put(await request<Challenge>('POST', '/challenges', { body: { to, game, key } }), false);
  }

  async answer({ id, incoming }: Entry, action: ChallengeAction): Promise<void> {
    this.#put(await request<Challenge>('POST', `/challenges/${id}`, { body: { action } }), incoming);
  }

  #accept({ version, incoming, outgoing }: Challenges): void {
    this.version = version;
    this.entries = [
      ...incoming.map((each) => entryOf(each, true)),
      ...outgoing.map((each) => entryOf(each, false)),
    ];
  }

  #put(challenge: Challenge, incoming: boolean): void {
    const known = this.entries.find(({ id }) => id === challenge.id);
    // A bot's answer can overtake the reply to the challenge.
    if (known && challenge.status === 'open') return;
    this.entries = [entryOf(challenge, incoming), ...this.entries.filter((entry) => entry !== known)];
  }
}

function entryOf(challenge: Challenge, incoming: boolean): Entry {
  return { ...challenge, incoming, other: incoming ? challenge.from : challenge.to };
}

export const inbox = new Inbox();

// The member's challenges, as the server last told them.
import { request } from '../api/client';
import type { Challenge, ChallengeAction, Challenges, MemberName } from '../api/member-types';
import type { NewGame } from '../api/types';

/** The server answers a waiting request after 25 seconds. */
const WAIT_MS = 35_000;
/** A tab out of sight does not wait: a browser has six connections for all its tabs. */
const HIDDEN_MS = 15_000;
/** Nor does a player, who holds a socket already and has little use for a challenge. */
const PLAYING_MS = 60_000;
const RETRY_MS = 3000;
const BREATH_MS = 200;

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
  follow(isHidden: boolean, isPlaying: boolean): () => void {
    const pause = isPlaying ? PLAYING_MS : isHidden ? HIDDEN_MS : 0;
    const following = new AbortController();
    const { signal } = following;
    let timer: ReturnType<typeof setTimeout> | undefined;

    const ask = async (query: string): Promise<void> => {
      const asking = request<Challenges>('GET', `/challenges${query}`, { signal, timeout: WAIT_MS });
      const reply = await asking.catch(() => null);
      if (signal.aborted) return;
      if (reply) this.#accept(reply);
      const next = reply && !pause ? `?wait=${reply.version}` : '';
      timer = setTimeout(() => ask(next), pause || (reply ? BREATH_MS : RETRY_MS));
    };

    void ask('');
    return () => {
      following.abort();
      clearTimeout(timer);
    };
  }

  forget(): void {
    [this.entries, this.version] = [[], undefined];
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

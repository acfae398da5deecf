import { untrack } from 'svelte';
import { router } from '../../app/router.svelte';

type Kind = 'games' | 'setups' | 'backup';
/** A list of players' names has no home: only a tournament that is on show takes one. */
type Wanted = Kind | 'names';

const HOMES: Record<Kind, string> = { games: '/games', setups: '/workshop', backup: '/backup' };
/** Only a first guess at where to send a file: the server goes by its content. */
const GAME_FILE = /\.(vgn|xml|gsn|log|zip|gz)$/i;
const SETUP_FILE = /\.(stg|xlsx|ods)$/i;

const receivers: Partial<Record<Wanted, (files: File[]) => void>> = {};
let waiting: { kind: Kind; files: File[] } | null = null;

/** Gives files to the screen that reads their kind, and opens that screen if need be. */
export function deliver(kind: Kind, files: File[]): void {
  const receive = receivers[kind];
  if (receive) return receive(files);
  waiting = { kind, files };
  void router.go(HOMES[kind]);
}

/** Whether these look like what "Save everything" writes. */
export function areBackups(files: File[]): boolean {
  return files.every(({ name }) => /\.json$/i.test(name));
}

export function dropped(files: File[]): void {
  if (areBackups(files)) return deliver('backup', files);
  if (receivers.names && !GAME_FILE.test(files[0].name)) return receivers.names(files);
  const forSetups = ({ name }: File): boolean =>
    receivers.setups ? !GAME_FILE.test(name) : SETUP_FILE.test(name);
  deliver(files.every(forSetups) ? 'setups' : 'games', files);
}

/** Makes the calling component the one that gets such files, for as long as it lives. */
export function receiveFiles(kind: Wanted, receive: (files: File[]) => void): void {
  $effect(() => {
    receivers[kind] = receive;
    if (waiting?.kind === kind) {
      const { files } = waiting;
      waiting = null;
      untrack(() => receive(files));
    }
    return () => {
      if (receivers[kind] === receive) delete receivers[kind];
    };
  });
}

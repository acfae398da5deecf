import type { ServerInfo } from '../api/types';

/** Where another device finds this server, or null when none can. */
export function publicOrigin(
  server: Pick<ServerInfo, 'share_url'>,
  page: Pick<URL, 'hostname' | 'origin'>,
): string | null {
  const loopback = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(page.hostname);
  // Behind a proxy the server listens on loopback, and the page's own address is the one that works.
  return loopback ? (server.share_url?.replace(/\/$/, '') ?? null) : page.origin;
}

/** How a link leads to a seat: by invitation, by moving it from another device, or from the lobby. */
export interface Door {
  kind: 'invite' | 'seat' | 'join';
  code?: string;
  /** With a host's seat comes the invitation that is still open, which the server cannot give again. */
  invitation?: string;
}

/** Reads `#invite=CODE`, `#seat=CODE`, `#seat=CODE&invite=CODE` or `#join`. */
export function doorOf(fragment: string): Door | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const kind = (['seat', 'invite', 'join'] as const).find((name) => fields.has(name));
  const invitation = (kind === 'seat' && fields.get('invite')) || undefined;
  return kind && { kind, code: fields.get(kind) || undefined, invitation };
}

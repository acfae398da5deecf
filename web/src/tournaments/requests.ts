import { ApiError, request, type FailureCode } from '../api/client';
import type { Call } from '../api/transport';
import { language } from '../i18n/catalogue.svelte';

const TRIES = 3;
const RESEND_MS = 1000;

/**
 * Sends a request that is harmless to repeat, and repeats it when no reply comes.
 * If a repeat is refused with one of `doneAlready`, the first try got through, and there is no reply to give.
 */
export async function send<Reply>(
  method: Call['method'],
  path: string,
  body?: unknown,
  doneAlready: readonly FailureCode[] = [],
): Promise<Reply | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      return await request<Reply>(method, path, { body });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (tries > 1 && doneAlready.includes(error.code)) return;
      if (tries === TRIES || (error.code !== 'offline' && error.code !== 'shutting-down')) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    }
  }
}

/** The link to a CSV file, as the spreadsheets of the reader's language open it. */
export function csvLink(path: string): string {
  return `/api${path}.csv${language() === 'en' ? '' : '?separator=semicolon'}`;
}

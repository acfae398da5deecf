import type { ApiError } from '../api/client';
import type { ErrorCode, View } from '../api/types';

const FINAL: readonly ErrorCode[] = [
  'game-not-found',
  'seat-moved',
  'bad-token',
  'sign-in-required',
  'session-ended',
  'banned',
];

/** Whether an error means that this seat cannot follow the game any more. */
export function isFinal(code: string): boolean {
  return FINAL.includes(code as ErrorCode);
}

export interface Listener {
  /** `view.moves` is the whole list. A socket's first view comes with when it was asked for, by `performance.now()`. */
  view(view: View, askedAt?: number): void;
  dropped(): void;
  /** Reconnecting would not help. */
  ended(error: ApiError): void;
}

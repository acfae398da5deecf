// What passes between the page and its workers. `crates/vaandel-browser` is the far end.
import type { FailureCode } from '../api/client';
import type { Answer, Call } from '../api/transport';

/** Each has a worker of its own, so that cheap work never waits for dear work. */
export type Lane = 'table' | 'thinking' | 'slow';

export type Job = { call: Call } | { attend: string; hasPanicked: boolean };

/** With a lane: nothing was done, and the job belongs there. */
export type Outcome = Answer | { lane: Lane };

/** The first message names the lane and brings the code. Each job follows the outcome of the last. */
export type ToWorker = { lane: Lane; module: WebAssembly.Module } | Job;

/** `due` is a game that waits for the computer. */
export type FromWorker = { outcome: Outcome } | { due: string };

/** Where any worker of any tab names each game that it has changed. */
export const CHANGES = 'vaandel.changes';

export function failure(status: number, code: FailureCode, cause: unknown): Answer {
  return { status, text: JSON.stringify({ code, message: String(cause) }) };
}

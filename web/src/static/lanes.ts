// The page's workers. Each starts when it is first needed, and does one job at a time.
import type { Answer } from '../api/transport';
import { download } from './download.svelte';
import { failure, type FromWorker, type Job, type Lane, type Outcome, type ToWorker } from './protocol';

/** After the computer's move could not be stored, it waits this long before it thinks again. */
const RETRY_MS = 3000;

class Queue {
  #worker: Worker | undefined;
  #last: Promise<unknown> = Promise.resolve();
  #settle: ((outcome: Outcome) => void) | undefined;

  constructor(private lane: Lane) {}

  /** A job that is given up while it waits is never begun. */
  run(job: Job, signal?: AbortSignal): Promise<Outcome> {
    const outcome = this.#last.then(async () => {
      const module = await download.module();
      signal?.throwIfAborted();
      return new Promise<Outcome>((settle) => {
        this.#settle = settle;
        (this.#worker ??= this.#start(module)).postMessage(job satisfies ToWorker);
      });
    });
    this.#last = outcome.catch(() => {});
    return outcome;
  }

  #start(module: WebAssembly.Module): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: this.lane });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('due' in data) void attend(data.due);
      else this.#settle?.(data.outcome);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.onerror = worker.onmessage = null;
      worker.terminate();
      this.#worker = undefined;
      // Without a message, the worker's own script could not be fetched.
      if (event.message) console.error(event.message);
      this.#settle?.(
        event.message ? failure(500, 'internal', event.message) : failure(503, 'offline', 'no worker'),
      );
    };
    worker.postMessage({ lane: this.lane, module } satisfies ToWorker);
    return worker;
  }
}

const queues = { table: new Queue('table'), thinking: new Queue('thinking'), slow: new Queue('slow') };

export async function run(lane: Lane, job: Job, signal?: AbortSignal): Promise<Answer> {
  const outcome = await queues[lane].run(job, signal);
  return 'lane' in outcome ? run(outcome.lane, job, signal) : outcome;
}

/** Its `error` events carry the answer with which the computer's move failed. */
export const computer = new EventTarget();

/** The games in which the computer is at work, and whether it has been called again since it began. */
const attending = new Map<string, boolean>();

async function attend(id: string): Promise<void> {
  const isBusy = attending.has(id);
  attending.set(id, true);
  if (isBusy) return;
  while (attending.get(id)) {
    attending.set(id, false);
    let answer = await run('thinking', { attend: id, hasPanicked: false });
    if (answer.status === 500) answer = await run('thinking', { attend: id, hasPanicked: true });
    if (answer.status < 500) continue;
    computer.dispatchEvent(new CustomEvent('error', { detail: answer }));
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    // Whoever still looks at the game calls again.
    break;
  }
  attending.delete(id);
}

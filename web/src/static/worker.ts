// One lane's worker: the Rust engine, and what it needs from outside.
import init, { Engine } from '#engine';
import { CHANGES, failure, type FromWorker, type Job, type Outcome, type ToWorker } from './protocol';
import { storageFailure, store, type StoredGame } from './store';

const changes = new BroadcastChannel(CHANGES);
let engine: Promise<Engine>;

function tell(message: FromWorker): void {
  postMessage(message);
}

/** As `crates/vaandel-browser/src/outside.rs` describes it. */
const outside = {
  game: async (id: string) => JSON.stringify(await store.game(id)),
  states: async () => JSON.stringify((await store.games()).map(({ id, state }) => [id, state])),
  async putGame(json: string, cancelled: boolean): Promise<boolean> {
    const game: StoredGame = JSON.parse(json);
    const isStored = await store.putGame(game, cancelled);
    if (isStored) changes.postMessage(game.id);
    return isStored;
  },
  record: store.record,
  putRecords: (json: string) => store.putRecords(JSON.parse(json)),
  review: store.review,
  putReview: store.putReview,
  callComputer: (id: string) => tell({ due: id }),
  // Not a timer, which a hidden tab may hold up.
  pause: () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(null);
    }),
};

async function work(engine: Engine, job: Job): Promise<Outcome> {
  if ('attend' in job) return engine.attend(job.attend, job.hasPanicked).then(JSON.parse, storageFailure);
  const { body = '', ...call } = job.call;
  const bytes = await new Blob([body]).arrayBuffer().catch(() => null);
  if (!bytes) return failure(400, 'bad-request', 'the file cannot be read');
  return engine.serve(JSON.stringify(call), new Uint8Array(bytes)).then(JSON.parse, storageFailure);
}

// Whatever else goes wrong is an `error` event, at which the page replaces this worker.
onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ('module' in data)
    engine = init({ module_or_path: data.module }).then(() => new Engine(data.lane, outside));
  else
    engine
      .then(async (engine) => tell({ outcome: await work(engine, data) }))
      .catch((error) => reportError(error));
};

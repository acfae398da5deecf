import type { Seat } from '../api/types';
import { isSeat } from '../storage/seats';
import { fields } from '../storage/stored.svelte';

export const FORMAT = 1;
/** About twice what the fullest browser saves. */
export const MOST_MEGABYTES = 200;

/** A stored value: as it is, or with its JSON in base64, so that a glance at the file shows no army. */
export type SavedValue = { version: number } & ({ data: unknown } | { covered: string });

export interface SavedGame {
  id: string;
  updated_at: number;
  packed: string;
}

/** A game that was opened from a file. */
export interface SavedRecord {
  source: string;
  text: string;
}

/** All that a player has, as docs/backup.md describes it. */
export interface Backup {
  vaandel: 'everything';
  format: number;
  saved_at: string;
  site: string;
  seats: Seat[];
  games: SavedGame[];
  /** The ids of the unfinished games that stay on the `site`. */
  staying: string[];
  records: SavedRecord[];
  values: Record<string, SavedValue>;
}

/** Why a file was refused, before anything was changed. */
export class Refusal extends Error {
  constructor(readonly reason: 'foreign' | 'damaged' | 'newer' | 'too-large' | 'unreadable') {
    super(reason);
  }
}

const isText = (value: unknown): boolean => typeof value === 'string';

function isGame(entry: unknown): boolean {
  const { id, updated_at, packed } = fields(entry);
  return isText(id) && /^\w+$/.test(String(id)) && typeof updated_at === 'number' && isText(packed);
}

function isRecord(entry: unknown): boolean {
  return isText(fields(entry).source) && isText(fields(entry).text);
}

function isValue([name, value]: [string, unknown]): boolean {
  const { version, data, covered } = fields(value);
  return /^[\w-]+$/.test(name) && typeof version === 'number' && (data !== undefined || isText(covered));
}

function isListOf(list: unknown, isEntry: (entry: unknown) => boolean): boolean {
  return Array.isArray(list) && list.every(isEntry);
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Refusal('too-large');
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal('unreadable')));
  let backup: Record<string, unknown>;
  try {
    backup = fields(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    throw new Refusal(
      /"vaandel"\s*:\s*"everything"/.test(await file.slice(0, 200).text()) ? 'damaged' : 'foreign',
    );
  }
  const { vaandel, format, site, seats, games, staying, records, values } = backup;
  if (vaandel !== 'everything') throw new Refusal('foreign');
  if (typeof format === 'number' && format > FORMAT) throw new Refusal('newer');
  const isWhole =
    format === FORMAT &&
    isText(site) &&
    isListOf(seats, isSeat) &&
    isListOf(games, isGame) &&
    isListOf(staying, isText) &&
    isListOf(records, isRecord) &&
    values === fields(values) &&
    Object.entries(fields(values)).every(isValue);
  if (!isWhole) throw new Refusal('damaged');
  return backup as unknown as Backup;
}

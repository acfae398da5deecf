import { shownName } from '../../api/names';
import type { BoardResult, LogEntry } from '../../api/tournament-types';
import { t } from '../messages';
import { describeBoardResult, describePair, listNames } from '../words';

/** A long import would otherwise fill the screen. */
const MOST_NAMED = 6;

/** What was done, as a sentence. */
export function describeEntry(entry: LogEntry): string {
  const { action, players, round, board, side, seconds, attendance, settings, text } = entry;
  const pair = { red: players.at(0) ?? null, blue: players.at(1) ?? null };
  const say = (result: BoardResult | null): string => (result ? describeBoardResult(result, pair) : '');
  const setting = (name: string): string => {
    const key = `setting.${name}`;
    return t.has(key) ? t(key) : name;
  };
  const key = `log.${action}`;
  if (!t.has(key)) return action;
  return t(key, {
    names: players.length > MOST_NAMED ? t('players.count', { count: players.length }) : listNames(players),
    round: round ?? 0,
    where:
      board === null
        ? t('round', { round: round ?? 0 })
        : t('log.board', { round: round ?? 0, board, pair: describePair(pair) }),
    result: say(entry.result),
    previous: say(entry.previous),
    minutes: (seconds ?? 0) / 60,
    whose: side ? shownName(pair[side]) : t('clock.both'),
    attendance: attendance ? t(`attendance.${attendance}`) : '',
    settings: settings.map(setting).join(', '),
    text: text ?? '',
  });
}

export function describeActor({ by, automatic }: LogEntry): string {
  if (by) return shownName(by);
  return t(automatic ? 'log.automatic' : 'log.guest');
}

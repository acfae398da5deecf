import { ApiError } from '../../api/client';
import type { ReadFailure } from '../../api/coach-types';
import type { Ending, GameResult } from '../../api/types';
import { describeEnding, describeError, describeResult } from '../../api/words';
import { RANKS, VARIANTS } from '../../board/ranks';
import { rankLabel, sideName, variantName } from '../../board/words';
import { language } from '../../i18n/catalogue.svelte';
import { t } from './messages';

type Fault = Pick<ReadFailure, 'code' | 'params'> & Partial<ReadFailure>;

const MEBIBYTE = 2 ** 20;

function army(name: string): string {
  const variant = VARIANTS.find((known) => known === name.toLowerCase());
  return variant ? variantName(variant) : name;
}

/** "2 × Scout (2), 1 × Bomb" for `22B`. */
function counted(letters: string): string {
  return RANKS.filter((rank) => letters.includes(rank))
    .map((rank) => `${letters.split(rank).length - 1}\u00a0×\u00a0${rankLabel(rank)}`)
    .join(', ');
}

/** "Red wins. Blue resigned" for `red (resignation)`. */
function outcome(text: string): string {
  const [, result, ending] = /^(red|blue|draw) \(([\w-]+)\)$/.exec(text) ?? [];
  if (!result) return t('unfinished');
  const reason = describeEnding(result as GameResult, ending as Ending);
  return `${describeResult(result as GameResult)}. ${reason.replace(/\.$/, '')}`;
}

function cause({ code, params, message = '' }: Fault): string {
  const precise = `fault.${code}.${params.reason}`;
  const key = t.has(precise) ? precise : `fault.${code}`;
  // A refused move has one of the rules' codes, which the game already has words for.
  if (!t.has(key)) return describeError(new ApiError(code as ApiError['code'], message));

  if (params.kind?.includes('password')) return t('archive.password');

  const { limit, variant = '', expected = '', found = '', missing, extra } = params;
  const megabytes = new Intl.NumberFormat(language(), { style: 'unit', unit: 'megabyte' });
  const sentence = t(key, {
    ...params,
    limit: Number(limit),
    size: megabytes.format(Number(limit) / MEBIBYTE),
    variant: army(variant),
    expected: army(expected),
    found: army(found),
    rank: RANKS.filter((rank) => rank === params.rank)
      .map(rankLabel)
      .join(),
    ...(code === 'wrong-result' && { recorded: outcome(params.recorded), board: outcome(params.board) }),
  });
  // These come from the server and its libraries in English alone.
  const detail =
    language() === 'en' && key !== precise && (code === 'unsupported-archive' ? params.kind : params.detail);
  return [
    sentence,
    detail && `(${detail})`,
    missing && t('army.missing', { pieces: counted(missing) }),
    extra && t('army.extra', { pieces: counted(extra) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What is wrong with a file, a game or a setup, and where, in the player's language. */
export function describeFault(fault: Fault): string {
  const { ply, line, params } = fault;
  const text = cause(fault);
  if (params.side === 'red' || params.side === 'blue')
    return t('at.side', { side: sideName(params.side), text });
  if (params.sheet) return t('at.sheet', { sheet: params.sheet, text });
  if (ply) return params.move ? t('at.move', { ply, move: params.move, text }) : t('at.ply', { ply, text });
  return line ? t('at.line', { line, text }) : text;
}

/** As `describeError`, for requests that may fail on what a file holds. */
export function describeReadError(error: unknown): string {
  const body = error instanceof ApiError ? (error.body as Partial<Fault> | null) : null;
  if (body?.params) return describeFault(body as Fault);
  return body?.code === 'too-large' ? t('upload.too-large') : describeError(error);
}

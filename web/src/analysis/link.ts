/**
 * An analysis as one word, for a link; docs/analysis.md has the format. Chat and mail programs break,
 * recase, escape and cut links, so the word is only letters and digits, and ends in a checksum.
 */
import type { RuleSettings } from '../api/types';
import { endsOf } from '../board/geometry';
import type { Move, Side, Square } from '../board/types';
import { analysisOf, type Analysis } from './analysis';
import { MOST_LINES, MOST_PLIES, sharedPlies, type Lines } from './lines';
import { marksOf, MOST_PIECES, placed, readPosition, SIDES, type Fault, type Placed } from './position';

export const PATH = '/analysis';

const VERSION = 1;
const MOST_CHARACTERS = 200_000;
const CHECK_LENGTH = 4;
const SWITCHES = ['chase', 'attacker_wins_ties', 'bombs_once', 'scout_strike'] as const;
const PERSPECTIVES = { a: 'all', r: 'red', b: 'blue' } as const;

const PIECE = /([1-9xbf])([a-j]\d)(m?s?)/g;
const ARMY = String.raw`((?:[1-9xbf][a-j]\dm?s?)*)`;
const FIELDS = new RegExp(
  String.raw`^(\d+n\d+n\d+)y${ARMY}y${ARMY}y([\da-jkn]+)y([rb])([arb])([ceq])(\d+)n(\d+)$`,
);

/** Why a text holds no analysis. */
export type Unreadable = 'damaged' | 'newer' | 'too-long' | Fault;

export function isAnalysis(read: Analysis | Unreadable): read is Analysis {
  return typeof read === 'object' && 'position' in read;
}

export function pathOf(analysis: Analysis): string {
  return `${PATH}#${encode(analysis)}`;
}

export function encode(analysis: Analysis): string {
  const { position, rules, lines, line, ply, perspective, advice, editing } = analysis;
  const army = (side: Side): string =>
    position.pieces
      .filter((piece) => piece.side === side)
      .map((piece) => piece.rank.toLowerCase() + short(piece.square) + marksOf(piece))
      .join('');
  const mode = editing ? 'e' : advice ? 'c' : 'q';
  const place = `${position.turn[0]}${perspective[0]}${mode}${line}n${ply}`;
  const body = [encodeRules(rules), ...SIDES.map(army), encodeLines(lines), place].join('y');
  return `v${VERSION}y${body}z${checksum(body)}`;
}

/** Reads a link, however it was passed on, or a position in the usual notation. */
export function decode(text: string): Analysis | Unreadable {
  if (text.length > MOST_CHARACTERS) return 'too-long';
  const plain =
    unescaped(text)
      .split(/analysis\/?#/i)
      .slice(0, 2)
      .at(-1) ?? '';
  const letters = plain.toLowerCase().replace(/[^a-z\d]/g, '');
  const [, version, body, check] = /(?:^|analysis)v(\d+)y([^z]*)z?(.{0,4})/.exec(letters) ?? [];
  if (!version) {
    if (!plain.includes('_')) return 'damaged';
    const position = readPosition(plain);
    return 'code' in position ? position : analysisOf(position);
  }
  if (Number(version) !== VERSION) return Number(version) > VERSION ? 'newer' : 'damaged';
  return (check === checksum(body) && decodeFields(body)) || 'damaged';
}

/** A link may have been wrapped in another, and that in a third. */
function unescaped(text: string): string {
  return text.replace(/(?:%(?:25)*[\da-f]{2})+/gi, (escapes) =>
    [...new URLSearchParams(`=${escapes.replace(/%(?:25)+(?=[\da-f]{2})/gi, '%')}`).values()].join(''),
  );
}

function decodeFields(body: string): Analysis | null {
  const [, rules, red, blue, moves, turn, seenBy, mode, line, ply] = FIELDS.exec(body) ?? [];
  const lines = moves ? decodeLines(moves) : null;
  if (!lines || !(Number(ply) <= lines[Number(line)]?.length)) return null;
  const pieces = [...decodeArmy('red', red), ...decodeArmy('blue', blue)];
  if (pieces.length > MOST_PIECES) return null;
  const fresh = analysisOf({ pieces, turn: turn === 'r' ? 'red' : 'blue' }, decodeRules(rules));
  if (fresh.editing || mode === 'e') return { ...fresh, editing: true };
  const perspective = PERSPECTIVES[seenBy as keyof typeof PERSPECTIVES];
  return { ...fresh, lines, line: Number(line), ply: Number(ply), perspective, advice: mode === 'c' };
}

/** Row 10 is written `0`, so that every square has two characters. */
function short(square: Square): string {
  return square.replace('10', '0');
}

function long(square: string): Square {
  return square.replace('0', '10');
}

function decodeArmy(side: Side, text: string): Placed[] {
  return [...text.matchAll(PIECE)].map(([, rank, square, marks]) => placed(side, rank, long(square), marks));
}

function encodeRules(rules: RuleSettings): string {
  const switches = SWITCHES.reduce((sum, name, bit) => sum + (Number(rules[name]) << bit), 0);
  return [rules.two_squares ?? 0, rules.quiet_limit ?? 0, switches].join('n');
}

function decodeRules(text: string): RuleSettings {
  const [twoSquares, quietLimit, bits] = text.split('n').map(Number);
  const switches = Object.fromEntries(SWITCHES.map((name, bit) => [name, Boolean((bits >> bit) & 1)]));
  return { ...switches, two_squares: twoSquares || null, quiet_limit: quietLimit || null } as RuleSettings;
}

/** A move is straight, so its square and the one coordinate that changes say it all. */
function encodeMove(move: Move): string {
  const [from, to] = endsOf(move).map(short);
  return from + (from[0] === to[0] ? to[1] : to[0]);
}

function decodeMove([file, row, change]: string): Move {
  return `${long(file + row)}-${long(/\d/.test(change) ? file + change : change + row)}`;
}

/** Each line names the earlier one that it shares most with, so that a long game is written once. */
function encodeLines(lines: Lines['lines']): string {
  const encodeLine = (moves: readonly Move[], line: number): string => {
    const shared = lines.slice(0, line).map((earlier) => sharedPlies(moves, earlier));
    const fork = Math.max(0, ...shared);
    return `${Math.max(0, shared.indexOf(fork))}n${fork}n${moves.slice(fork).map(encodeMove).join('')}`;
  };
  return lines.map(encodeLine).join('k');
}

function decodeLines(text: string): Move[][] | null {
  const lines: Move[][] = [];
  for (const part of text.split('k')) {
    const [, parent, fork, own] = /^(\d+)n(\d+)n((?:[a-j]\d[a-j\d])*)$/.exec(part) ?? [];
    if (!parent || lines.length === MOST_LINES) return null;
    const shared = (lines[Number(parent)] ?? []).slice(0, Number(fork));
    const moves = shared.concat((own.match(/.../g) ?? []).map(decodeMove));
    if (shared.length < Number(fork) || moves.length > MOST_PLIES) return null;
    lines.push(moves);
  }
  return lines;
}

function checksum(body: string): string {
  /** The greatest prime that four characters of base 36 can hold. */
  const PRIME = 1_679_609;
  const sum = [...body].reduce((sum, letter) => (sum * 36 + parseInt(letter, 36)) % PRIME, 1);
  return sum.toString(36).padStart(CHECK_LENGTH, '0');
}

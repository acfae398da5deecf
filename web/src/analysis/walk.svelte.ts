import { untrack } from 'svelte';
import { request } from '../api/client';
import type { AnalysisBoard, AnalysisLine, PlayedMove } from '../api/types';
import { describeError } from '../api/words';
import { fightOf, opponentOf, type BoardPiece, type Move, type Side } from '../board/types';
import { CUES } from '../game/cues';
import { begun } from '../game/plies';
import { rulesText } from '../home/choices';
import { announce, clearAnnouncements, toast } from '../ui/notify.svelte';
import { Asker } from './asker.svelte';
import type { Desk } from './desk.svelte';
import { MOST_LINES, MOST_PLIES, sharedPlies, withMove, type Lines } from './lines';
import { t } from './messages';
import { writePosition } from './position';

const AUTOPLAY_MS = 900;

const notation = ({ move }: PlayedMove): Move => move;

/** Moving along the lines of one position, with the board that the server gives for each place. Make it in a component. */
export class Walk {
  readonly board: Asker<AnalysisBoard>;
  /** The end of the line, for the fights that lie ahead. */
  #end: Asker<AnalysisBoard>;
  #desk: Desk;
  /** The last board that came, which stays on show until the next one does. */
  #shown: AnalysisBoard | undefined = $state.raw();
  #timer: ReturnType<typeof setInterval> | null = $state(null);
  #unheard = false;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.board = new Asker('board', () => this.ask());
    this.#end = new Asker('board', () => (this.ply < this.line.length ? this.ask(this.line) : null));
    $effect.pre(() => {
      const { reply } = this.board;
      if (reply) untrack(() => this.#arrive(reply));
    });
    $effect(() => () => this.pause());
  }

  get line(): readonly Move[] {
    return this.#desk.analysis.lines[this.#desk.analysis.line];
  }

  get ply(): number {
    return this.#desk.analysis.ply;
  }

  get playing(): boolean {
    return this.#timer !== null;
  }

  get shown(): AnalysisBoard | undefined {
    return this.board.reply ?? this.#shown;
  }

  /** With every rank. A move that was just made shows at once, before the server has judged it. */
  get pieces(): readonly BoardPiece[] {
    const { shown, ply, line } = this;
    if (!shown) return ply === 0 ? this.#desk.analysis.position.pieces : [];
    const isNext = shown.moves.length === ply - 1 && sharedPlies(shown.moves.map(notation), line) === ply - 1;
    return isNext ? begun(shown.pieces, line[ply - 1]) : shown.pieces;
  }

  /** The whole line, with the fights that are known so far. */
  get moves(): PlayedMove[] {
    const known = (this.#end.reply ?? this.shown)?.moves ?? [];
    const told = sharedPlies(known.map(notation), this.line);
    return this.line.map((move, ply) => (ply < told ? known[ply] : { move, side: this.moverAfter(ply) }));
  }

  moverAfter(plies: number): Side {
    const { turn } = this.#desk.analysis.position;
    return plies % 2 === 0 ? turn : opponentOf(turn);
  }

  /** What a route takes for these moves, by default those up to the place on show. */
  ask(moves = this.line.slice(0, this.ply) as readonly Move[]): AnalysisLine & { rules: string } {
    const { position, rules: custom } = this.#desk.analysis;
    return {
      position: writePosition(position),
      rules: rulesText({ rules: 'custom', custom }),
      moves: [...moves],
    };
  }

  move(move: Move): void {
    this.pause();
    const lines = withMove(this.#desk.analysis, move);
    if (lines) this.#visit(lines, true);
    else toast(t('full', { lines: MOST_LINES, plies: MOST_PLIES }), 'warning');
  }

  /** Only the server knows why a move is none. */
  explain(move: Move): void {
    const body = this.ask([...this.line.slice(0, this.ply), move]);
    request('POST', '/analysis/board', { body }).catch((error) => toast(describeError(error), 'warning'));
  }

  go(ply: number, line = this.#desk.analysis.line): void {
    this.pause();
    const place = { line, ply: Math.min(Math.max(ply, 0), this.#desk.analysis.lines[line].length) };
    if (place.ply !== this.ply || line !== this.#desk.analysis.line) this.#visit(place, false);
  }

  step(by: 1 | -1): void {
    this.pause();
    if (by === -1) this.go(this.ply - 1);
    else this.#advance();
  }

  play(): void {
    if (this.ply === this.line.length) this.go(0);
    this.#timer = setInterval(() => this.#advance(), AUTOPLAY_MS);
  }

  pause(): void {
    if (this.#timer !== null) clearInterval(this.#timer);
    this.#timer = null;
  }

  #advance(): void {
    if (this.ply < this.line.length) this.#visit({ ply: this.ply + 1 }, true);
    if (this.ply === this.line.length) this.pause();
  }

  #visit(place: Partial<Lines>, forward: boolean): void {
    // What was said of a later position may name a rank that is hidden in this one.
    if (!forward) clearAnnouncements();
    this.#unheard = forward;
    this.#desk.change(place);
  }

  #arrive(board: AnalysisBoard): void {
    const [first, played] = [!this.#shown, board.moves.at(-1)];
    this.#shown = board;
    if (played && this.#unheard) CUES.impact(fightOf(played));
    if (played) CUES.played(played);
    else if (!first) announce(t('start'));
    this.#unheard = false;
  }
}

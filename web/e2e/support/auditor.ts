import type { CDPSession, Page } from '@playwright/test';
import type { PlayedMove, Rank, Side } from '../../src/api/types';
import { distance, endsOf } from '../../src/board/geometry';
import { expect } from './fixtures';

/** What somebody at the screen may know. */
export interface Knowledge {
  /** Whose army may be face up; null for a spectator, and for everybody under the cover. */
  viewer: Side | null;
  /** The moves that may be remembered, with the ranks that their fights showed. */
  moves: readonly PlayedMove[];
  /** The ranks of the viewer's own pieces that the page has had cause to name. */
  handled?: readonly Rank[];
}

/** All that the document held at one moment, but for the parts that are the same in every game. */
interface Moment {
  /** `red X` for each piece that is drawn face up. */
  faces: string[];
  texts: string[];
  pliesListed: number;
}

const WORDS: Record<string, Rank> = {
  marshal: 'X',
  general: '9',
  colonel: '8',
  major: '7',
  captain: '6',
  lieutenant: '5',
  sergeant: '4',
  miner: '3',
  scout: '2',
  spy: '1',
  bomb: 'B',
  flag: 'F',
};

/** A rank said of a piece. "Only a miner clears it" and "take the enemy flag" are said of none. */
const RANK_NAMED = /(?:(Red|Blue): )?(?:(\w+)\s\(\d+\)|\b(Bomb|Flag)\b|(bomb|marshal|miner|spy) on [a-j]\d)/g;
/** The same in every game: the graveyard's counts, the tray's, and the power of a rank. */
const GENERAL = /\d+ of \d+ left$|, \d+ left$|Beats .* and every weaker rank/;

/** Runs in the page, and notes every state that the document passes through until a game's ending shows. */
function record(): void {
  const moments = new Set<string>();
  const samples = '[data-testid^=graveyard], [data-sample], defs';

  function look(): string | undefined {
    if (!document.body || document.querySelector('[data-testid=ending]')) return;
    const faces = [...document.querySelectorAll('use[href^="#block-"]')].flatMap((block) => {
      const face = block.parentElement!.querySelector(':scope > use:is([href^="#picture-"], [href="#bomb"])');
      if (!face || block.closest(samples)) return [];
      const rank = face.getAttribute('href')!.replace('#picture-', '').replace('#bomb', 'B');
      return `${block.getAttribute('href')!.replace('#block-', '')} ${rank}`;
    });
    const texts = [...document.querySelectorAll('title, body *')].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : '')),
      ...['aria-label', 'title', 'alt'].map((name) => element.getAttribute(name) ?? ''),
    ]);
    const pliesListed = document.querySelectorAll('.ply').length;
    return JSON.stringify({ faces, texts: [...new Set(texts)], pliesListed });
  }

  new MutationObserver(() => {
    const moment = look();
    if (moment) moments.add(moment);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  Object.assign(window, {
    takeMoments() {
      const taken = { past: [...moments], present: look() };
      moments.clear();
      return taken;
    },
  });
}

function shownBy(moves: readonly PlayedMove[]): string[] {
  return moves.flatMap(({ move, side, fight }) => {
    if (fight) return [`${side} ${fight.attacker}`, `${side === 'red' ? 'blue' : 'red'} ${fight.defender}`];
    return move && distance(...endsOf(move)) > 1 ? `${side} 2` : [];
  });
}

function leaksIn(
  { faces, texts }: Omit<Moment, 'pliesListed'>,
  knowledge: Knowledge,
  shared: boolean,
): string[] {
  // At one screen the next player looks up as soon as they are called.
  const called = texts.map((text) => /^(Red|Blue) (to move|sets up)$/.exec(text)?.[1].toLowerCase());
  const viewer = shared && called.some((side) => side && side !== knowledge.viewer) ? null : knowledge.viewer;
  const shown = shownBy(knowledge.moves);
  const mayKnow = (face: string): boolean => face.startsWith(`${viewer} `) || shown.includes(face);
  const mayName = [...shown.map((face) => face.at(-1)), ...((viewer && knowledge.handled) || [])];

  const told = texts
    .filter((text) => !GENERAL.test(text))
    .filter((text) =>
      [...text.matchAll(RANK_NAMED)].some(([, side, ...words]) => {
        const rank = WORDS[words.find(Boolean)!.toLowerCase()];
        return rank && !(side ? mayKnow(`${side.toLowerCase()} ${rank}`) : mayName.includes(rank));
      }),
    );
  return [...faces.filter((face) => !mayKnow(face)).map((face) => `drawn: ${face}`), ...told];
}

/** Looks over a page's shoulder for ranks that its viewer may not know. It reads English. */
export class Auditor {
  /** How many face-up pieces it has judged, so that a test can tell that it is not blind. */
  facesSeen = 0;
  #before: Knowledge = { viewer: null, moves: [] };

  private constructor(
    private page: Page,
    private devtools: CDPSession,
    private terms: { shared?: boolean; aids?: boolean },
  ) {}

  /** Call it before the page is opened. */
  static async watch(page: Page, terms: { shared?: boolean; aids?: boolean } = {}): Promise<Auditor> {
    await page.addInitScript(record);
    return new Auditor(page, await page.context().newCDPSession(page), terms);
  }

  /** Judges the document and the accessibility tree as they are, and every state of the document since the last audit. */
  async audit(when: string, knowledge: Knowledge): Promise<void> {
    const { shared = false, aids = true } = this.terms;
    const now = { ...knowledge, moves: aids ? knowledge.moves : knowledge.moves.slice(-2) };
    const meanwhile: Knowledge = {
      viewer: now.viewer ?? this.#before.viewer,
      moves: [...this.#before.moves, ...now.moves],
      handled: [...(this.#before.handled ?? []), ...(now.handled ?? [])],
    };
    this.#before = now;

    const taken: { past: string[]; present?: string } = await this.page.evaluate('takeMoments()');
    const past: Moment[] = taken.past.map((text) => JSON.parse(text));
    const leaks = past.flatMap((moment) => leaksIn(moment, meanwhile, shared));
    if (taken.present) {
      const present: Moment = JSON.parse(taken.present);
      const { nodes } = await this.devtools.send('Accessibility.getFullAXTree');
      const texts = nodes
        .filter(({ ignored, role }) => !ignored && role?.value !== 'InlineTextBox')
        .flatMap(({ name, description, value }) =>
          [name, description, value].map((said) => String(said?.value ?? '')),
        );
      leaks.push(...leaksIn(present, now, shared), ...leaksIn({ faces: [], texts }, now, shared));
      this.facesSeen += present.faces.length;
    }
    if (!aids && past.some(({ pliesListed }) => pliesListed > 2))
      leaks.push('more than the last move of each side');
    expect([...new Set(leaks)], when).toEqual([]);
  }
}

import type { RuleSettings, Terms } from '../api/types';
import { describeClock } from '../api/words';
import type { Rank, Variant } from '../board/types';
import { rankLabel, variantName } from '../board/words';
import { t } from './messages';

export function rulesName(rules: string): string {
  return t(rules === 'basic' || rules === 'tournament' ? `rules.${rules}` : 'rules.custom');
}

/** "Classic", or "Classic with odds". */
export function armyName(variant: Variant, odds: object | null | undefined): string {
  return odds ? t('odds.army', { army: variantName(variant) }) : variantName(variant);
}

/** "Marshal (10), 2 × Scout (2)" */
export function describeLeftOut(ranks: readonly Rank[]): string {
  const counted = (rank: Rank): string => {
    const count = ranks.filter((other) => other === rank).length;
    return count > 1 ? `${count}\u00a0×\u00a0${rankLabel(rank)}` : rankLabel(rank);
  };
  return [...new Set(ranks)].map(counted).join(', ');
}

/** "Classic · Tournament rules · 10 min + 5 s" */
export function summarise({
  variant,
  rules,
  clock,
  aids,
  odds,
  rated,
}: Pick<Terms, 'variant' | 'rules' | 'clock' | 'aids' | 'rated'> & {
  odds: object | null | undefined;
}): string {
  const parts = [
    rated && t('rated'),
    armyName(variant, odds),
    rulesName(rules),
    clock && describeClock(clock),
    !aids && t('aids.off'),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A sentence for each way in which the rules differ from the basic ones. */
export function ruleChanges(settings: RuleSettings): string[] {
  return [
    settings.two_squares !== null && t('rule.two-squares', { limit: settings.two_squares }),
    settings.chase && t('rule.chase'),
    settings.quiet_limit !== null && t('rule.quiet-limit', { limit: settings.quiet_limit }),
    settings.attacker_wins_ties && t('rule.ties'),
    settings.bombs_once && t('rule.bombs'),
    !settings.scout_strike && t('rule.scout-strike'),
  ].filter((sentence) => sentence !== false);
}

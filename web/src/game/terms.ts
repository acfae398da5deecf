import type { RuleSettings, Terms } from '../api/types';
import { describeClock } from '../api/words';
import { variantName } from '../board/words';
import { t } from './messages';

export function rulesName(rules: string): string {
  return t(rules === 'basic' || rules === 'tournament' ? `rules.${rules}` : 'rules.custom');
}

/** "Classic · Tournament rules · 10 min + 5 s" */
export function summarise({
  variant,
  rules,
  clock,
  aids,
}: Pick<Terms, 'variant' | 'rules' | 'clock' | 'aids'>): string {
  const parts = [
    variantName(variant),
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

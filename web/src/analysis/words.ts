import { describeFault } from '../study/faults/words';
import type { Unreadable } from './link';
import { t } from './messages';

export function describeUnreadable(trouble: Unreadable): string {
  return typeof trouble === 'string' ? t(`unreadable.${trouble}`) : describeFault(trouble);
}

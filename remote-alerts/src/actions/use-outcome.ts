import { useToast } from '@portal/shared-ui/core';
import { useT } from '../locales';

/** Says how many alerts an action changed, which can be fewer than were chosen. */
export function useOutcome(onDone?: () => void): (outcome: { changed: number }) => void {
  const t = useT();
  const toast = useToast();
  return ({ changed }) => {
    if (changed > 0) toast.success(t('action.done', { count: changed }));
    else toast.info(t('action.nothing'));
    onDone?.();
  };
}

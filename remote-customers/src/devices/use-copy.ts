import { useToast } from '@portal/shared-ui/core';
import { useT } from './locales';

/** Copies a text, and says how that went. */
export function useCopy(): (text: string) => Promise<void> {
  const t = useT();
  const toast = useToast();
  return async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(t('devices.token.copied'));
    } catch {
      toast.warning(t('devices.token.copy-failed'));
    }
  };
}

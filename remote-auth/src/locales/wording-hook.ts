import type { Labels, MessageValues } from '@portal/shared-contracts/i18n';
import { useLanguage } from '@portal/shared-ui/core';

/** For wording that loads with its screen. The remote's catalogue loads with the sign-in page. */
export const wordingHook = <Key extends string>(wording: Labels<Key>) =>
  function useWording(): (key: Key, values?: MessageValues) => string {
    const language = useLanguage();
    return (key, values = {}) =>
      wording[key][language].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
  };

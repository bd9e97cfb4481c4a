import { LANGUAGE_NAMES, LANGUAGES } from '@portal/shared-contracts/i18n';
import type { ReactNode } from 'react';
import { useHost, usePreferences } from './host-context';
import { useText } from './i18n/use-text';
import { Toggle } from './Toggle';

export function LanguageSwitch(): ReactNode {
  const t = useText();
  const { chooseLanguage } = useHost();
  return (
    <Toggle
      label={t('ui.language')}
      value={usePreferences().language}
      options={LANGUAGES.map((value) => ({
        value,
        label: <span lang={value}>{LANGUAGE_NAMES[value]}</span>,
      }))}
      onChange={chooseLanguage}
    />
  );
}

import { StyleProvider } from '@ant-design/cssinjs';
import type { Host } from '@portal/shared-contracts/host';
import ConfigProvider from 'antd/es/config-provider';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { HostContext, useStore } from './host-context';
import type { Translations, TranslationSource } from './i18n/translations';
import { ANTD_THEMES } from './theme/antd-theme';
import { styleCache } from './theme/style-cache';

interface PortalProvidersProps {
  host: Host;
  source: TranslationSource;
  /** Already loaded, so that the first render has its words. */
  initial: Translations;
  children: ReactNode;
}

const BUTTON = { autoInsertSpace: false };
const WAVE = { disabled: true };

/** Theme and locale don't cross React roots, so the host and each remote start with this. */
export function PortalProviders({
  host,
  source,
  initial,
  children,
}: PortalProvidersProps): ReactNode {
  const { language, theme } = useStore(host.preferences);
  const [translations, setTranslations] = useState(initial);

  useEffect(() => {
    let isWanted = true;
    source(language).then(
      (loaded) => isWanted && setTranslations(loaded),
      // The screen stays usable in the language that it has.
      (error: unknown) => host.report(error, 'ErrorBoundary'),
    );
    return () => {
      isWanted = false;
    };
  }, [host, source, language]);

  return (
    <HostContext value={host}>
      <I18nextProvider i18n={translations.i18n}>
        <StyleProvider cache={styleCache}>
          <ConfigProvider
            theme={ANTD_THEMES[theme]}
            locale={translations.antd}
            button={BUTTON}
            wave={WAVE}
          >
            {children}
          </ConfigProvider>
        </StyleProvider>
      </I18nextProvider>
    </HostContext>
  );
}

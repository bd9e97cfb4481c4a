import { PortalProviders, PortalRouter } from '@portal/shared-ui/core';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { createShell } from './create-shell';
import { hostTranslations } from './locales';
import { survivePageTranslation } from './page-translation';
import { ShellContext } from './shell';
import { readBootData } from './version/boot-data';

survivePageTranslation();

const shell = createShell(readBootData());
const { host } = shell;

void hostTranslations(host.preferences.get().language).then((translations) => {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <ShellContext value={shell}>
      <PortalProviders host={host} source={hostTranslations} initial={translations}>
        <PortalRouter>
          <App />
        </PortalRouter>
      </PortalProviders>
    </ShellContext>,
  );
});

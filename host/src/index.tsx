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
  const root = document.createElement('div');
  // Above a prerendered page, so that a failure to read the account shows without scrolling.
  document.body.prepend(root);
  createRoot(root).render(
    <ShellContext value={shell}>
      <PortalProviders host={host} source={hostTranslations} initial={translations}>
        <PortalRouter>
          <App />
        </PortalRouter>
      </PortalProviders>
    </ShellContext>,
  );
});

import { PortalProviders } from '@portal/shared-ui/core';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { App } from './App';
import { createShell } from './create-shell';
import { hostTranslations } from './locales';
import { survivePageTranslation } from './page-translation';
import { ShellContext } from './shell';
import { readBootData } from './version/boot-data';

survivePageTranslation();

const router = createBrowserRouter([{ path: '*', Component: App }]);
const shell = createShell(router, readBootData());
const { host } = shell;

void hostTranslations(host.preferences.get().language).then((translations) => {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <ShellContext value={shell}>
      <PortalProviders host={host} source={hostTranslations} initial={translations}>
        <RouterProvider router={router} />
      </PortalProviders>
    </ShellContext>,
  );
});

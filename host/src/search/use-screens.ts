import { passesGate } from '@portal/shared-contracts/access';
import type { Gate, Viewer } from '@portal/shared-contracts/access';
import type { SearchScreenKey } from '@portal/shared-contracts/i18n';
import {
  accountLinks,
  alertLinks,
  canOpenPath,
  customerLinks,
  deviceLinks,
  discoverLinks,
  menuFor,
  revenueLinks,
} from '@portal/shared-contracts/routes';
import type { MenuEntry } from '@portal/shared-contracts/routes';
import { findEntry } from '../layout/find-entry';
import { useT } from '../locales';
import type { Choice } from './choice';
import { useWording } from './wording';

/** Each is listed after the menu entry that its path is under. */
const BENEATH_THE_MENU: readonly { label: SearchScreenKey; path: string; gate?: Gate }[] = [
  { label: 'screen.trials', path: discoverLinks.trials(), gate: 'freeTrial' },
  { label: 'screen.deals', path: discoverLinks.deals() },
  { label: 'screen.new-customer', path: customerLinks.newCustomer() },
  { label: 'screen.upgrades', path: deviceLinks.upgrades() },
  { label: 'screen.maintenance', path: alertLinks.maintenanceWindows() },
  { label: 'screen.reports', path: alertLinks.healthReport() },
  { label: 'screen.notifications', path: alertLinks.alertMail() },
  { label: 'screen.new-code', path: revenueLinks.newPromotionCode() },
];

const screenAt = (link: string, title: string, parents: string[] = []): Choice => ({
  kind: 'screen',
  id: link,
  link,
  title,
  detail: parents.join(' › '),
});

/** The screens that the viewer may open and whose name, or else whose menu group, contains the text. */
export function useScreens(viewer: Viewer, text: string): Choice[] {
  const t = useT();
  const say = useWording();
  const allowed = BENEATH_THE_MENU.filter(
    ({ path, gate = 'signedIn' }) => canOpenPath(path, viewer) && passesGate(gate, viewer),
  );

  const screensOf = (entries: readonly MenuEntry[], parents: string[]): Choice[] =>
    entries.flatMap((entry) => {
      const trail = [...parents, t(entry.label)];
      if (entry.children) return screensOf(entry.children, trail);
      const beneath = allowed.filter(({ path }) => findEntry(entries, path) === entry);
      return [
        screenAt(entry.path, t(entry.label), parents),
        ...beneath.map(({ path, label }) => screenAt(path, say(label), trail)),
      ];
    });
  const screens = [
    ...screensOf(menuFor(viewer), []),
    screenAt(accountLinks.profile(), t('profile.profile')),
  ];

  const containsText = (words: string): boolean => words.toLowerCase().includes(text.toLowerCase());
  const named = screens.filter(({ title }) => containsText(title));
  return named.length > 0 ? named : screens.filter(({ detail }) => containsText(detail));
}

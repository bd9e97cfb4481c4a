import type { Viewer } from '@portal/shared-contracts/access';
import type { MenuItem } from '@portal/shared-contracts/routes';
import { holdsWords } from '@portal/shared-contracts/search';
import { useLanguage } from '@portal/shared-ui/core';
import { findEntry } from '../layout/find-entry';
import { useSiteMap } from '../shell';
import type { Choice } from './choice';

const screenAt = (link: string, title: string, parents: string[] = []): Choice => ({
  kind: 'screen',
  id: link,
  link,
  title,
  detail: parents.join(' › '),
});

/** The screens that the viewer may open and whose name, or else whose menu group, holds the text's words. */
export function useScreens(viewer: Viewer, text: string): Choice[] {
  const language = useLanguage();
  const siteMap = useSiteMap();
  const unlisted = siteMap.screensFor(viewer);

  // Each comes after the menu entry that its path is under, or else last.
  const screensOf = (entries: readonly MenuItem[], parents: string[]): Choice[] =>
    entries.flatMap((entry) => {
      const trail = [...parents, entry.label[language]];
      if (entry.children) return screensOf(entry.children, trail);
      const beneath = unlisted.filter(({ path }) => findEntry(entries, path) === entry);
      return [
        screenAt(entry.path, entry.label[language], parents),
        ...beneath.map(({ path, label }) => screenAt(path, label[language], trail)),
      ];
    });
  const placed = screensOf(siteMap.menuFor(viewer), []);
  const others = unlisted.filter(({ path }) => !placed.some(({ link }) => link === path));
  const screens = [...placed, ...others.map(({ path, label }) => screenAt(path, label[language]))];

  const named = screens.filter(({ title }) => holdsWords(title, text));
  return named.length > 0
    ? named
    : screens.filter(({ title, detail }) => holdsWords(`${detail} ${title}`, text));
}

import type { Gate } from '../access';
import type { Localized } from '../i18n';
import type { Topic } from '../host/events';

export interface OwnedPath {
  path: string;
  /** A public path is that one path. A gated one is also every path below it. */
  access: Gate | 'public';
}

export interface MenuBadge {
  /** It takes no input, and answers with `count`. */
  operation: `GET /${string}`;
  /** The count is read again when this changes. */
  topic: Topic;
}

export interface MenuItem {
  path: string;
  label: Localized;
  children?: readonly MenuItem[];
}

export interface TopMenuItem<Icon = string> extends MenuItem {
  /** Lower numbers come first, across all remotes. */
  order: number;
  /** The name of a Lucide icon, such as `Activity`. The registry holds its drawing. */
  icon: Icon;
  beta?: boolean;
  badge?: MenuBadge;
}

/** A screen that the search finds although the menu doesn't list it. */
export interface SearchableScreen {
  path: string;
  label: Localized;
  /** Needed besides its path's gate. */
  gate?: Gate;
}

/** The default export of a remote's `src/manifest.ts`. It is data, which the host reads without the remote's code. */
export interface Navigation<Icon = string> {
  paths: readonly OwnedPath[];
  redirects?: Readonly<Record<string, string>>;
  menu?: readonly TopMenuItem<Icon>[];
  screens?: readonly SearchableScreen[];
  /**
   * What a screen reads first, by its path, so that the host can ask before the screen's code is
   * there. `{id}` stands for the record's id in both. The address's query is added to the first read.
   */
  reads?: Readonly<Record<string, readonly string[]>>;
}

/** SVG elements and their attributes. */
export type IconDrawing = [element: string, attributes: Record<string, string>][];

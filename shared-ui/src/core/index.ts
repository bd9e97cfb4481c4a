// What every screen needs. It is part of the first load, so anything heavy belongs in another tier.
import './theme/base.css';

export { default as Alert } from 'antd/es/alert';
export { default as Button } from 'antd/es/button';
export {
  Link,
  Navigate,
  NavLink,
  Outlet,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router-dom';
export type { RouteObject } from 'react-router-dom';

export { Brand } from './Brand';
export { createRemote } from './create-remote';
export type { RemoteDefinition } from './create-remote';
export { ErrorBoundary } from './ErrorBoundary';
export {
  useAccount,
  useBusEvent,
  useCan,
  useHold,
  useHost,
  usePreferences,
  useStore,
  useToast,
} from './host-context';
export { translationSource } from './i18n/translations';
export type { LocaleLoaders } from './i18n/translations';
export { useFormat } from './i18n/use-format';
export type { Format } from './i18n/use-format';
export { useErrorMessage, useLabels, useLanguage, useText } from './i18n/use-text';
export type { Translate } from './i18n/use-text';
export { LanguageSwitch } from './LanguageSwitch';
export { LinkButton } from './LinkButton';
export { onDemand } from './on-demand';
export { PortalProviders } from './PortalProviders';
export { PortalRouter } from './PortalRouter';
export { NoPermission, NotFound, StatusScreen } from './StatusScreen';
export { applyPalette } from './theme/palette';
export { Toggle } from './Toggle';
export { useIsNarrow } from './use-is-narrow';
export { usePageTitle } from './use-page-title';

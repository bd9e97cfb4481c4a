// Owns the mechanisms that every module uses: HTTP, the database, lists, pages, jobs and mail.
import { doctorFeature } from './doctor/routes';
import { liveFeature } from './live/routes';
import { mailFeature } from './mail/routes';
import { releasesFeature } from './releases/routes';
import { systemFeature } from './system/routes';

export const platformFeatures = [
  systemFeature,
  liveFeature,
  mailFeature,
  releasesFeature,
  doctorFeature,
];

export { recordActivity } from './activity/record';
export type { Target } from './activity/record';
export { activity } from './activity/tables';
export { attentionSources, countAndExamples, MAX_EXAMPLES, totalRows } from './attention-source';
export type { AttentionSource } from './attention-source';
export type { Translation } from './catalogue';
export { readConfig } from './config';
export type { Config } from './config';
export { insertInBulk, rowsAsJson, updateInBulk } from './database/bulk';
export type { OnRowsWritten } from './database/bulk';
export {
  countWhere,
  inLanguage,
  instant,
  isOneOf,
  localized,
  primaryId,
  sumWhere,
} from './database/columns';
export { openDatabase } from './database/connect';
export type { Db } from './database/database';
export { gather } from './database/gather';
export { claimMode, migrate } from './database/migrate';
export { isDatabaseAway } from './database/outage';
export { faultOf, insertAll, only } from './database/queries';
export { idsWhere, scopedView, scopeHint, unscoped } from './database/scope';
export type { Scope } from './database/scope';
export { examinations, reportOf } from './doctor/check';
export type { Check, Fix } from './doctor/check';
export { DomainEvent, Hook, Registry } from './extension';
export type { Feature } from './feature';
export type {
  Actor,
  AuthoredContext,
  Context,
  DealerContext,
  Reply,
  RequestContext,
  StepsContext,
} from './http/context';
export { languageOf, sendFailure } from './http/error-handler';
export { mergeEdit } from './http/merge-edit';
export { assertProved } from './http/proof';
export { protect } from './http/protection';
export {
  assertPassesGate,
  forbidden,
  found,
  notFound,
  refusal,
  Refusal,
  unauthorized,
} from './http/refusal';
export { Router, SESSION_COOKIE } from './http/router';
export { keepToRoles } from './http/roles';
export { invalidInput, parseInput, parseQueryString } from './http/validation';
export { startBackground } from './jobs/background';
export { batchedByDealer } from './jobs/batched-by-dealer';
export { JobQueue } from './jobs/jobs';
export { pruneHistory } from './jobs/prune-history';
export { BYTE_ORDER_MARK, csvLine } from './lists/csv';
export { during, equals, labelled } from './lists/filters';
export { handleList } from './lists/list';
export type { ListOf, ListRow } from './lists/list';
export {
  alternativesAcross,
  contains,
  everyWord,
  everyWordAcross,
  idsHolding,
  labelHolds,
  refersToAny,
  searchTextHolds,
} from './lists/search';
export { wordsOf } from './lists/search-words';
export type { Search } from './lists/search-words';
export { sharedRead } from './lists/shared-read';
export { sortKey, sortName } from './lists/sorting';
export { announce, announceForCustomers } from './live/announce';
export { createLog } from './log';
export { LinkPurpose } from './mail/links';
export { addToOutbox, outboxUrl } from './mail/outbox';
export type { Mail } from './mail/render';
export { sendMail, transmitMail } from './mail/send';
export { findSender, supportNote } from './mail/sender';
export { permanentRefusal, smtpTransport } from './mail/smtp';
export { outbox } from './mail/tables';
export { BlockedAddressError, isAllowedException, namesBlockedAddress } from './outbound/guard';
export { OUTBOUND_TIMEOUT_MS, requestOutbound } from './outbound/request';
export type { OutboundAnswer, OutboundRequest } from './outbound/request';
export { html, Html } from './pages/html';
export { handlePage, isPageRequest, refusalPage, sendFailurePage, sendPage } from './pages/pages';
export type { Download, Page, PageAnswer, PageContext } from './pages/pages';
export { AGENT_FILE, GUIDE_DIR, IMPORT_READER_FILE, MIGRATIONS_DIR } from './paths';
export { stagedReleasesFor } from './releases/stages';
export { detailLine, ranked, searchSources } from './search-source';
export type { SearchSource } from './search-source';
export { rotateSecrets, sealedColumns } from './secret-rotation';
export { seal, UnknownKeyError, unseal } from './secrets';
export type { Job, Services, Task } from './services';
export { StartupError } from './startup-error';
export { bucketName, fileStore, tryFileStore } from './storage/file-store';
export { gauges } from './system/gauges';
export { serveMetrics } from './system/metrics';
export { describeApi } from './system/openapi';
export { yieldToPeople } from './system/priority';
export { shutDown } from './system/shutdown';
export { bearerToken, hashToken, newToken, stableId, tokensMatch } from './tokens';
export { plainKey, randomKey } from './typed-keys';
export { addCatalogue, dollars, translate } from './wording';
/** @public Each module extends it with `declare module`, which knip doesn't count as a use. */
export type { Catalogues } from './wording';
export type { Wording } from './wording';
export { editedEmail, isSameEmail } from './stored-email';

import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { StartupError } from './startup-error';

const secret = z.string().min(32, 'must have at least 32 characters');
const list = z.string().transform((value) => value.split(',').map((item) => item.trim()));
const webAddress = z.url({ protocol: /^https?$/ });
/** A setting is one line in most places, so `\n` may stand for a line break. */
const pem = z
  .string()
  .startsWith('-----BEGIN', 'must be in PEM format')
  .transform((value) => value.replaceAll('\\n', '\n'));
const ranges = list.refine(
  (items) => items.every((item) => ipaddr.isValidCIDR(item)),
  'must list CIDR ranges, such as 10.1.0.0/16',
);
const count = z.coerce.number().int().positive();
const retentionDays = count.max(36_500).optional();

const ROLES = ['web', 'device', 'worker'] as const;

/** Every setting of the gateway; docs/operator/configuration.md explains them. */
const settings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  PUBLIC_URL: webAddress.transform((url) => new URL(url).origin),
  DATA_DIR: z.string().transform((directory) => path.resolve(directory)),
  DATABASE_URL: z.string().optional(),
  DATABASE_DIRECT_URL: z.string().optional(),
  RELEASES_DIR: z.string().optional(),
  LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
  SENTRY_DSN: z.url().optional(),
  METRICS_PORT: count.max(65_535).optional(),
  SHUTDOWN_DELAY_SECONDS: z.coerce.number().min(0).max(3600).default(0),
  SHUTDOWN_TIMEOUT_SECONDS: count.max(3600).default(25),

  ROLES: list
    .pipe(z.array(z.enum(ROLES, 'must be a list of web, device and worker')))
    .default([...ROLES]),
  WEB_POOL_SIZE: count.min(3).default(12),
  DEVICE_POOL_SIZE: count.min(3).default(5),
  WORKER_POOL_SIZE: count.min(3).default(6),
  DEALER_CONNECTIONS: count.default(4),
  STATEMENT_TIMEOUT_SECONDS: count.max(3600).default(15),

  SESSION_SECRET: secret,
  PLATFORM_TOKEN: secret,
  ENCRYPTION_KEY: secret.optional(),
  SPARE_ENCRYPTION_KEY: secret.optional(),
  TRUST_PROXY: list.optional(),
  RATE_LIMIT: count.default(3000),
  PUBLIC_RATE_LIMIT: count.default(120),
  API_KEY_RATE_LIMIT: count.default(600),

  DEVICE_HEARTBEAT_SECONDS: count.min(10).default(60),
  AGENT_FILE: z.string().refine(existsSync, 'names no file').optional(),
  DEMO_SIMULATOR: z.stringbool().default(true),
  DEMO_UPGRADE_SECONDS: count.default(40),

  ALERT_OPEN_SECONDS: count.default(300),
  ALERT_RESOLVE_SECONDS: count.default(600),
  ALERT_ESCALATE_SECONDS: count.default(900),

  DEVICE_EVENT_RETENTION_DAYS: retentionDays,
  ALERT_TIMELINE_RETENTION_DAYS: retentionDays,
  ACTIVITY_RETENTION_DAYS: retentionDays,

  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  OPERATOR_EMAIL: z.email().optional(),
  MAIL_FROM: z.email().optional(),

  OUTBOUND_ALLOW: ranges.default([]),
  TWILIO_ACCOUNT_SID: z.string().startsWith('AC', 'must begin with AC').optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  TWILIO_API_URL: webAddress.optional(),
  SMS_DAILY_CAP: count.default(200),
  PAGERDUTY_EVENTS_URL: webAddress.optional(),
  DEMO_OUTBOX: z.stringbool().default(true),

  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_ACCOUNT_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: z.url({ protocol: /^https?$/ }).optional(),
  S3_BUCKET: z.string().optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ENDPOINT: webAddress.optional(),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),

  SAML_PRIVATE_KEY: pem.optional(),
  SAML_CERTIFICATE: pem.optional(),

  SALES_EMAIL: z.email().optional(),
  SALES_PHONE: z.string().optional(),
  FORGOT_PASSWORD_URL: webAddress.optional(),
  DEALER_SIGNUP_URL: webAddress.optional(),
  PARTNER_PROGRAM_URL: webAddress.optional(),
  HELP_URL: webAddress.optional(),
  TERMS_URL: webAddress.optional(),
  EULA_URL: webAddress.optional(),
  PRIVACY_URL: webAddress.optional(),
});

/** Where the data is and how to reach it, which is all that backup and restore need to know. */
const storage = settings.pick({
  DATA_DIR: true,
  DATABASE_URL: true,
  DATABASE_DIRECT_URL: true,
  WEB_POOL_SIZE: true,
  DEVICE_POOL_SIZE: true,
  WORKER_POOL_SIZE: true,
  STATEMENT_TIMEOUT_SECONDS: true,
  S3_BUCKET: true,
  S3_REGION: true,
  S3_ENDPOINT: true,
  S3_ACCESS_KEY_ID: true,
  S3_SECRET_ACCESS_KEY: true,
});

/** Demo mode has a stand-in for each of these; production has none. */
const NEEDED_IN_PRODUCTION = ['DATABASE_URL', 'SMTP_URL'] as const;

export type Config = z.output<typeof settings> & { demo: boolean };
export type StorageConfig = z.output<typeof storage>;
export type Environment = Record<string, string | undefined>;

/** An empty value, as Compose passes for an unset one, counts as no value. */
const withoutEmpty = (environment: Environment): Environment =>
  Object.fromEntries(Object.entries(environment).filter(([, value]) => value));

export function readStorageConfig(environment: Environment): StorageConfig {
  const parsed = storage.safeParse(withoutEmpty(environment));
  if (!parsed.success) throw new StartupError(z.prettifyError(parsed.error));
  return parsed.data;
}

function demoSecrets(dataDir: string): Environment {
  const file = path.join(dataDir, 'demo-secrets.json');
  if (!existsSync(file)) {
    const generate = (): string => randomBytes(32).toString('base64url');
    mkdirSync(dataDir, { recursive: true });
    writeFileSync(
      file,
      JSON.stringify({ SESSION_SECRET: generate(), PLATFORM_TOKEN: generate() }),
      { mode: 0o600 },
    );
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Environment;
}

export function readConfig(environment: Environment): Config {
  const given = withoutEmpty(environment);
  const demo = given.DEMO === '1';
  const dataDir = given.DATA_DIR ?? '.data';
  const values: Environment = {
    DATA_DIR: dataDir,
    ...(demo && { ALERT_OPEN_SECONDS: '30', ALERT_RESOLVE_SECONDS: '60' }),
    ...(demo && { PUBLIC_URL: `http://localhost:${given.PORT ?? 3000}` }),
    ...(demo && !(given.SESSION_SECRET && given.PLATFORM_TOKEN) && demoSecrets(dataDir)),
    ...given,
  };

  const parsed = settings.safeParse(values);
  const problems = [
    ...(demo ? [] : NEEDED_IN_PRODUCTION.filter((name) => !values[name])).map(
      (name) => `${name} is not set`,
    ),
    ...(values.DATABASE_DIRECT_URL && !values.DATABASE_URL
      ? ['DATABASE_DIRECT_URL needs DATABASE_URL']
      : []),
    ...(values.STRIPE_SECRET_KEY && !values.STRIPE_WEBHOOK_SECRET
      ? ['STRIPE_WEBHOOK_SECRET is not set, and STRIPE_SECRET_KEY needs it']
      : []),
    ...(values.TWILIO_ACCOUNT_SID ? ['TWILIO_AUTH_TOKEN', 'TWILIO_FROM'] : [])
      .filter((name) => !values[name])
      .map((name) => `${name} is not set, and TWILIO_ACCOUNT_SID needs it`),
    ...(!values.DATABASE_URL && ROLES.some((role) => parsed.data?.ROLES.includes(role) === false)
      ? ['ROLES needs DATABASE_URL, because only one process can open the embedded database']
      : []),
    ...(parsed.error?.issues ?? []).map(({ path: [name], message }) =>
      values[String(name)] ? `${String(name)}: ${message}` : `${String(name)} is not set`,
    ),
  ];
  if (!parsed.success || problems.length > 0) {
    throw new StartupError(
      `The gateway can't start:\n${problems.map((problem) => `  ${problem}`).join('\n')}\nSee docs/operator/configuration.md.`,
    );
  }
  return { ...parsed.data, demo };
}

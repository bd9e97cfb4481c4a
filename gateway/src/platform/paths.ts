import path from 'node:path';

// The bundle lies in `gateway/dist/`, one folder higher than this file does.
const GATEWAY_DIR = path.join(__dirname, path.basename(__dirname) === 'dist' ? '..' : '../..');

export const MIGRATIONS_DIR = path.join(GATEWAY_DIR, 'migrations');
export const IMPORT_READER_FILE = path.join(GATEWAY_DIR, 'dist/import-reader.cjs');
export const GUIDE_DIR = path.join(GATEWAY_DIR, '../docs/guide');
export const AGENT_FILE = path.join(GATEWAY_DIR, '../site-agent/dist/site-agent.mjs');

import path from 'node:path';

// This file is directly in `src` and the bundle directly in `dist`, so one path suits both.
export const GUIDE_DIR = path.join(__dirname, '../../docs/guide');
export const AGENT_FILE = path.join(__dirname, '../../site-agent/dist/site-agent.mjs');

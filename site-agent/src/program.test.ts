import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Program } from './program';

const OLD = '// the old version';
/** Prints its own checksum, as a trial does with its version once it has reported. */
const REPORTS = `import { hash } from 'node:crypto'; import { readFileSync } from 'node:fs';
  console.log(hash('sha256', readFileSync(import.meta.filename)));`;

const checksumOf = (text) => createHash('sha256').update(text).digest('hex');
let folder, program;

beforeEach(async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'agent-'));
  writeFileSync(path.join(folder, 'site-agent.mjs'), OLD);
  program = await Program.at(path.join(folder, 'site-agent.mjs'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const upgradeTo = (text, checksum = checksumOf(text)) =>
  program.replace(Buffer.from(text), checksum, []);
const installed = () => readFileSync(program.file, 'utf8');

it('takes a version that reports, and can bring the old one back', async () => {
  await upgradeTo(REPORTS);
  expect(installed()).toBe(REPORTS);
  await program.restore();
  expect(installed()).toBe(OLD);
});

it('never runs a file with another checksum', async () => {
  await expect(upgradeTo(REPORTS, checksumOf('other'))).rejects.toThrow('checksum');
  expect(installed()).toBe(OLD);
});

it.each([
  ['crashes', `${REPORTS}; throw new Error('broken');`],
  ['is not JavaScript', '<html>Sign in to this network</html>'],
  ['ends without reporting', ''],
])('keeps the old file when the new one %s', async (_, text) => {
  await expect(upgradeTo(text)).rejects.toThrow("couldn't report");
  expect(installed()).toBe(OLD);
});

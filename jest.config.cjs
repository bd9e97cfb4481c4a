const { readdirSync } = require('node:fs');
const { browserProject, nodeProject } = require('./tooling/jest/preset.cjs');

const remotes = readdirSync(__dirname).filter((name) => name.startsWith('remote-'));

module.exports = {
  testTimeout: 120_000,
  maxWorkers: '100%',
  // Each PGlite leaves its WebAssembly memory behind.
  workerIdleMemoryLimit: '2GB',
  projects: [
    nodeProject('rules', ['shared-contracts', 'tooling']),
    {
      ...nodeProject('gateway', ['gateway']),
      // `npm run test:full` starts the servers that this file needs.
      testPathIgnorePatterns: process.env.TEST_SERVERS ? [] : ['real-servers'],
    },
    browserProject('browser', ['shared-ui', 'host', ...remotes]),
  ],
};

const { readdirSync } = require('node:fs');
const { browserProject, nodeProject } = require('./tooling/jest/preset.cjs');

const remotes = readdirSync(__dirname).filter((name) => name.startsWith('remote-'));

/** Only in `npm run test:full -- faults`. */
const faults = {
  ...nodeProject('faults', []),
  roots: ['<rootDir>/gateway/src/faults', '<rootDir>/e2e/faults'],
};

module.exports = {
  testTimeout: 120_000,
  maxWorkers: '100%',
  // Each PGlite leaves its WebAssembly memory behind.
  workerIdleMemoryLimit: '2GB',
  projects: [
    nodeProject('rules', ['shared-contracts', 'tooling']),
    {
      ...nodeProject('agent', ['site-agent']),
      // These need ffmpeg, mediamtx, onvif-tools and network namespaces.
      testPathIgnorePatterns: process.env.TEST_CAMERAS ? [] : ['real-cameras'],
    },
    {
      ...nodeProject('gateway', ['gateway']),
      globalSetup: '<rootDir>/tooling/jest/build-import-reader.cjs',
      // `npm run test:full` starts the servers that these need.
      testPathIgnorePatterns: [
        '<rootDir>/gateway/src/faults/',
        ...(process.env.TEST_SERVERS ? [] : ['real-servers']),
      ],
    },
    ...(process.env.TEST_FAULTS ? [faults] : []),
    browserProject('browser', ['shared-ui', 'host', ...remotes]),
  ],
};

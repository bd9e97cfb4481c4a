const path = require('node:path');

const base = {
  rootDir: path.join(__dirname, '../..'),
  cacheDirectory: '<rootDir>/.cache/jest',
  resolver: require.resolve('./resolver.cjs'),
  transform: {
    '\\.tsx?$': [
      require.resolve('@swc/jest'),
      { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
    ],
  },
};

const inFolders = (folders) => ({
  roots: folders.map((folder) => `<rootDir>/${folder}/src`),
  testRegex: '\\.test\\.tsx?$',
});

exports.nodeProject = (displayName, folders) => ({
  ...base,
  ...inFolders(folders),
  displayName,
  testEnvironment: 'node',
});

exports.browserProject = (displayName, folders) => ({
  ...base,
  ...inFolders(folders),
  displayName,
  testEnvironment: require.resolve('./browser-environment.cjs'),
  setupFilesAfterEnv: [require.resolve('./browser-setup.cjs')],
  moduleNameMapper: {
    '\\.css$': require.resolve('identity-obj-proxy'),
    '^antd/es/(.*)$': 'antd/lib/$1',
  },
});

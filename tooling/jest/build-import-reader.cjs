const { register } = require('tsx/cjs/api');

module.exports = () => {
  const unregister = register();
  const { buildImportReader } = require('../src/build-gateway.ts');
  unregister();
  return buildImportReader();
};

// What webpack-cli reads. `buildPackage` passes the request; the preset is TypeScript.
require('tsx/cjs');

module.exports = require('./src/build/webpack-preset').webpackPreset(
  JSON.parse(process.env.BUILD_REQUEST),
);

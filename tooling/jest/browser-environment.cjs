const { TestEnvironment } = require('jest-environment-jsdom');

/** jsdom, with the parts of the web platform that it lacks and Node has. */
module.exports = class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, { TextEncoder, TextDecoder, Request, Response, structuredClone });
  }
};

require('@testing-library/jest-dom');
const { configure } = require('@testing-library/react');

// antd renders slowly in jsdom, and slower still beside another test on a small machine.
configure({ asyncUtilTimeout: 15_000 });

window.matchMedia = (media) => ({
  media,
  matches: false,
  addEventListener() {},
  removeEventListener() {},
});
window.scrollTo = () => {};
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
// Node's own would keep the process alive.
window.MessageChannel = class {
  port1 = {};
  port2 = { postMessage: (data) => setTimeout(() => this.port1.onmessage?.({ data })) };
};

// jsdom knows no pseudo-elements, and says so loudly.
const { getComputedStyle } = window;
window.getComputedStyle = (element) => getComputedStyle(element);

/** Shared with whoever hosts the manuals. It ships to every browser, so the id grants nothing. */
export const HELP_LINK = {
  text: 'kestrel-partner-portal',
  key: 'e93b7b3dd17c91a25add3e052c85b029e04d41d19f79bb57ec9223536ab64398',
};

// @ts-check
// The key or token that this tab signs in with. It lasts as long as the tab, and is never put in a URL or a cookie.

/** @typedef {{secret: string, refreshToken?: string}} Credential */

const STORED = 'letterworks.credential';

/** @returns {Credential | null} */
export function storedCredential() {
  return JSON.parse(sessionStorage.getItem(STORED) ?? 'null');
}

export function storeCredential(/** @type {Credential | null} */ credential) {
  if (credential) sessionStorage.setItem(STORED, JSON.stringify(credential));
  else sessionStorage.removeItem(STORED);
}

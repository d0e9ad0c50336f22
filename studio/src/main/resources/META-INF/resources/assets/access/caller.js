// Who is signed in. The pages hide what a role may not do, and the services enforce it.
import { get } from '../api/client.js';
import { Problem } from '../api/problem.js';
import { t } from '../shell/messages.js';
import { redraw } from '../shell/navigation.js';
import { renewToken } from './account.js';
import { storeCredential, storedCredential } from './credential.js';
import { accessSettings } from './settings.js';

/** @typedef {{role: string, datasetIds: string[] | null, open: boolean, tenantId: string}} Caller */

/** @type {Caller | null} */
let caller = null;
let lapsed = false;

export const knownCaller = () => caller;
export const isAuthor = () => caller !== null && caller.role !== 'player';
/** On an open system, whoever shows no key has the role `service`. */
export const isAdmin = () => caller !== null && ['admin', 'service'].includes(caller.role);
/** Whether a sign-in that worked has stopped working. */
export const hasLapsed = () => lapsed;

/** @type {import('../api/client.js').Identity} */
export const whoeverSignedIn = {
  secret: storedCredential,
  renew: renewToken,
  lapse() {
    storeCredential(null);
    if (!caller) return;
    caller = null;
    lapsed = true;
    redraw();
  },
};

/** Finds out who calls, unless that is known or there is nothing to show the API. */
export async function lookUpCaller() {
  const { keyless } = await accessSettings();
  if (caller || !(storedCredential() || keyless)) return;
  try {
    caller = await get('/v1/caller');
  } catch (error) {
    if (!(error instanceof Problem && [401, 403].includes(error.status))) throw error;
    storeCredential(null);
    lapsed = true;
  }
}

/** Keeps the credential if the API takes it, and throws the API's reason if not. */
export async function signIn(/** @type {string} */ credential) {
  // fetch refuses a header with any other character, as if the network had failed.
  if (!/^[!-~]+$/.test(credential)) throw new Problem(0, t('access.badKey'));
  caller = null;
  storeCredential(credential);
  try {
    caller = await get('/v1/caller');
    lapsed = false;
  } catch (error) {
    storeCredential(null);
    throw error;
  }
}

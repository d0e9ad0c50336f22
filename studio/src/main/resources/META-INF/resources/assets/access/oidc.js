// @ts-check
// OpenID Connect's authorisation-code flow with PKCE (RFC 7636), as a public client.
import { Problem } from '../api/problem.js';
import { randomToken } from '../api/random.js';
import { t } from '../shell/messages.js';
import { url } from '../shell/navigation.js';
import { storeCredential, storedCredential } from './credential.js';
import { accessSettings } from './settings.js';

const STORED_ATTEMPT = 'letterworks.sign-in';
const redirectUri = () => `${location.origin}/sign-in`;

/** Leaves for the issuer's sign-in page, which sends the browser back to /sign-in. */
export async function leaveForIssuer(/** @type {string} */ returnTo) {
  if (!isSecureContext) throw new Problem(0, t('access.needsHttps'));
  const { clientId, scope, authorizationEndpoint } = await discover();
  const attempt = { state: randomToken(), verifier: randomToken(), returnTo };
  sessionStorage.setItem(STORED_ATTEMPT, JSON.stringify(attempt));
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(attempt.verifier));
  const challenge = btoa(String.fromCharCode(...new Uint8Array(digest))).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const endpoint = new URL(authorizationEndpoint);
  location.assign(url(endpoint.origin + endpoint.pathname, {
    ...Object.fromEntries(endpoint.searchParams),
    response_type: 'code',
    client_id: clientId,
    redirect_uri: redirectUri(),
    scope,
    state: attempt.state,
    code_challenge: challenge,
    code_challenge_method: 'S256',
  }));
}

/** Trades the issuer's answer for tokens, if it answers the attempt that this tab made. */
export async function returnFromIssuer(/** @type {URLSearchParams} */ answer) {
  /** @type {{state: string, verifier: string, returnTo: string} | null} */
  const attempt = JSON.parse(sessionStorage.getItem(STORED_ATTEMPT) ?? 'null');
  sessionStorage.removeItem(STORED_ATTEMPT);
  if (!attempt || answer.get('state') !== attempt.state) throw new Problem(0, t('access.strayAnswer'));
  const code = answer.get('code');
  if (!code) throw refusal(Object.fromEntries(answer));
  const grant = { grant_type: 'authorization_code', code, redirect_uri: redirectUri(), code_verifier: attempt.verifier };
  return { credential: await requestTokens(grant), returnTo: attempt.returnTo };
}

/** @type {Promise<boolean> | null} */
let renewal = null;

/** Replaces an expired token, and says whether that worked. A refresh token may be good for one use, so callers share it. */
export async function renewToken() {
  const refreshToken = storedCredential()?.refreshToken;
  if (!refreshToken) return false;
  renewal ??= requestTokens({ grant_type: 'refresh_token', refresh_token: refreshToken })
    .then((fresh) => storeCredential({ secret: fresh.secret, refreshToken: fresh.refreshToken ?? refreshToken }))
    .then(() => true, () => false)
    .finally(() => { renewal = null; });
  return renewal;
}

/** @returns {Promise<import('./credential.js').Credential>} */
async function requestTokens(/** @type {Record<string, string>} */ grant) {
  const { clientId, tokenEndpoint } = await discover();
  const tokens = await askIssuer(tokenEndpoint, { method: 'POST', body: new URLSearchParams({ ...grant, client_id: clientId }) });
  if (!tokens.access_token) throw refusal(tokens);
  return { secret: tokens.access_token, refreshToken: tokens.refresh_token };
}

async function discover() {
  const { oidc } = await accessSettings();
  const found = oidc && await askIssuer(`${oidc.issuer.replace(/\/$/, '')}/.well-known/openid-configuration`);
  if (!oidc || !found?.authorization_endpoint) throw new Problem(0, t('access.issuerDown'));
  return { ...oidc, authorizationEndpoint: found.authorization_endpoint, tokenEndpoint: found.token_endpoint };
}

/** @returns {Promise<Record<string, string>>} */
async function askIssuer(/** @type {string} */ address, /** @type {RequestInit} */ request = {}) {
  try {
    return await (await fetch(address, request)).json();
  } catch {
    throw new Problem(0, t('access.issuerDown'));
  }
}

function refusal(/** @type {Record<string, string>} */ answer) {
  return new Problem(0, t('access.issuerRefused', { reason: answer.error_description ?? answer.error ?? '?' }));
}

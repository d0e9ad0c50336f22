import { Problem } from '../api/problem.js';

/** @typedef {{issuer: string, clientId: string, scope: string, audience: string | null, endSession: boolean}} Client */

/**
 * The ways in that this installation offers.
 * @typedef {object} Settings
 * @property {boolean} keyless whether a caller with no key is let in at all
 * @property {Client | null} oidc
 * @property {boolean} site whether site-service is deployed, which keeps keys, tenants and activities
 */

/** @type {Settings | undefined} */
let settings;

export const hasSiteService = () => settings?.site ?? false;

/** @returns {Promise<Settings>} */
export async function accessSettings() {
  if (settings) return settings;
  const response = await fetch('/assets/settings.json').catch(() => null);
  if (!response?.ok) throw Problem.unreachable();
  return (settings = await response.json());
}

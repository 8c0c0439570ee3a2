/** Sites on one host share an origin, so each folder has names of its own. */
export const SITE = `untwist ${new URL('.', location.href).pathname}`;

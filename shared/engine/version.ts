/** Raise it with any change that makes a stored spec and seed play out differently. */
export const ENGINE_VERSION = 1;

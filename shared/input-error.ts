/** Something a person gave us is wrong. The message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

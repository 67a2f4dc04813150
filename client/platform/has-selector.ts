/** The build gives every `:has()` rule a twin that selects by an attribute. This sets those. */
export async function supportHasSelector(): Promise<void> {
  if (CSS.supports('selector(:has(*))')) return;
  const { default: keepAttributes } = await import('css-has-pseudo/browser');
  keepAttributes(document);
}

/** Says whether it worked. Select the text first: a home network is no secure context, and has no clipboard API. */
export async function copyText(text: string): Promise<boolean> {
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
}

/** What BYOND's `html_encode` and our server write. */
const ESCAPES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#34;': '"',
  '&#39;': "'",
};
const ESCAPED = new RegExp(Object.keys(ESCAPES).join('|'), 'g');

/**
 * A server's escaped text as the player typed it, to be shown as text and never as HTML. tgui's
 * `decodeHtmlEntities` will not do: it decodes `&amp;#39;` twice.
 */
export function plainText(escaped: string | null | undefined): string {
  return (escaped ?? '').replace(ESCAPED, (entity) => ESCAPES[entity]);
}

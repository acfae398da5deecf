// A static host knows only files, so there the page keeps its own address behind a `#`.
import { isStatic } from '../api/site';

/** The `href` for one of the page's addresses, such as `/learn`. Any other link stays as it is. */
export function linkTo(address: string): string {
  return isStatic && address.startsWith('/') ? `#${address}` : address;
}

/** The page's address to which an `href` leads, if it leads to one. */
export function addressIn(href: string): string | undefined {
  return /^#?(\/(?!\/).*)/s.exec(href)?.[1];
}

/** A link to share. */
export function absoluteLink(address: string): string {
  return new URL(linkTo(address), location.href).href;
}

/** The address on show, as it would be on a server. */
export function currentAddress(): URL {
  const href = isStatic ? location.origin + (addressIn(location.hash) ?? '/') : location.href;
  // Some chat programs escape the `#` that follows a path.
  return new URL(href.replace(/^([^?#]*?)%23/, '$1#'));
}

/** The `href` for a file of `public/`. */
export function fileLink(name: string): string {
  return import.meta.env.BASE_URL + name;
}

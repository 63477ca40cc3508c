// The single file's URL state. The fragment holds the whole route: #page/?inputs#element.
import { UrlState } from "./url-state.js";

export function parseRoute(href) {
  const url = new URL(`salvo:/${new URL(href).hash.slice(1).replace(/^\/+/, "")}`);
  if (!url.pathname.endsWith("/")) url.pathname += "/";
  return url;
}

export class HashUrlState extends UrlState {
  get url() {
    return parseRoute(location.href);
  }

  toHref({ pathname, search, hash }) {
    return new URL(`#${pathname.slice(1)}${search}${hash}`, location.href).href;
  }

  getRootHref() {
    return "#";
  }
}

// Material's instant navigation handles only the URLs in the sitemap, so the sitemap is rebased
// onto the URL that actually serves the site.
async function createRebasedSitemapUrl(sitemapUrl) {
  const sitemap = await (await fetch(sitemapUrl)).text();
  // The shortest URL is the site root.
  const [builtRoot] = [...sitemap.matchAll(/<loc>([^<]*)/g)]
    .map((match) => match[1])
    .sort((a, b) => a.length - b.length);
  const actualRoot = new URL(".", sitemapUrl).href.replaceAll("&", "&amp;");
  const rebased = sitemap.replaceAll(`<loc>${builtRoot}`, () => `<loc>${actualRoot}`);
  return URL.createObjectURL(new Blob([rebased]));
}

export function interceptSitemapRequests() {
  window.XMLHttpRequest = class extends XMLHttpRequest {
    #url;

    open(method, url, ...options) {
      this.#url = String(url);
      super.open(method, url, ...options);
    }

    async send(body) {
      if (this.#url.endsWith("/sitemap.xml")) {
        super.open("GET", await createRebasedSitemapUrl(this.#url).catch(() => this.#url));
      }
      super.send(body);
    }
  };
}

// Chromium bypasses the service worker for a link with the `download` attribute, so table files
// are fetched by script and downloaded from a blob: URL.
export function interceptTableDownloads(rootUrl) {
  document.addEventListener("click", async (event) => {
    const link = event.target.closest?.("a[download]");
    if (!navigator.serviceWorker?.controller || !link?.href.startsWith(`${rootUrl}data/`)) return;
    event.preventDefault();
    const response = await fetch(link.href).catch(() => undefined);
    if (!response?.ok) return location.assign(link.href);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
  });
}

// Tells the user, on any page, why stored data is unavailable while a database upgrade is blocked.
const MESSAGE =
  "Close or reload your other Salvo tabs and windows: an older version is using your fights and " +
  "house rules. Nothing is lost, and this page will then continue by itself.";

let notice;

export function showBlockedNotice() {
  notice ??= Object.assign(document.createElement("p"), {
    className: "storage-blocked",
    role: "alert",
    textContent: MESSAGE,
    style:
      "position:fixed;inset:auto 0 0;z-index:5;margin:0;padding:8px 12px;font-size:14px;" +
      "background:var(--flame);color:var(--navy)",
  });
  document.body.append(notice);
}

export function hideBlockedNotice() {
  notice?.remove();
}

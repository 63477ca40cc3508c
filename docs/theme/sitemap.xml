<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{#- Instant navigation needs this list even when the site's address is not known. #}
{%- for file in pages %}
<url><loc>{{ (file.page.canonical_url or "/" ~ file.page.url) | e }}</loc></url>
{%- endfor %}
</urlset>

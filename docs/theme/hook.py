"""MkDocs loads a hook by its path, which differs between a checkout and an installed copy."""

from build_tools.mkdocs_adapter import (
    on_config,
    on_files,
    on_page_content,
    on_post_build,
    on_startup,
)

__all__ = ["on_config", "on_files", "on_page_content", "on_post_build", "on_startup"]

from tests.browser.fight.conftest import fight

__all__ = ["fight"]

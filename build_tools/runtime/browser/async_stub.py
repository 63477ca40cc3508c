"""A stub of asyncio and pyodide.webloop. Pyodide imports both, and Salvo never awaits."""


def _initialize_event_loop() -> None:
    pass

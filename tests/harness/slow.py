"""Makes a request slow in the worker, however quick the rules are."""

from tests.harness.host import Host

# A request that holds 9999 never ends. One that holds 9998 takes half a second.
SLOW_WORKER_SCRIPT = """addEventListener("message", ({ data: { request } }) => {
    const end = performance.now() + 500;
    while (request.includes("9999") || (request.includes("9998") && performance.now() < end));
});"""


def run_in_worker(host: Host, script: str) -> None:
    """Has the host put a script ahead of the worker's own."""

    def prepend_script(path: str, content: bytes) -> bytes:
        return script.encode() + content if "/runtime/worker-" in path else content

    host.transform_content = prepend_script

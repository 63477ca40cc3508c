"""Worker startup, request cancellation and crash recovery."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from build_tools.paths import PROJECT
from build_tools.runtime.scripts import bundle_script
from tests.browser.page_actions import follow_link, get_output, ignore_errors, wait_until_live
from tests.harness.bundle import read_release_manifest
from tests.harness.form import fill_form
from tests.harness.slow import SLOW_WORKER_SCRIPT, run_in_worker

# A separate WorkerClient. `send` resolves on the response, and `responses` records each one.
SETUP_SCRIPT = """async ([source, release, root]) => {
    const { WorkerClient } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    release.worker = root + release.worker;
    for (const name in release.payloads) release.payloads[name] = root + release.payloads[name];
    window.client = new WorkerClient(() => release);
    window.responses = [];
    window.states = new Set();
    client.addEventListener("change", () => states.add(client.state));
    window.sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
    window.send = (requester, roll, game = "dice") => new Promise((resolve, reject) => {
        const request = { id: "dice", game, root: "", inputs: [["roll", roll]] };
        setTimeout(() => reject(new Error(`No response to ${roll}`)), 30000);
        client.sendRequest(requester, request, ({ fault }) =>
            resolve(responses.push([requester, fault ?? roll])));
    });
    window.sendWithoutWaiting = (requester, roll) => void send(requester, roll).catch(() => {});
    await send("first", "1d6");
    responses.length = 0;
}"""
CRASH_SCRIPT = """addEventListener("message", ({ data }) => {
    if (data.request.includes("exhaust-memory")) {
        WebAssembly.Memory.prototype.grow = () => { throw new RangeError("Out of memory"); };
        data.request = "x".repeat(1e8);
    }
});
const originalPostMessage = postMessage;
self.postMessage = (message) => {
    if (message.response?.includes("crash-worker")) throw new Error("Injected crash");
    originalPostMessage(message);
};"""


@pytest.fixture
def workers(page, host, site):
    """The workers started after the first."""
    run_in_worker(host, SLOW_WORKER_SCRIPT + CRASH_SCRIPT)
    page.goto("about/notices/")
    source = bundle_script(PROJECT, "runtime/worker-client.js", as_module=True).decode()
    page.evaluate(SETUP_SCRIPT, [source, read_release_manifest(site), host.url])
    started_workers = []
    page.on("worker", lambda worker: started_workers.append(worker))
    return started_workers


def run_script(page, script):
    return page.evaluate(f"async () => {{ {script}; return responses; }}")


def test_a_superseded_request_is_cancelled_and_others_keep_their_order(page, workers):
    responses = run_script(
        page, "sendWithoutWaiting('a', '1d6+9999'); send('b', '2d6'); await send('a', '3d6')"
    )
    assert responses == [["b", "2d6"], ["a", "3d6"]]
    assert len(workers) == 1


def test_a_slow_request_that_is_not_superseded_finishes(page, workers):
    responses = run_script(page, "send('a', '1d6+9998'); await send('b', '2d6')")
    assert responses == [["a", "1d6+9998"], ["b", "2d6"]]
    assert workers == []


def test_a_request_that_ends_before_the_standby_worker_is_ready_causes_no_restart(
    page, host, workers
):
    host.should_stall = lambda path: "/runtime/wasm" in path
    assert run_script(page, "sendWithoutWaiting('a', '1d6+9998'); await send('a', '2d6')") == [
        ["a", "2d6"]
    ]


@pytest.mark.parametrize("slow", ["9998", "9999"])
def test_fast_typing_of_slow_requests_starts_one_standby_worker(page, workers, slow):
    typing = f"""for (let diceCount = 1; diceCount < 30; diceCount++) {{
        sendWithoutWaiting('a', diceCount + 'd6+{slow}');
        await sleep(100);
    }}"""
    assert run_script(page, f"{typing}; await send('a', '2d6')") == [["a", "2d6"]]
    assert len(workers) == 1


@pytest.mark.parametrize(
    ("arguments", "expected_message", "restart_count"),
    [
        ("'1d6', 'no such game'", "no such game", 0),
        ("'exhaust-memory'", "not enough memory", 1),
        ("'crash-worker'", "crashed", 1),
    ],
)
def test_a_crash_is_reported_only_to_its_requester(
    page, workers, browser_errors, arguments, expected_message, restart_count
):
    [(requester, message), other] = run_script(
        page, f"send('a', {arguments}); await send('b', '2d6')"
    )
    assert (requester, other) == ("a", ["b", "2d6"])
    assert expected_message in message
    assert len(workers) == restart_count
    assert not page.evaluate("states.has('failed')")
    ignore_errors(browser_errors, "Injected crash")


def test_an_edit_or_a_navigation_cancels_an_infinite_request(page, host):
    run_in_worker(host, SLOW_WORKER_SCRIPT)
    page.goto("calculators/dice/")
    wait_until_live(page)
    fill_form(page, {"roll": "1d6+9999"})
    fill_form(page, {"roll": "2d6"})
    expect(get_output(page, "mean")).to_have_text("7")
    fill_form(page, {"roll": "1d6+9999"})
    follow_link(page, "calculators/ftl-missile/?speed=3")
    expect(get_output(page, "turns")).to_have_text("16")


def wait_until_runtime_is_cached(page):
    count = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    while not page.evaluate("caches.keys()") or page.evaluate(count) < 6:
        page.wait_for_timeout(50)
        assert page.evaluate("performance.now()") < 30_000


@pytest.mark.parametrize(
    ("name", "expected_parts"),
    [
        ("kinetic-damage", ["calculators-tne"]),
        ("cruise-jamming", ["calculators-carwars", "icepool"]),
    ],
)
def test_a_calculator_downloads_only_the_parts_that_it_imports(page, host, name, expected_parts):
    page.goto(f"calculators/{name}/")
    wait_until_live(page)
    assert re.findall(r"/part-(\S+)-\w+\.bin", " ".join(host.requested_paths)) == expected_parts


def test_a_return_visit_downloads_no_runtime_and_starts_before_any_touch(page, host):
    page.goto("calculators/kinetic-damage/")
    wait_until_runtime_is_cached(page)
    host.requested_paths.clear()
    with page.expect_worker():
        page.goto("tne/kinetic/")
    fill_form(page, {"speed": "6"})
    expect(get_output(page, "damage")).to_have_text("3,000")
    assert [path for path in host.requested_paths if path.endswith(".bin")] == []


@pytest.mark.parametrize("part", ["wasm", "python", "worker"])
def test_retry_bypasses_a_truncated_file_in_the_http_cache(page, host, browser_errors, part):
    host.headers = {"Cache-Control": "max-age=600"}
    host.transform_content = lambda path, content: (
        content[:-200] if f"/{part}-" in path else content
    )
    page.goto("calculators/ftl-missile/?speed=3")
    expect(page.locator(".status")).to_contain_text("failed to load")
    host.transform_content = lambda path, content: content
    page.get_by_role("button", name="Retry").click()
    expect(get_output(page, "turns")).to_have_text("16")
    browser_errors.clear()


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_an_unsupported_browser_shows_the_required_versions(page, missing):
    page.add_init_script(f"delete window.{missing}")
    page.goto("calculators/dice/")
    expect(page.locator(".status")).to_contain_text("Safari or iOS 16.4")
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()


def test_the_runtime_has_the_ios_crash_workaround(site):
    glue = gzip.decompress(
        (site / read_release_manifest(site)["payloads"]["glue"]).read_bytes()
    ).decode()
    assert re.search(r"isIOS=[^;]*iPad\|iPhone[^;]*maxTouchPoints[^;]*;if\(isIOS\){return 0}", glue)


def test_the_workaround_can_detect_an_ipad_inside_the_worker(page):
    page.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    with page.expect_worker() as started_workers:
        page.goto("calculators/dice/")
    wait_until_live(page)
    assert started_workers.value.evaluate("navigator.maxTouchPoints") == 5

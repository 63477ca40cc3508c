"""The benchmark's sections. Each yields a heading and then one line for each measurement."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from statistics import median, quantiles

from playwright.sync_api import Playwright, ViewportSize

from benchmark import commands, fights, first_answer, forces, offline_save, slowest_input
from benchmark.house_rules import measure_house_rules
from benchmark.keystrokes import time_edits
from benchmark.odds import time_odds
from benchmark.sharing import measure_sharing
from benchmark.taps import format_tap_times
from build_tools.data.calculator_ids import list_calculator_ids
from build_tools.data.library import load_rules
from calc.registry import load_calculator
from tests.harness.chromium import launch_browser
from tests.harness.host import Host, measure_gzipped_size
from tests.harness.random_inputs import generate_inputs

GAMES = load_rules()
GAME_ID_BY_CALCULATOR = {
    name: game_id for game_id in GAMES for name in list_calculator_ids(game_id)
}
SCALES = (1, 10)  # of generated inputs
COMPARED_INPUT_BY_CALCULATOR = {
    "heavy-missile-salvo": "pds",
    "kinetic-damage": "speed",
    "tne-attack": "range",
    "cruise-blast": "inches",
    "phase-world-volley": "count",
}
SLOW_PLANS = (
    ("phase-world-planner", {"warhead": "other", "dice": "300d6", "mdc": "1300", "needs": "20"}),
    ("phase-world-planner", {"warhead": "other", "dice": "30d6", "mdc": "5000", "needs": "8"}),
    (
        "heavy-missile-planner",
        {"missile": "misericorde", "armour": "600", "hull": "580", "pds": "101", "beams": "77"},
    ),
)
FIGHT_SIZES = ((4, 20), (40, 60), (40, 2000))  # unit count and event count
PHONE_VIEWPORT: ViewportSize = {"width": 360, "height": 740}


def _generate_inputs(name: str, scale: int, count: int) -> list[dict[str, str]]:
    game_id = GAME_ID_BY_CALCULATOR[name]
    return generate_inputs(load_calculator(game_id, name), GAMES[game_id], scale, count)


def _compute_p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


def _format_visit_times(times: Sequence[first_answer.VisitTime]) -> Iterator[str]:
    titles = ("external, to paint", "in-page, to DOM change")
    for title, salvo_ms, stock_ms in zip(titles, *times, strict=True):
        yield f"{title:24}{salvo_ms:7.0f} ms{stock_ms:7.0f} ms{stock_ms / salvo_ms:6.2f}x"


class Benchmark:
    def __init__(self, playwright: Playwright, host: Host) -> None:
        self.playwright = playwright
        self.host = host
        self.site = host.directory

    @cached_property
    def stock_ms(self) -> float:
        return median(
            first_answer.time_first_visit(
                self.playwright, self.host.url, first_answer.STOCK_PAGE
            ).external_ms
            for _ in range(3)
        )

    def measure_first_answer(self) -> Iterator[str]:
        yield "First answer, first visit: Salvo, stock, ratio (target 3x)"
        times = first_answer.compare_first_visits(self.playwright, self.host.url, run_count=7)
        yield from _format_visit_times(times)

    def measure_return_visit(self) -> Iterator[str]:
        yield "First answer, return visit: Salvo, stock, ratio (target 3x)"
        with Host(self.site) as host:
            host.headers = {"Cache-Control": "max-age=600"}  # as on GitHub Pages
            times = first_answer.compare_return_visits(self.playwright, host.url, run_count=7)
        yield from _format_visit_times(times)

    def measure_slow_link(self) -> Iterator[str]:
        yield "First answer, first visit, 10 Mbit/s, all gzipped: Salvo, stock, ratio"
        with Host(self.site) as host:
            host.bytes_per_second = 10e6 / 8
            times = first_answer.compare_first_visits(self.playwright, host.url, run_count=3)
        yield from _format_visit_times(times)

    def measure_download_size(self) -> Iterator[str]:
        yield "Gzipped download (targets: 200 kB for a rules page, 4,600 kB for a calculator)"
        pages = [path for game_id in GAMES for path in (self.site / game_id).rglob("index.html")]
        largest_page = max(pages, key=lambda path: path.stat().st_size).relative_to(self.site)
        # One calculator of each game, and one that imports icepool.
        names = (*COMPARED_INPUT_BY_CALCULATOR, "magazine-capacity", "cruise-jamming")
        for path in (f"{largest_page.parent.as_posix()}/", *(f"calculators/{n}/" for n in names)):
            self.host.requested_paths.clear()
            with launch_browser(self.playwright) as browser:
                page = browser.new_page()
                page.goto(self.host.url + path, wait_until="networkidle")
                if path.startswith("calculators/"):
                    page.wait_for_selector("salvo-widget[data-live]")
            byte_count = measure_gzipped_size(self.host, self.host.requested_paths)
            yield f"{path:36}{byte_count / 1000:7.0f} kB"

    def measure_cancellation(self) -> Iterator[str]:
        yield "An edit during an infinite request, and its ratio to a stock start (target 1)"
        time = median(first_answer.time_cancellation(self.playwright, self.site) for _ in range(3))
        yield f"{'answered after':24}{time:7.0f} ms{time / self.stock_ms:6.2f}"

    def measure_offline_save(self) -> Iterator[str]:
        yield "Saving with 100 ms of latency, against that latency for each file (target 3x)"
        runs = sorted(offline_save.time_save(self.playwright, self.site) for _ in range(3))
        time, request_count = runs[1]
        baseline = offline_save.count_saved_files(self.site) * offline_save.LATENCY_SECONDS
        title = f"{request_count} requests"
        yield f"{title:24}{time:7.1f} s{baseline:7.1f} s{baseline / time:6.1f}x"

    def measure_keystrokes(self) -> Iterator[str]:
        yield "Keystroke to paint, 95th percentile: usual inputs (target 33 ms), and 10x inputs"
        all_times: list[float] = []
        with launch_browser(self.playwright) as browser:
            page = browser.new_page(viewport=PHONE_VIEWPORT)
            for name in GAME_ID_BY_CALCULATOR:
                url = f"{self.host.url}calculators/{name}/"
                usual, large = (time_edits(page, url, _generate_inputs(name, s, 8)) for s in SCALES)
                all_times += usual
                yield f"{name:24}{_compute_p95(usual):7.1f} ms{_compute_p95(large):8.1f} ms"
        yield f"{f'all {len(all_times)}':24}{_compute_p95(all_times):7.1f} ms"
        yield f"{'median':24}{median(all_times):7.1f} ms"

    def measure_comparison(self) -> Iterator[str]:
        yield "A comparison of 30 cases, to paint, and its ratio to a stock start (target 0.1)"
        with launch_browser(self.playwright) as browser:
            page = browser.new_page(viewport=PHONE_VIEWPORT)
            for name, compared_input in COMPARED_INPUT_BY_CALCULATOR.items():
                inputs = {"compare": compared_input, "compare-to": "30"}
                sequence = [inputs | {"compare-from": start} for start in "121212"]
                time = median(time_edits(page, f"{self.host.url}calculators/{name}/", sequence))
                yield f"{name:24}{time:7.0f} ms{time / self.stock_ms:6.2f}"

    def measure_fight(self) -> Iterator[str]:
        yield "Tap to paint in a fight, in ms (target 33)"
        file = self.site / "fight.json"
        results = []
        for unit_count, event_count in FIGHT_SIZES:
            file.write_text(fights.create_fight_file(GAMES["fullthrust"], unit_count, event_count))
            with launch_browser(self.playwright) as browser:
                page = browser.new_page(viewport=PHONE_VIEWPORT)
                times = fights.time_fight_taps(page, f"{self.host.url}fullthrust/fight/", file)
            yield f"{f'{unit_count} units, {event_count} events':24}{format_tap_times(times)}"
            results.append(times)
        shortest, *_, longest = results
        ratios = ", ".join(f"{name} {longest[name] / shortest[name]:.1f}" for name in shortest)
        yield f"{'Ratio (target 2)':24}{ratios}"

    def measure_forces(self) -> Iterator[str]:
        yield "Tap to paint on the forces page, in ms (target 33)"
        for ship_count in forces.FORCE_SIZES:
            with launch_browser(self.playwright) as browser:
                page = browser.new_page(viewport=PHONE_VIEWPORT)
                times = forces.time_force_taps(page, self.host.url, ship_count)
            yield f"{f'{ship_count} units':24}{format_tap_times(times)}"

    def measure_sharing(self) -> Iterator[str]:
        for scale in SCALES:
            yield from measure_sharing(self.site, scale)

    def measure_matchup(self) -> Iterator[str]:
        yield "A matchup's grids filled: ratio to a stock start (target 0.5 at 6), and ms a cell"
        for ship_count in forces.MATCHUP_SIZES:
            with launch_browser(self.playwright) as browser:
                page = browser.new_page(viewport=PHONE_VIEWPORT)
                time, cell_count = forces.measure_matchup(page, self.host.url, ship_count)
            title = f"{ship_count} v {ship_count}, {cell_count} cells"
            yield f"{title:24}{time:7.0f} ms{time / self.stock_ms:6.2f}{time / cell_count:7.2f} ms"

    def measure_odds(self) -> Iterator[str]:
        yield "Exact odds in Pyodide: Salvo, plain icepool, ratio (target 100x)"
        for title, (salvo_ms, icepool_ms) in time_odds(self.site).items():
            yield f"{title:42}{salvo_ms:7.1f} ms{icepool_ms:8.0f} ms{icepool_ms / salvo_ms:6.0f}x"

    def measure_slowest_input(self) -> Iterator[str]:
        yield "The slowest input found, in Pyodide, and its ratio to a stock start (target 1)"
        requests = [
            (game_id, name, slowest_input.find_slowest_inputs(GAMES[game_id], name))
            for name, game_id in GAME_ID_BY_CALCULATOR.items()
        ]
        result = slowest_input.time_in_pyodide(self.site, requests)
        for (_, name, inputs), time in zip(requests, result["times"], strict=True):
            inputs_text = str(inputs) if time > self.stock_ms / 2 else ""
            yield f"{name:24}{time:7.0f} ms{time / self.stock_ms:6.2f}  {inputs_text}"
        yield f"Peak memory: {result['memory'] / 1e6:.0f} MB"

    def measure_planners(self) -> Iterator[str]:
        yield "Three slow plans on the command line (target 1 s)"
        for name, inputs in SLOW_PLANS:
            yield f"{name:24}{commands.time_calc(name, [inputs] * 3):7.2f} s  {inputs}"
        yield "The heavy missile planner: printed, with 10 added missiles, ratio (target 1.5x)"
        printed, extended = commands.time_planner_with_added_missiles()
        yield f"{printed:31.2f} s{extended:7.2f} s{extended / printed:6.1f}x"

    def measure_calc_command(self) -> Iterator[str]:
        yield "salvo calc: usual and 10x inputs, with ratios to `python -c pass` (target 10x)"
        for name in GAME_ID_BY_CALCULATOR:
            baseline = commands.time_python_startup()  # a shared machine's speed drifts
            times = (commands.time_calc(name, _generate_inputs(name, s, 3)) for s in SCALES)
            yield f"{name:24}" + "".join(f"{t * 1000:7.0f} ms{t / baseline:5.1f}x" for t in times)

    def measure_build(self) -> Iterator[str]:
        cold, served, warm = commands.time_builds()
        yield f"A cold build takes {cold:.1f} s. After a YAML edit (target 0.2 of that):"
        yield f"{'under mkdocs serve':24}{served:7.1f} s{served / cold:6.2f}"
        yield f"{'a new mkdocs build':24}{warm:7.1f} s{warm / cold:6.2f}"

    def measure_edition_build(self) -> Iterator[str]:
        yield "salvo build in an edition: cold, and warm"
        for scale in SCALES:
            cold, warm = commands.time_edition_builds(scale)
            title = f"{commands.EDITION_ITEM_COUNT * scale} missiles, forces and pages"
            yield f"{title:32}{cold:7.1f} s{warm:7.1f} s"

    def measure_test_suite(self) -> Iterator[str]:
        yield f"make test takes {commands.time_test_suite() / 60:.1f} minutes"


SECTIONS: dict[str, Callable[[Benchmark], Iterator[str]]] = {
    "first-answer": Benchmark.measure_first_answer,
    "return-visit": Benchmark.measure_return_visit,
    "slow-link": Benchmark.measure_slow_link,
    "download-size": Benchmark.measure_download_size,
    "cancellation": Benchmark.measure_cancellation,
    "offline-save": Benchmark.measure_offline_save,
    "keystrokes": Benchmark.measure_keystrokes,
    "comparison": Benchmark.measure_comparison,
    "fight": Benchmark.measure_fight,
    "forces": Benchmark.measure_forces,
    "matchup": Benchmark.measure_matchup,
    "sharing": Benchmark.measure_sharing,
    "house-rules": lambda benchmark: measure_house_rules(benchmark.site),
    "odds": Benchmark.measure_odds,
    "slowest-input": Benchmark.measure_slowest_input,
    "planners": Benchmark.measure_planners,
    "calc-command": Benchmark.measure_calc_command,
    "build": Benchmark.measure_build,
    "edition-build": Benchmark.measure_edition_build,
    "test-suite": Benchmark.measure_test_suite,
}

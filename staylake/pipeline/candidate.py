"""The steps of one candidate release. They can run in separate processes, as in the DAG."""

import gc
import shlex
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from staylake.core.formatting import format_count
from staylake.core.paths import Home, find_project_directory
from staylake.core.release import Release, Snapshot, find_changed_snapshots
from staylake.core.run_log import RunLog
from staylake.engines import Warehouse
from staylake.pipeline import expectations
from staylake.pipeline.dbt_preloader import create_dbt_preloader
from staylake.pipeline.findings import (
    Finding,
    filter_new_warnings,
    find_failing_snapshots,
    trace_test,
)
from staylake.pipeline.planning import (
    METRICS_SELECTOR,
    BuildOptions,
    find_audited_cities,
    plan_release,
)
from staylake.pipeline.retention import expire_releases
from staylake.pipeline.rollback import get_pause_notice
from staylake_ingest.errors import StaylakeError

if TYPE_CHECKING:
    from staylake.pipeline.dbt_runner import Dbt, NodeResult

STEPS = ["build model", "audit model", "build metrics", "audit metrics", "audit expectations"]
_OWN_VIEWS = "package:staylake,config.materialized:view"


class Build:
    """One candidate release. Hold `acquire_build_lock` around every call."""

    def __init__(self, home: Home, warehouse: Warehouse, log: RunLog, candidate: Release) -> None:
        self.home, self.warehouse, self.log, self.candidate = home, warehouse, log, candidate
        self.base = warehouse.get_current_release()
        self._can_quarantine = True
        # dbt allocates about this many objects in a build, and few of them become garbage.
        gc.set_threshold(3_000_000)

    @classmethod
    def start(
        cls, home: Home, warehouse: Warehouse, log: RunLog, options: BuildOptions
    ) -> Build | None:
        """Opens a candidate, or ends the run and returns None if it would equal the release."""
        with log.step("plan"):
            if options.is_unattended and (notice := get_pause_notice(warehouse)):
                log.finish("paused", notice)
                return None
            base = warehouse.get_current_release()
            if candidate := plan_release(home, base, log.run.id, options):
                build = cls(home, warehouse, log, candidate)
                # A record is reproduced whole or not at all.
                build._can_quarantine = options.record is None
                with create_dbt_preloader() as preload_dbt:
                    preload_dbt()
                    build._open_candidate()
                return build
            assert base
            if not warehouse.is_served():
                warehouse.restore(base)
            log.finish("up to date", f"Nothing is new; release {base.id} stands.")
            return None

    @classmethod
    def resume(cls, home: Home, warehouse: Warehouse, log: RunLog) -> Build:
        path = warehouse.state_directory / "candidate.json"
        build = cls(home, warehouse, log, Release.load(path))
        base_id = build.base.id if build.base else None
        if (build.candidate.id, build.candidate.previous_id) != (log.run.id, base_id):
            raise StaylakeError("another build or a rollback superseded this one; start it again")
        return build

    def run_step(self, step: str) -> None:
        """Runs one of STEPS. New snapshots that fail it are quarantined, and the rest rebuilt."""
        steps_so_far = STEPS[: STEPS.index(step) + 1]
        with self.log.step(step):
            pending = [step]
            while pending:
                if failures := self._attempt_step(pending.pop(0)):
                    self._quarantine_snapshots(failures)
                    pending = list(steps_so_far)
            self.candidate.passed = steps_so_far
            self._save_candidate()

    def finalize(self) -> None:
        """Completes the audited candidate, so that it can be compared or published."""
        from staylake.pipeline.release_metadata import create_release_tables, get_descriptions

        if self.candidate.passed != STEPS:
            raise StaylakeError("the candidate has not passed every audit; start again")
        built = [model for model in self.log.run.models if model["relation"]]
        row_counts = self.warehouse.count_rows(sorted({model["relation"] for model in built}))
        for model in built:
            model["row_count"] = row_counts[model["relation"]]
        manifest = self._dbt.manifest
        tables = create_release_tables(self.candidate, manifest)
        self.warehouse.finalize_candidate(self.candidate, get_descriptions(manifest), tables)

    def publish(self, keep_releases: int) -> None:
        with self.log.step("publish"):
            self.finalize()
            self.warehouse.publish(self.candidate)
            expire_releases(self.warehouse, keep_releases)
        self.finish_run("published", f"Published release {self.candidate.id}")

    def finish_run(self, outcome: str, heading: str) -> None:
        snapshots = self.candidate.snapshots
        city_count = len({city for city, _ in snapshots})
        pass_count = sum(test["status"] == "pass" for test in self.candidate.tests)
        message = (
            f"{heading}: {format_count(len(snapshots), 'snapshot')} of "
            f"{format_count(city_count, 'city', 'cities')}, {pass_count} tests passed."
        )
        if self.candidate.held_back:
            message += f"\n{self._format_quarantine_report()}"
            outcome = "held back" if outcome == "published" else outcome
        self.log.finish(outcome, message)

    @cached_property
    def _dbt(self) -> Dbt:
        from staylake.pipeline.dbt_runner import Dbt

        return Dbt(self.home, self.warehouse, self.candidate.dbt_vars, find_project_directory())

    def _open_candidate(self) -> None:
        from staylake.engines.sources import plan_sources

        candidate = self.candidate
        candidate.passed, candidate.tests = [], []
        self._save_candidate()
        sources = plan_sources(
            self.home.storage,
            self.warehouse.state_directory / "candidate",
            candidate.files,
            candidate.exchange_rates_sha256,
        )
        self.warehouse.open_candidate(self.base, sources)

    def _save_candidate(self) -> None:
        self.candidate.save(self.warehouse.state_directory / "candidate.json")

    def _attempt_step(self, step: str) -> list[Finding]:
        earlier = STEPS[: STEPS.index(step)]
        if self.candidate.passed[: len(earlier)] != earlier:
            raise StaylakeError(f"cannot {step} before the steps that lead to it; start again")
        if step == "audit expectations":
            self.candidate.expectations_ran = expectations.is_installed()
            if not self.candidate.expectations_ran:
                return []
        print(f"{step.capitalize()} ...", file=sys.stderr, flush=True)
        cities = find_audited_cities(self.base, self.candidate)
        if step == "audit expectations":
            results = expectations.run_suites(self.home, self.warehouse, cities)
        elif step.startswith("audit"):
            results = self._run_tests(step, cities)
        else:
            results = self._build_models(step, cities)
        findings = [self._trace_result(result) for result in results if result.status != "skipped"]
        self._record_results(step, results, findings)
        failures = [each for each in findings if each and each.status != "warn"]
        if not failures:
            self.candidate.passed = [*earlier, step]
        return failures

    def _build_models(self, step: str, cities: list[str] | None) -> list[NodeResult]:
        # `@` selects all that depends on a node, and all that those depend on.
        selectors = [f"@{selector.strip('+@')}" for selector in self.candidate.selection]
        if step == "build metrics":
            intersections = [f"{each},{METRICS_SELECTOR}" for each in selectors]
            scope = ["--select", *(intersections or [METRICS_SELECTOR])]
        else:
            scope = [
                "--exclude",
                METRICS_SELECTOR,
                *(["--select", *selectors] if selectors else []),
            ]
        if self.candidate.is_full_refresh:
            scope.append("--full-refresh")
        else:
            # With unchanged logic, these are already in the candidate.
            scope += ["--exclude", "resource_type:seed", _OWN_VIEWS]
        scope += ["--exclude-resource-type", "test", "unit_test"]
        results = self._dbt.invoke("build", *scope, audited_cities=cities)
        if step == "build model" and not results:
            raise StaylakeError(f"no model matches --select {shlex.join(self.candidate.selection)}")
        return results

    def _run_tests(self, step: str, cities: list[str] | None) -> list[NodeResult]:
        from staylake.pipeline.audit import run_tests

        return run_tests(self._dbt, step == "audit metrics", cities, self.candidate.is_full_refresh)

    def _trace_result(self, result: NodeResult) -> Finding | None:
        if result.resource_type == "test" and result.status in ("fail", "warn") and result.sql:
            finding = trace_test(
                result.name, result.status, result.failures, result.sql, self._dbt.fetch_rows
            )
            if result.status == "warn":
                return filter_new_warnings(finding, self._find_new_snapshots())
            return finding
        return Finding(result.name, result.status, result.message) if result.failed else None

    def _record_results(
        self, step: str, results: list[NodeResult], findings: list[Finding | None]
    ) -> None:
        details = {finding.name: finding.describe() for finding in findings if finding}
        for result in results:
            row = {
                "step": step,
                "name": result.name,
                "status": result.status,
                "seconds": result.seconds,
                "message": details.get(result.name, result.message),
            }
            if result.resource_type in ("test", "unit_test"):
                self.log.run.tests.append(row | {"failing_rows": result.failures})
                self.candidate.tests.append(self.log.run.tests[-1])
            elif result.resource_type != "operation":
                self.log.run.models.append(row | {"relation": result.table, "row_count": None})
            if result.status == "warn" and result.name in details:
                print(row["message"], file=sys.stderr)

    def _find_new_snapshots(self) -> set[Snapshot]:
        return find_changed_snapshots(self.base, self.candidate) & self.candidate.snapshots.keys()

    def _quarantine_snapshots(self, failures: list[Finding]) -> None:
        """Reverts the failing snapshots to their published files, or raises if that cannot help."""
        candidate, base = self.candidate, self.base
        report = "\n".join(failure.describe() for failure in failures)
        new_snapshots = self._find_new_snapshots() if self._can_quarantine else set()
        failing = find_failing_snapshots(failures, new_snapshots)
        if not failing:
            self.warehouse.discard_candidate()
            raise StaylakeError(
                f"the audit failed, and what is published is unchanged.\n{report}\n"
                "No new snapshot explains this. Fix the model, test or setting, or leave a "
                "snapshot out with `staylake exclude CITY DATE`, and build again.\n"
                f"dbt's log: {self._dbt.artifact_directory / 'dbt.log'}"
            )
        published = base.snapshots if base else {}
        kept = candidate.snapshots | {each: published.get(each, []) for each in failing}
        candidate.files = [file for files in kept.values() for file in files]
        candidate.held_back = sorted({*candidate.held_back, *failing})
        candidate.held_back_findings.append(report)
        is_unchanged = base.input_hash == candidate.input_hash if base else not candidate.files
        if is_unchanged:
            self.warehouse.discard_candidate()
            raise StaylakeError(
                "the audit failed, and what is published is unchanged.\n"
                f"{self._format_quarantine_report()}"
            )
        # From the base again, so that the failed attempt leaves no trace in history. dbt marks a
        # manifest's nodes as it compiles them, so the next attempt needs a new manifest too.
        del self._dbt
        self._open_candidate()

    def _format_quarantine_report(self) -> str:
        snapshots = self.candidate.held_back
        return "\n".join(
            [
                *self.candidate.held_back_findings,
                f"Held back: {', '.join(' '.join(snapshot) for snapshot in snapshots)}.",
                "Import a corrected file, or leave the snapshot out, and build again:",
                *(f"  staylake exclude {shlex.join(snapshot)}" for snapshot in snapshots),
            ]
        )

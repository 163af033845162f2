"""A pytest plugin that runs the chosen tests, and reports each to Peruse."""

import os
import reprlib

import pytest
from peruse_report import CHOSEN, describe, is_chosen, name_running, report as tell

_run = {}
_files = {test["file"] for test in CHOSEN or []}


def _identify(nodeid):
    file, _, name = nodeid.partition("::")
    return {"file": os.path.normpath(os.path.join(_run["root"], file)), "name": name}


def _tell(**test):
    # With xdist, the controller hears of all that its workers do.
    if not _run["is_worker"]:
        tell(**test)


def pytest_configure(config):
    _run.update(root=str(getattr(config, "rootpath", None) or config.rootdir), is_worker=hasattr(config, "workerinput"))


def pytest_collection():
    # A pytest that a test starts is that test's affair.
    if os.environ.get("PYTEST_PLUGINS") == __name__:
        del os.environ["PYTEST_PLUGINS"]


if int(pytest.__version__.split(".")[0]) >= 7:

    def pytest_ignore_collect(collection_path):
        is_other = _files and str(collection_path) not in _files and collection_path.name != "__init__.py"
        return True if is_other and collection_path.is_file() else None


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session):
    # Each failing test has been reported. What else fails a run in this way, such as too little coverage, is no test.
    if session.exitstatus in (pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED):
        session.exitstatus = pytest.ExitCode.OK


def pytest_collectreport(report):
    if report.failed:
        # The error stands last in a long traceback, and is what the reader needs first.
        lines = report.longreprtext.splitlines()
        errors = [line[1:].strip() for line in lines if line.startswith("E ")]
        message = "\n".join(errors[-1:] + lines[-8:])
        _tell(file=_identify(report.nodeid)["file"], name="", status="failed", message=message)
    else:
        _tell()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if is_chosen(**_identify(item.nodeid))]


def pytest_runtest_logstart(nodeid):
    name_running(**_identify(nodeid))
    _tell(status="unfinished", **_identify(nodeid))


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    report = (yield).get_result()
    error = call.excinfo
    if report.failed and error:
        is_assertion = error.errisinstance((AssertionError, pytest.fail.Exception))
        message = error.exconly(tryshort=True) + _parameters_of(item)
        report.peruse = describe(_identify(item.nodeid)["file"], message, error.tb, is_assertion)


def _parameters_of(item):
    """A parametrized test's input is in no line that is quoted from it, and its id may say little."""
    parameters = getattr(getattr(item, "callspec", None), "params", {})
    short = reprlib.Repr()
    short.maxstring = short.maxother = 80
    return "".join(f"\n{name} = {short.repr(value)}" for name, value in parameters.items())


def pytest_runtest_logreport(report):
    test = _identify(report.nodeid)
    if report.failed:
        _tell(status="failed", **test, **getattr(report, "peruse", {"message": report.longreprtext[-1000:]}))
    elif report.skipped or report.when == "call":
        _tell(status="skipped" if report.skipped else "passed", **test)

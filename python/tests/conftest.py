import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def needed(variable, default):
    path = Path(os.environ.get(variable, default))
    if not path.exists():
        stop = pytest.fail if os.environ.get("VAANDEL_REQUIRE_DATA") else pytest.skip
        stop(f"needs {path}, or {variable}")
    return path


@pytest.fixture(scope="session")
def program():
    return needed("VAANDEL_PROGRAM", ROOT / "target/debug/vaandel")


@pytest.fixture(scope="session")
def data():
    return needed("VAANDEL_DATA", ROOT.parent / "shared/data")

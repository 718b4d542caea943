"""Property tests are seeded and quick. HYPOTHESIS_PROFILE=thorough explores further."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", derandomize=True, database=None, max_examples=100, **UNTIMED)
settings.register_profile("thorough", max_examples=2000, **UNTIMED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# A shell starts background jobs with Ctrl-C ignored, and the tests of it would wait for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def distributed():
    if os.name == "nt" and "WINEPREFIX" in os.environ:
        pytest.skip("under Wine, a Dask cluster never finishes starting")
    return pytest.importorskip("distributed")

import pytest

from tests.serve.client import Client


@pytest.fixture(scope="package")
def call():
    with Client() as client:
        yield client

import pytest

from tides import Gauge


@pytest.fixture(params=[0, 2])
def gauge(request):
    made = Gauge(request.param)
    yield made
    made.readings.clear()

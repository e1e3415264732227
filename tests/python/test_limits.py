import os
import pickle
import signal
import subprocess
import sys
import threading

import pytest

import hackenbush as hb


def test_a_time_limit_gives_bounds(hard):
    with pytest.raises(hb.TimeLimitError) as caught:
        hard.value(time_limit=0.1)
    lower, upper = pickle.loads(pickle.dumps(caught.value)).bounds
    assert lower < upper


def test_a_memory_limit():
    with pytest.raises(hb.MemoryLimitError):
        hb.Position("gbrgbrgb + ggrbgrbg + grgbgbrr + gggbrbgr + gbgrgbgr").value(memory_limit=20_000)


@pytest.mark.parametrize("work", [hb.Position.value, hb.Position.explain, lambda hard: hb.census([hard] * 9)])
def test_ctrl_c_ends_endless_work(hard, work):
    """The timer's thread can run only if the work has released the GIL."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work(hard)
    signal.signal(signal.SIGINT, before)
    assert hb.Position("br").value() == 0.5


LOOP = """
import itertools, hackenbush as hb
positions, total = iter(hb.graphs(7, colours="brg")), hb.Value("^")
for count in (5_000, 40_000):
    for position in itertools.islice(positions, 0, 20 * count, 20):
        assert position.value() + total != position.value()
    print(open("/proc/self/statm").read().split()[1])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_long_loop_does_not_grow():
    warm, late = map(int, subprocess.check_output([sys.executable, "-c", LOOP]).split())
    assert (late - warm) * os.sysconf("SC_PAGE_SIZE") < 8 << 20

import random

import pytest

import hackenbush as hb


@pytest.fixture
def hard():
    """A balanced red-blue block that no search finishes."""
    rng, size = random.Random(5), 200
    ends = [(vertex, (vertex + 1) % size) for vertex in range(size)]
    ends += [(rng.randrange(size), rng.randrange(size)) for _ in range(size)]
    return hb.Position.from_edges([(*pair, rng.choice("br")) for pair in ends] + [(0, 7, "b"), (0, 90, "r")])

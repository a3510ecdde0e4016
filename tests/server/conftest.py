from itertools import count

import pytest

from tests.server.room import Stall, opened


@pytest.fixture(scope="module")
def shared_room():
    with opened() as room:
        yield room
        assert "Traceback" not in room.log()


@pytest.fixture
def room(shared_room):
    with shared_room.connections:
        yield shared_room


@pytest.fixture
def new_stall(tmp_path):
    numbers = count()
    return lambda: Stall(tmp_path / f"stall-{next(numbers)}")


@pytest.fixture
def stall(new_stall):
    return new_stall()

import asyncio
import os
import time

import pytest

from frontends.web.serving import PATIENCE, need
from rulewright import LimitError


@pytest.fixture
def workers():
    need("fastapi")
    from rulewright.frontends.web import workers

    return workers


def test_work_past_its_time_is_stopped_and_the_lane_goes_on(workers):
    async def scene():
        lane = workers.Lane(seconds=0.2, processes=1)
        with pytest.raises(LimitError, match=r"more than 0\.2 seconds"):
            await lane.run(time.sleep, 600)
        lane.seconds = PATIENCE
        return await lane.run(os.getpid)

    assert asyncio.run(scene()) != os.getpid()


def test_a_full_queue_turns_work_away_until_there_is_room(workers):
    async def scene():
        lane = workers.Lane(seconds=PATIENCE, processes=1, most_waiting=1)
        queued = [asyncio.create_task(lane.run(time.sleep, 600)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(workers.Busy):
            await lane.run(abs, -3)
        for task in queued:
            task.cancel()
        await asyncio.wait(queued)
        return await lane.run(abs, -3)

    assert asyncio.run(scene()) == 3


def test_a_worker_that_dies_is_an_error_for_the_user(workers):
    async def scene():
        await workers.Lane(seconds=PATIENCE).run(os._exit, 1)

    with pytest.raises(LimitError, match="cut short"):
        asyncio.run(scene())

"""Run by compare_pooltool.py, in pooltool's environment. Prints its shots a second of CPU time."""

import sys
import time

import numpy as np
import pooltool
from pooltool.constants import sliding
from pooltool.objects import PocketTableSpecs


def system(table, positions, velocity):
    """pooltool's x runs across the table, so the axes are swapped."""
    balls = {str(n): pooltool.Ball.create(str(n), xy=xy[::-1]) for n, xy in enumerate(positions)}
    balls["0"].state.rvw[1, :2] = velocity[::-1]
    balls["0"].state.s = sliding
    return pooltool.System(cue=pooltool.Cue(cue_ball_id="0", V0=0.0), table=table, balls=balls)


shots = np.load(sys.argv[1])
table = pooltool.Table.from_table_specs(PocketTableSpecs(l=shots["bed"][0], w=shots["bed"][1]))
systems = [system(table, *shot) for shot in zip(shots["positions"], shots["velocity"], strict=True)]
for each in systems[: len(systems) // 5]:
    pooltool.simulate(each)  # on copies, so that its compiler has finished before the timing

began = time.process_time()
for each in systems:
    pooltool.simulate(each, inplace=True)
print(len(systems) / (time.process_time() - began))

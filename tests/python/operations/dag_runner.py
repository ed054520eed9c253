"""Runs the DAG once for each line of input, and writes the states as a line of JSON."""

import json
import sys
from datetime import timedelta
from pathlib import Path

from airflow.dag_processing.dagbag import DagBag
from airflow.utils import db

db.initdb()
bag = DagBag()
assert list(bag.dags) == ["staylake"], bag.import_errors
dag = bag.dags["staylake"]
for task in dag.tasks:
    task.retry_delay = timedelta(0)

with Path(sys.argv[1]).open("w", buffering=1) as output:
    for _ in sys.stdin:
        run = dag.test()
        tasks = {
            f"{each.task_id} {each.rendered_map_index or ''}".strip(): [each.state, each.try_number]
            for each in run.get_task_instances()
        }
        print(json.dumps([run.state, tasks]), file=output)

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.screens import Screens

# Each of these steps of SQLite's takes longer as a campaign's history grows.
GROWS = ("SCAN moves_", "SCAN sheets_", "(cancelled_by_id=?)", "moves_roll_character_id")


def test_no_query_of_a_roll_a_push_or_a_page_reads_a_whole_history(table, vex, brakka):
    vex.makes("act_under_pressure", 1, 1)
    with CaptureQueriesContext(connection) as queries:
        screens = Screens(table, (table.gm.seat,), (vex.seat, vex.id))
        brakka.makes("help_or_interfere", 5, 5, on=vex.makes("read_a_person", 3, 2), way="help")
        screens.push()
    with connection.cursor() as cursor:
        for sql in {query["sql"] for query in queries if query["sql"].startswith("SELECT")}:
            plan = " ".join(row[-1] for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}"))
            assert not any(step in plan for step in GROWS), sql

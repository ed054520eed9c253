"""`staylake run` as cron calls it, over several days."""

import json

from staylake.core.release_state import list_stored_release_ids
from staylake.sample import CALENDAR, CitySpec, get_snapshot_directory, write_city

QUOTED_NAME = "L'Île \\ d'Or"
ASHBY = CitySpec("ashby", neighbourhoods=(QUOTED_NAME, "Outer"))
MELBOURNE = CitySpec("melbourne", neighbourhoods=("Yarra", "Geelong"))
STORAGE_KEY = "storage-key-0123456789"
CONFIG = f"""
[vars]
price_band_iqrs = 0
[vars.metropolitan_neighbourhoods]
ashby = [{json.dumps(QUOTED_NAME)}, "Misspelt"]
melbourne = ["Geelong"]
"""


def read_last_run(lake):
    return json.loads(max((lake.home / "runs").iterdir()).read_bytes())


def test_daily_runs_mail_every_outcome_but_nothing_new(
    dashboard_lake, mailbox, tmp_path, write_broken_snapshot, find_secret
):
    lake = dashboard_lake
    input_directory, config = tmp_path / "input_directory", tmp_path / "settings.toml"
    lake.env |= mailbox.env
    lake.env |= {"STAYLAKE_CONFIG": str(config), "AZURE_STORAGE_ACCOUNT_KEY": STORAGE_KEY}
    outputs = []

    def run_pipeline(succeeds):
        arguments = ["--from", input_directory, "--vars", "{price_band_iqrs: 100}"]
        outputs.append(lake.run("run", *arguments, succeeds=succeeds))
        return outputs[-1]

    # An invalid config file.
    config.write_text("[vars]\nprice_band = 1")
    assert "price_band_iqrs" in run_pipeline(succeeds=False)
    subject, text = mailbox.pop_message()
    assert subject == "staylake FAILED: nothing published"
    assert "no setting 'price_band'" in text

    # A first release.
    config.write_text(CONFIG, encoding="utf-8")
    for city in (ASHBY, MELBOURNE):
        write_city(input_directory, city, city.dates[:1])
    output = run_pipeline(succeeds=True)
    assert "Overdue" in output
    report = output.split("Dashboard: ")[1].splitlines()[0]
    assert report.startswith(str(lake.home / "report"))
    subject, text = mailbox.pop_message()
    assert subject == "staylake: published"
    assert "  ashby: 2024-03-15\n  melbourne: 2024-03-15" in text
    assert "Overdue" in text
    assert "city=ashby, neighbourhood=Misspelt" in text
    in_scope = (
        "select distinct city, listing.neighbourhood from gold.fct_occupancy "
        "join gold.dim_listing as listing using (city, listing_key) where is_in_scope order by 1"
    )
    assert lake.query(in_scope) == [("ashby", QUOTED_NAME), ("melbourne", "Geelong")]
    assert lake.query("select bool_and(price_band_high > 2000) from gold.fct_city_snapshots") == [
        (True,)
    ]
    assert lake.query("select expectations_ran from audit.release") == [(False,)]

    # Nothing new.
    assert "Nothing is new" in run_pipeline(succeeds=True)
    assert not mailbox.messages

    # Nothing new but a file that cannot be read.
    damaged = get_snapshot_directory(input_directory, ASHBY, ASHBY.dates[0]) / CALENDAR
    damaged.write_bytes(b"\x1f\x8b truncated")
    run_pipeline(succeeds=False)
    subject, text = mailbox.pop_message()
    assert subject == "staylake FAILED: files did not load"
    assert "calendar.csv.gz" in text
    assert read_last_run(lake)["outcome"] == "files failed"
    damaged.unlink()

    # A valid snapshot is published even though the mail server rejects the login.
    mailbox.accepts_logins = False
    write_city(input_directory, ASHBY, ASHBY.dates[1:2])
    assert "failed to mail" in run_pipeline(succeeds=False)
    assert lake.query("select count(*) from gold.fct_city_snapshots") == [(3,)]
    assert read_last_run(lake)["outcome"] == "published"
    assert "SMTP 535" in read_last_run(lake)["message"]

    # A later snapshot restates none of the project's past figures.
    assert "No past figure was restated." in lake.run("diff")

    # After a rollback, the dashboard follows, and a run ingests but does not publish.
    mailbox.accepts_logins = True
    first_id, second_id = list_stored_release_ids(lake.home)
    index_page = lake.home / "report" / "index.html"
    assert second_id in index_page.read_text(encoding="utf-8")
    lake.run("rollback")
    assert first_id in index_page.read_text(encoding="utf-8")
    assert second_id not in index_page.read_text(encoding="utf-8")
    write_broken_snapshot(input_directory, MELBOURNE, MELBOURNE.dates[1])
    assert "Publishing is paused" in run_pipeline(succeeds=True)
    assert mailbox.pop_message()[0] == "staylake: paused"
    assert lake.query("select release_id from audit.release") == [(first_id,)]

    # A manual build ends the pause, even if it has nothing to publish.
    for snapshot in (("ashby", "2024-06-15"), ("melbourne", "2024-06-15")):
        lake.run("exclude", *snapshot)
    assert "Nothing is new" in lake.run("build", "--vars", "{price_band_iqrs: 100}")

    # A snapshot that fails the audit.
    lake.run("exclude", "--undo", "melbourne", "2024-06-15")
    run_pipeline(succeeds=False)
    subject, text = mailbox.pop_message()
    assert subject == "staylake FAILED: nothing published"
    assert "Failed: few_listings_are_rejected" in text
    assert "staylake exclude melbourne 2024-06-15" in text

    assert mailbox.password in mailbox.received_passwords
    for secret in (mailbox.password, STORAGE_KEY):
        assert secret not in "".join([*outputs, text])
        assert find_secret(lake.home, secret) == []

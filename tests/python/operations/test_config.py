import json
import re
import subprocess
import sys

import pytest
import yaml

from lakes import REPOSITORY
from staylake.core.settings import Config, validate_vars
from staylake_ingest.errors import StaylakeError


@pytest.fixture
def load_config(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("STAYLAKE_CONFIG", raising=False)

    def write_and_load(text, encoding="utf-8"):
        (tmp_path / "staylake.toml").write_text(text, encoding=encoding)
        return Config.load()

    return write_and_load


def test_the_default_file_is_optional_and_a_named_one_is_not(load_config, monkeypatch):
    assert Config.load() == Config([], {})
    monkeypatch.setenv("STAYLAKE_CONFIG", "missing.toml")
    with pytest.raises(StaylakeError, match=r"config file missing\.toml"):
        Config.load()


def test_a_file_saved_by_notepad_loads_and_city_names_are_normalized(load_config):
    text = (
        'cities = ["zürich", "rome", "rome"]\r\n[vars.metropolitan_neighbourhoods]\r\nRome = ["I"]'
    )
    assert load_config(text, "utf-8-sig") == Config(
        ["zürich", "rome"], {"metropolitan_neighbourhoods": {"rome": ["I"]}}
    )


@pytest.mark.parametrize(
    ("text", "expected_error"),
    [
        ("cities = [", "staylake.toml"),
        ('citys = ["rome"]', "Did you mean `cities`?"),
        ('cities = "rome"', "must be a list"),
        ("keep_releases = 1", "2 or more"),
        ("keep_releases = true", "2 or more"),
        ('vars.apply_price_rule = "false"', "true or false"),
        ("vars.apply_price_rule = 0", "true or false"),
        ("vars.study_start_date = 2024", "must be a date"),
        ("vars.study_start_date = 2024-01-01T10:00:00", "must be a date"),
        ("vars = {study_start_date = 2025-01-01, study_end_date = 2024-01-01}", "is after"),
        ("vars.city_stay_nights.rome = 0", "rome: Input should be greater than 0"),
        ("vars.city_currencies = [{city = 'rome', currency = 'euro'}]", "0.currency"),
        ("vars.city_currencies = [{city = 'rome', currency = 'EUR', from = 1}]", "0.from"),
        ("vars.extra_exchange_rates = [{currency = 'ARS', units_per_eur = 9}]", "0.rate_date"),
        ("vars.city_rules = [{city = 'rome', source = '{{ 1 }}'}]", "0.source"),
        ("vars = 1", "names with values"),
        ("vars.price_band_iqr = 1", "Did you mean `price_band_iqrs`?"),
        ('vars.price_band_iqrs = "1 or true"', "must be a number"),
        ("vars.price_band_iqrs = nan", "must be a number"),
        ("vars.price_band_iqrs = -1", "must be a number"),
        ("vars.price_band_iqrs = true", "must be a number"),
        ("vars.max_rejected_share = 5", "from 0 to 1"),
        ("vars.winning_min_years = 2.5", "whole number"),
        ("vars.review_bands = [10, 5]", "ascending"),
        ("vars.daily_prices_end = '2023-02-30'", "must be a date"),
        ("vars.review_bands = []", "ascending"),
        ("vars.scope_room_type = \"{{ env_var('HOME') }}\"", "one line of text"),
        ('vars.metropolitan_neighbourhoods.rome = "I"', "a list of names for each city"),
    ],
)
def test_an_invalid_setting_is_named_in_the_error(load_config, text, expected_error):
    with pytest.raises(StaylakeError, match=re.escape(expected_error)):
        load_config(text)


def test_every_default_is_valid():
    defaults = yaml.safe_load((REPOSITORY / "dbt_project.yml").read_bytes())["vars"]
    assert validate_vars(defaults) == defaults


def test_structured_vars_reach_dbt_as_json_values(load_config):
    config = load_config("""
        keep_releases = 3
        [vars]
        study_start_date = 2024-01-31
        apply_price_rule = false
        winning_min_years = 4.0
        price_band_iqrs = 2
        city_stay_nights = {"Barossa Valley" = 2.5}
        city_currencies = [{city = "Sofia", currency = "EUR", valid_from = 2026-01-01}]
        extra_exchange_rates = [{currency = "ARS", rate_date = "2025-01-02", units_per_eur = 1070}]
        city_rules = [{city = "Rome", valid_from = 2025-01-01, limit_nights = 90}]
    """)
    assert config.keep_releases == 3
    expected = {
        "study_start_date": "2024-01-31",
        "apply_price_rule": False,
        "winning_min_years": 4,
        "price_band_iqrs": 2,
        "city_stay_nights": {"barossa-valley": 2.5},
        "city_currencies": [{"city": "sofia", "currency": "EUR", "valid_from": "2026-01-01"}],
        "extra_exchange_rates": [
            {"currency": "ARS", "rate_date": "2025-01-02", "units_per_eur": 1070}
        ],
        "city_rules": [{"city": "rome", "valid_from": "2025-01-01", "limit_nights": 90}],
    }
    assert json.dumps(config.dbt_vars, sort_keys=True) == json.dumps(expected, sort_keys=True)
    assert validate_vars({"study_end_date": None}) == {"study_end_date": None}


def test_a_user_project_adds_its_own_vars(load_config, tmp_path, monkeypatch):
    (tmp_path / "packages.yml").write_text("packages: [{local: ../staylake}]")
    (tmp_path / "dbt_project.yml").write_text("vars: {offset: 1, teams: [a], price_band_iqrs: 2}")
    expected = {"offset": -0.5, "teams": ["b", "c"], "price_band_iqrs": 0.5}
    text = "[vars]\n" + "\n".join(f"{name} = {value}" for name, value in expected.items())
    assert load_config(text).dbt_vars == expected
    (tmp_path / "models").mkdir()
    monkeypatch.chdir(tmp_path / "models")
    assert Config.load().dbt_vars == expected
    with pytest.raises(StaylakeError, match="`offset` must be a number"):
        load_config("vars.offset = 'one'")


def test_the_documented_example_loads(load_config):
    page = (REPOSITORY / "docs" / "install.md").read_text(encoding="utf-8")
    config = load_config(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert config.cities
    assert config.dbt_vars


def test_vars_on_the_command_line_are_validated(lake):
    output = lake.run("build", "--vars", "{price_band_iqr: 1}", succeeds=False)
    assert "Did you mean `price_band_iqrs`?" in output
    assert not lake.home.exists()


@pytest.mark.parametrize("module", ["pipeline.dbt_runner", "cli.mf"])
def test_dbt_loads_no_env_file_into_staylake(module, lake, tmp_path):
    (tmp_path / ".env").write_text("STAYLAKE_STORAGE=elsewhere\n")
    lake.env.pop("PYTHON_DOTENV_DISABLED", None)
    script = f"import os, staylake.{module}, dbt.cli.main; print(os.getenv('STAYLAKE_STORAGE'))"
    command = [sys.executable, "-c", script]
    assert subprocess.check_output(command, cwd=tmp_path, env=lake.env, text=True) == "None\n"

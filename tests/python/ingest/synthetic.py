"""Small synthetic files in the site's format, and a driver that runs the CLI in-process."""

import csv
import gzip
import io
import json
import zipfile
from datetime import date, timedelta
from pathlib import Path

import pyarrow.parquet as pq

from staylake import cli
from staylake.core.paths import SOURCES_FILE
from staylake_ingest.archive import Archive
from staylake_ingest.bronze import get_bronze_path, read_schema

DAY = "2024-03-16"
SCHEMA = read_schema(SOURCES_FILE)
LONG_IDS = ["812345678901234567", "1098765432109876543", "654321098765432199"]
IDS = ["4001", *LONG_IDS, "28000000"]


def add_days(day, count):
    return str(date.fromisoformat(day) + timedelta(count))


def build_listings(day=DAY, **overrides):
    return [
        {
            "id": listing_id,
            "listing_url": f"https://www.airbnb.com/rooms/{listing_id}",
            "last_scraped": day,
            "host_id": str(70 + n),
            "host_name": "Zoé",
            "host_since": f"201{n}-0{n + 1}-{5 + 5 * n:02}",
            "host_about": ['Crêpes; "tea", and\r\nmore\rstill \\"', ""][n % 2],
            "host_is_superhost": "tf"[n % 2],
            "neighbourhood_cleansed": "Côte Nord",
            "latitude": f"-37.8{n}5",
            "longitude": f"144.9{n}25",
            "room_type": "Entire home/apt",
            "bedrooms": ["2", ""][n % 2],
            "price": f"${405 + 400 * n:,}.50",
            "minimum_nights": str(1 + 500 * n),
            "availability_30": str(n),
        }
        | overrides
        for n, listing_id in enumerate(IDS)
    ]


def build_summary(day=DAY):
    column_names = ("id", "host_id", "latitude", "longitude", "room_type")
    return [
        {name: row[name] for name in column_names} | {"neighbourhood": "Port"}
        for row in build_listings(day)
    ]


def build_calendar(day=DAY):
    return [
        {
            "listing_id": i,
            "date": add_days(day, n),
            "available": "tf"[n % 2],
            "price": "$1,205.00",
        }
        for i in IDS
        for n in range(20)
    ]


def build_reviews(day=DAY):
    return [
        {"listing_id": i, "date": add_days(day, -9 * n), "reviewer_name": "Al", "comments": text}
        for i in IDS
        for n, text in enumerate(["Très bien,\nmerci", "", 'A "gem"'])
    ]


def format_csv(rows, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def compress_csv(rows):
    return gzip.compress(format_csv(rows).encode(), mtime=0)


def build_zip(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as container:
        for name, content in members.items():
            container.writestr(name, content)
    return output.getvalue()


def build_site_files(day=DAY):
    ring = [[144.9, -37.8, 0], [145.0, -37.8, 0], [144.9, -37.9, 0], [144.9, -37.8, 0]]
    feature = {
        "properties": {"neighbourhood": "Côte Nord", "neighbourhood_group": None},
        "geometry": {"type": "MultiPolygon", "coordinates": [[ring]]},
    }
    return {
        "data/listings.csv.gz": compress_csv(build_listings(day)),
        "data/calendar.csv.gz": compress_csv(build_calendar(day)),
        "data/reviews.csv.gz": compress_csv(build_reviews(day)),
        "visualisations/listings.csv": format_csv(build_summary(day)).encode(),
        "visualisations/neighbourhoods.csv": b"neighbourhood_group,neighbourhood\n,Port\n",
        "visualisations/neighbourhoods.geojson": json.dumps({"features": [feature]}).encode(),
    }


def write_file(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def write_snapshot(directory, root="australia/vic/seaview", day=DAY):
    for name, content in build_site_files(day).items():
        write_file(directory / root / day / name, content)
    return directory


class Ingester:
    def __init__(self, home, input_directory, capsys):
        self.home, self.input_directory, self._capsys = Path(home), input_directory, capsys

    def run(self, *arguments, succeeds=True):
        status = cli.main(list(map(str, arguments)))
        output = "".join(self._capsys.readouterr())
        assert (status == 0) == succeeds, output
        return output

    def import_file(self, content, *flags, name="file.csv", city="seaview", day=DAY, succeeds=True):
        path = write_file(self.input_directory / name, content)
        return self.run("ingest", "--from", path, city, "--date", day, *flags, succeeds=succeeds)

    def import_invalid_file(self, content, *flags, name="file.csv", **options):
        """Returns the output, after asserting that it names the file and nothing was stored."""
        before = self.get_modification_times()
        output = self.import_file(content, *flags, name=name, succeeds=False, **options)
        assert name in output
        assert self.get_modification_times() == before
        return output

    def read_manifest(self):
        return Archive(str(self.home)).read_manifest()

    def list_snapshots(self):
        return sorted({(entry.city, entry.snapshot_date) for entry in self.read_manifest()})

    def read_price(self, city="seaview"):
        """Returns the first listing's price in the city's latest snapshot."""
        return self.read_rows(city=city)[0]["price"]

    def read_rows(self, kind="listings", city="seaview"):
        entry = [e for e in self.read_manifest() if (e.kind, e.city) == (kind, city)][-1]
        return pq.ParquetFile(self.home / get_bronze_path(entry, SCHEMA)).read().to_pylist()

    def get_modification_times(self):
        return {path: path.stat().st_mtime_ns for path in self.home.rglob("*") if path.is_file()}


def convert_to_bronze(rows, kind):
    return [{name: row.get(name) or None for name in SCHEMA[kind]} for row in rows]

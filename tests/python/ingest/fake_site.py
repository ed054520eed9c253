"""A loopback server that imitates Inside Airbnb, with fault injection."""

import hashlib
import json
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime, parsedate_to_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from ingest.synthetic import DAY, build_site_files


class FakeSite(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.datasets, self.requests, self.user_agents = [], [], set()
        self.full_responses = []
        self.validators = {"ETag", "Last-Modified"}
        self.supports_conditions = True
        self.modified_at = {}
        self.faults = {}
        """By path suffix: the faults of successive requests, after which responses are normal."""
        self.stalled, self.closing = threading.Event(), threading.Event()
        self.files = {
            "/page-data/get-the-data/page-data.json": b'{"staticQueryHashes": ["1", "2"]}',
            "/page-data/sq/d/1.json": b'{"data": {"site": {}}}',
        }

    def add_snapshot(
        self, root="australia/vic/melbourne", day=DAY, is_listed=True, omitted_files=()
    ):
        for name, content in build_site_files(day).items():
            if name not in omitted_files:
                self.files[f"/{root}/{day}/{name}"] = content
        if is_listed:
            self.list_in_catalog({"dataRoot": f"{self.url}/{root}/", "publishDate": day})

    def list_in_catalog(self, record):
        self.datasets.append(record)
        catalog = {"data": {"allData": {"datasets": self.datasets}}}
        self.files["/page-data/sq/d/2.json"] = json.dumps(catalog).encode()

    def replace_file(self, path, content):
        self.files[path] = content
        self.modified_at[path] = datetime.now(UTC).replace(microsecond=0) + timedelta(seconds=1)

    def get_file_requests(self):
        return [path for path in self.requests if not path.startswith("/page-data")]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server, unquote(self.path)
        site.requests.append(path)
        site.user_agents.add(self.headers["User-Agent"])
        queue = next((queue for end, queue in site.faults.items() if path.endswith(end)), None)
        fault = queue.pop(0) if queue else None
        body = site.files.get(path)
        if body is None or isinstance(fault, int):
            self.send_error(fault or 403)
            return
        modified_at = site.modified_at.get(path, datetime(2024, 7, 1, tzinfo=UTC))
        etag = f'"{hashlib.sha256(body).hexdigest()}"'
        if site.supports_conditions and self._is_unmodified(etag, modified_at):
            self.send_response(304)
            self.end_headers()
            return
        is_redirect = str(fault).startswith(("/", "http"))
        self.send_response(302 if is_redirect else 200)
        self.send_header("Content-Length", 0 if is_redirect else len(body))
        for name in site.validators:
            self.send_header(name, etag if name == "ETag" else format_datetime(modified_at, True))
        if not path.startswith("/page-data"):
            site.full_responses.append(path)
        if is_redirect:
            self.send_header("Location", fault)
        if fault == "content-encoding":
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        with suppress(ConnectionError):
            self._send(b"" if is_redirect else body, fault)

    def _is_unmodified(self, etag, modified_at):
        if self.headers["If-None-Match"]:
            return self.headers["If-None-Match"] == etag
        since = self.headers["If-Modified-Since"]
        return since and modified_at <= parsedate_to_datetime(since)

    def _send(self, body, fault):
        if fault == "throttle":
            for byte in body:
                self.wfile.write(bytes([byte]))
                self.server.closing.wait(0.05)
            return
        self.wfile.write(body[: len(body) // 2] if fault in ("truncate", "stall") else body)
        if fault == "stall":
            self.server.stalled.set()
            self.server.closing.wait()

    def log_message(self, *arguments):
        pass

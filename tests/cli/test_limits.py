"""Past a limit a file is refused by name, in under 200 MB."""
import base64
import bz2
import gzip
import os
import struct
import subprocess
import tempfile
import unittest
import zipfile
import zlib
from pathlib import Path

from landscape import valley
from test_cli import run

MOST_MEGABYTES = 200
IS_SANITIZED = os.environ.get("SANITIZERS", "none") != "none"
ROSTER = "roster import {} --year 1990 -o {out}"
MAP = "map import {} -o {out}"


def png(side):
    """A black square, at one bit for each pixel."""
    def chunk(data):
        return (struct.pack(">I", len(data) - 4) + data
                + struct.pack(">I", zlib.crc32(data)))

    return (b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR" + struct.pack(">IIB4x", side, side, 1))
            + chunk(b"IDAT" + zlib.compress(bytes(side * (side // 8 + 1))))
            + chunk(b"IEND"))


class Limits(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, *parts, name="input", opener=open):
        """A part is some text, or a text and how often it is repeated."""
        with opener(self.folder / name, "wb") as file:
            for part in parts:
                text, count = (part, 1) if isinstance(part, str) else part
                for done in range(0, count, 10000):
                    file.write(text.encode() * min(count - done, 10000))
        return self.folder / name

    def example(self):
        run("example starter -o", self.folder / "example")
        return (self.folder / "example").read_text()

    def measure(self, line, path):
        """Returns the exit status and the complaint."""
        words = [word.format(path, out=self.folder / "out", folder=self.folder)
                 for word in line.split()]
        with subprocess.Popen([os.environ["PHASELINE_CLI"], *words], text=True,
                              stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE) as child:
            complaint = child.stderr.read()
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)

        print(f"{usage.ru_maxrss // 1024:4} MB {usage.ru_utime:5.2f} s",
              complaint.strip()[-90:])
        if not IS_SANITIZED:
            self.assertLess(usage.ru_maxrss * 1024, MOST_MEGABYTES * 1e6)
        return child.returncode, complaint

    def assert_refused(self, cause, line, path):
        status, complaint = self.measure(line, path)
        self.assertEqual(status, 1, complaint)
        self.assertIn(cause, complaint)

    def test_a_campaign_s_size(self):
        path = self.write(self.example())
        os.truncate(path, 257 << 20)
        self.assert_refused("over 256 MB", "check {}", path)

    def test_a_campaign_s_counts_and_nesting(self):
        head, tail = self.example().split("<summary>", 1)
        line = head.count("\n") + 1
        for cause, *parts in [
                ("200000 “order”", ('<order kind="begin"/>', 200001)),
                ("200000 “stand”", ("<stand/>", 200001)),
                ("1000 “scenario”", ("<scenario/>", 1001)),
                ("10000 “place”", ("<place/>", 10001)),
                ("3000000 elements", ("<a/>", 3000001)),
                ("100000 comments", ("<!---->", 100001)),
                ("32 deep", ("<a>", 1000000)),
                ("1000000 bytes", ("text ", 2000000)),
                ("200000 bytes", '<a name="', ("x", 200001), '"/>'),
                ("4000000 bytes", '<a points="', ("1,1 ", 1000001), '"/>'),
                ("64 attributes", "<a",
                 "".join(f' a{i}=""' for i in range(500000)), "/>")]:
            with self.subTest(cause):
                status, complaint = self.measure(
                    "check {}", self.write(head, "<summary>", *parts, tail))
                self.assertEqual(status, 1)
                self.assertIn(cause, complaint)
                self.assertIn(f"line {line} ", complaint)

    def test_no_entity_is_expanded_or_fetched(self):
        secret = self.write("swordfish", name="secret")
        laughs = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">'
                         for i in range(9))
        for root, line, cause in [("phaseline", "check {}", "document type"),
                                  ("osm", MAP, "not OpenStreetMap")]:
            for entities in [f'<!ENTITY e9 SYSTEM "{secret.as_uri()}">',
                             f'<!ENTITY e0 "ha">{laughs}']:
                self.assert_refused(cause, line, self.write(
                    f"<!DOCTYPE {root} [{entities}]><{root}>&e9;</{root}>"))

    def test_sheets(self):
        for cause, *parts in [
                ("over 16 MB", ("A,M1A1\n", 2500000)),
                ("110000 rows", ("A,B\n", 4000000)),
                ("110000 rows", ("\n", 16000000), "A,M1A1\n"),
                ("1000000 cells", (",", 16000000)),
                ("1000000 cells", ("a," * 9 + "a\n", 100000)),
                ("Row 2 has a cell", ("x", 16000000), ",M1A1\n"),
                ("over 100000 stands", ("A,M1A1,9999\n", 11)),
                ("too long", "x" * 30000 + ",M1A1,9999\n")]:
            with self.subTest(cause):
                self.assert_refused(
                    cause, ROSTER, self.write("unit,type,count\n", *parts))

    def test_a_large_roster_with_a_spreadsheet_s_empty_rows_is_read(self):
        path = self.write("unit,type,count\n",
                          "".join(f"U{i},M1A1,5\n" for i in range(1000)),
                          (",,\n", 1000000))
        self.assertEqual(self.measure(ROSTER, path), (0, ""))
        self.assertEqual(self.measure("status {out}", None), (0, ""))

    def test_extracts(self):
        nodes = "".join(f'<nd ref="{i}" lat="50" lon="11"/>'
                        for i in range(3000))
        for cause, *parts in [
                ("far more", ("<way/>", 4000000)),
                ("far more", f'<way id="1">{nodes}</way><relation>',
                 ('<member type="way" ref="1"/>', 100000),
                 '<tag k="type" v="multipolygon"/>'
                 '<tag k="landuse" v="forest"/></relation>'),
                ("not OpenStreetMap", ("<a>", 1000000)),
                ("not OpenStreetMap", "<a",
                 "".join(f' a{i}=""' for i in range(500000)), "/>")]:
            with self.subTest(cause):
                self.assert_refused(
                    cause, MAP, self.write("<osm>", *parts, "</osm>"))

    def test_files_that_unpack_to_far_more(self):
        block = b"<note/>".ljust(10000) * 100
        for pack in [gzip.compress, bz2.compress]:
            path = self.folder / "packed"
            path.write_bytes(pack(b"<osm>") + pack(block) * 1000)
            self.assert_refused("200 times", MAP, path)

    def test_tiles(self):
        osm = self.write(valley().text())
        line = f"map import {osm} --elevation {{}} -o {{out}}"
        path = self.folder / "tiles.zip"
        for cause, names, size in [
                ("200 times", ["readme.txt", "N50E011.hgt"], 100000000),
                ("not a square", ["N50E011.hgt"], 30000000),
                ("200 times", [f"N5{i}E011.hgt" for i in range(4)], 25934402),
                ("6 tiles", [f"N5{i}E011.hgt" for i in range(7)], 2884802)]:
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for name in names:
                    with archive.open(name, "w") as entry:
                        for done in range(0, size, 1000000):
                            entry.write(bytes(min(size - done, 1000000)))
            with self.subTest(cause):
                self.assert_refused(cause, line, path)

    def test_a_vast_backdrop_is_left_out(self):
        head, tail = self.example().split("<feature", 1)
        path = self.write(
            head, '<backdrop x="0" y="0" width="9000" facing="0" use="play">',
            f"<chunk>{base64.b64encode(png(20000)).decode()}</chunk>",
            "</backdrop><feature", tail)
        # Not SVG: cairo 1.16 leaks a little for each group on such a surface.
        self.assertEqual(
            self.measure("map export {} -o {out}.png", path), (0, ""))


if __name__ == "__main__":
    unittest.main()

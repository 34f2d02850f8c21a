"""phaseline-cli map, on made-up ground whose answers are known."""
import gzip
import json
import math
import os
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from shapely.geometry import Point, Polygon, shape
from shapely.ops import transform, unary_union

from landscape import Landscape, blob, inches, ring, tile, valley

CENTRE = "--centre", "50.5,11.5"


class Maps(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.source = self.folder / "ground.osm"
        self.campaign = self.folder / "ground.phaseline"

    def run_cli(self, *words):
        return subprocess.run(
            [os.environ["PHASELINE_CLI"], *words, "--json"],
            capture_output=True, text=True, check=False)

    def answer(self, *words):
        done = self.run_cli(*words)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def write(self, content):
        self.source.write_bytes(
            content if isinstance(content, bytes) else content.encode())

    def import_ground(self, content, *options):
        self.write(content)
        return " ".join(self.answer("map", "import", self.source, *options,
                                    "-o", self.campaign)["notes"])

    def assert_refused(self, content, reason, *options, status=1):
        self.write(content)
        done = self.run_cli("map", "import", self.source, *options,
                            "-o", self.campaign)
        self.assertEqual(done.returncode, status)
        self.assertIn(reason, done.stderr)
        self.assertFalse(self.campaign.exists())

    def export(self, suffix):
        path = self.folder / f"map.{suffix}"
        self.answer("map", "export", self.campaign, "-o", path)
        return path.read_bytes()

    def features(self):
        """Each terrain's shapes, in inches of a table with north up."""
        found = {}
        for feature in json.loads(self.export("geojson"))["features"]:
            found.setdefault(feature["properties"].get("terrain"), []).append(
                transform(inches, shape(feature["geometry"])))
        return found

    def test_each_kind_of_ground_lands_where_it_is(self):
        self.import_ground(valley().text(), *CENTRE, "--detail", "fine")
        found = self.features()
        woods = unary_union(found["heavy-woods"])

        self.assertAlmostEqual(woods.area, 24 * 16 - 8 * 6, delta=2)
        self.assertFalse(woods.contains(Point(16, 11)))
        self.assertAlmostEqual(found["town"][0].area, 48, delta=1)
        self.assertTrue(found["swamp"][0].contains(Point(14, 41)))
        self.assertTrue(found["road"][0].crosses(found["stream"][0]))
        self.assertLess(found["table"][0].hausdorff_distance(
            Polygon(ring(0, 0, 72, 48))), 0.05)

    def test_untidy_files_give_the_same_map(self):
        clean = valley().text()
        self.import_ground(clean, *CENTRE)
        expected = self.export("geojson")
        backwards = valley()
        backwards.nodes, backwards.relations = (
            backwards.relations, backwards.nodes[::-1])
        edited = valley()
        edited.way(ring(44, 4, 64, 20), 'action="delete"', landuse="forest")
        edited.way(ring(60, 36, 70, 46), 'visible="false"', natural="wood")

        for manner, content in {
            "negative ids": valley(sign=-1).text(),
            "inline geometry": valley(inline=True).text(),
            "out of order": backwards.text(),
            "deleted objects": edited.text(),
            "JOSM": clean.replace('"', "'").replace("\n", "\r\n"),
            "packed": gzip.compress(clean.encode()),
            "byte order mark": "\ufeff" + clean,
        }.items():
            with self.subTest(manner):
                notes = self.import_ground(content, *CENTRE)
                self.assertEqual(self.export("geojson"), expected)
                self.assertEqual("2 deleted objects were skipped" in notes,
                                 manner == "deleted objects")

    def test_what_is_missing_is_skipped_and_told(self):
        land = Landscape()
        edge = blob(20, 20, 10)
        land.multipolygon([land.way(edge[:56]), 999], [998], natural="wood")
        land.way([(0, 40), (30, 40), (60, 40), (72, 44)], highway="primary")
        land.nodes.pop()
        notes = self.import_ground(land.text(), *CENTRE, "--detail", "fine")
        found = self.features()

        self.assertIn("1 multipolygon has missing members", notes)
        self.assertIn("1 way has missing nodes", notes)
        self.assertAlmostEqual(found["heavy-woods"][0].area,
                               Polygon(edge[:56]).area, delta=3)
        self.assertAlmostEqual(found["road"][0].length, 60, delta=0.1)

    def test_buildings_alone_make_a_town_and_the_data_sets_the_centre(self):
        land = Landscape()
        for x in range(8):
            for y in range(8):
                land.way(ring(10 + x / 2, 10 + y / 2, 10.15 + x / 2,
                              10.15 + y / 2), building="yes")
        self.import_ground(land.text())
        found = self.features()

        self.assertEqual(len(found["town"]), 1)
        self.assertTrue(found["town"][0].contains(Point(12, 12)))
        self.assertLess(
            found["table"][0].centroid.distance(Point(11.8, 11.8)), 0.3)

    def test_fine_keeps_the_shapes_and_table_keeps_about_thirty(self):
        land = Landscape()
        woods = [blob(4 + 7 * x, 4 + 8 * y, 1.6 + x / 10)
                 for x in range(10) for y in range(6)]
        for wood in woods:
            land.way(wood, landuse="forest")
        source = unary_union([Polygon(wood) for wood in woods])

        self.import_ground(land.text(), *CENTRE, "--detail", "fine")
        fine = unary_union(self.features()["heavy-woods"])
        self.assertGreater(
            fine.intersection(source).area / fine.union(source).area, 0.95)
        self.import_ground(land.text(), *CENTRE)
        self.assertEqual(len(self.features()["heavy-woods"]), 30)

    def test_the_table_can_be_any_size_and_turned(self):
        self.import_ground(valley().text(), *CENTRE, "--table", "40X20",
                           "--bearing", "-270")
        self.assertLess(self.features()["table"][0].hausdorff_distance(
            Polygon(ring(26, 4, 46, 44))), 0.05)

        # With east at the top, the stream east of the centre is above it.
        stream = ElementTree.parse(self.campaign).find(
            ".//feature[@terrain='stream']").get("points")
        for point in stream.split():
            self.assertLess(int(point.split(",")[1]), 8500)

    def test_elevation_gives_contours_and_a_ridge_despite_voids(self):
        def height(x, y):
            if math.hypot(x - 60, y - 40) < 3:
                return None
            return 300 + 70 * math.exp(-((x - 30) / 16) ** 2
                                       - ((y - 20) / 5) ** 2)

        packed = self.folder / "N50E011.hgt.zip"
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr("n50e011.HGT", tile(height))
        notes = self.import_ground(valley().text(), *CENTRE,
                                   "--elevation", packed)
        found = self.features()

        self.assertIn("void", notes)
        self.assertEqual(len(found["contour"]), 3)
        for contour in found["contour"]:
            self.assertTrue(contour.contains(Point(30, 20)))
        self.assertLess(found["ridge"][0].distance(Point(30, 20)), 1.5)
        self.assertGreater(found["ridge"][0].length, 15)

    def test_bad_input_says_what_to_do(self):
        text = valley().text()
        elsewhere = self.folder / "N49E011.hgt"
        elsewhere.write_bytes(bytes(18))

        self.assert_refused(b"\0\0\0\x0d\x0a\x09OSMHeader\x18\x7c\x10",
                            "osmium extract")
        self.assert_refused('{"elements": []}', "XML and not JSON")
        self.assert_refused("<osm/>", "Download an extract of a larger area")
        self.assert_refused(text[:2000], "Download it again")
        self.assert_refused(gzip.compress(text.encode())[:300], "again")
        self.assert_refused(text, "Move the table", "--centre", "10,10")
        self.assert_refused(text, "N50E011.hgt", "--elevation", elsewhere)
        self.assert_refused(text, "latitude", "--centre", "99,1", status=2)
        self.assert_refused(text, "72x48", "--table", "big", status=2)

    def test_every_export_has_the_credit(self):
        self.import_ground(valley().text())

        self.assertIn("OpenStreetMap", json.dumps(
            json.loads(self.export("geojson"))))
        ElementTree.fromstring(self.export("svg"))
        for suffix, start in ("png", b"\x89PNG"), ("pdf", b"%PDF"), (
                "svg", b"<?xml"):
            with self.subTest(suffix):
                credited = self.export(suffix)
                self.assertTrue(credited.startswith(start))
                text = self.campaign.read_text()
                self.campaign.write_text(text.replace("OpenStreetMap", "X"))
                self.assertNotEqual(len(self.export(suffix)), len(credited))
                self.campaign.write_text(text)

    def test_only_real_ground_has_coordinates(self):
        self.answer("example", "starter", "-o", self.campaign)
        self.assertTrue(self.export("svg"))
        for options, status, reason in (
                (["-o", "map.geojson"], 1, "real ground"),
                (["-o", "map.png", "--scenario", "x"], 1, "The scenarios are"),
                (["-o", "map.gif"], 2, ".png")):
            options[1] = self.folder / options[1]
            done = self.run_cli("map", "export", self.campaign, *options)
            self.assertEqual(done.returncode, status)
            self.assertIn(reason, done.stderr)


if __name__ == "__main__":
    unittest.main()

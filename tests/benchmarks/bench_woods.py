"""How well imported woods overlap those of the extract in PHASELINE_OSM.

The extract's own are put together here, with Shapely, from its closed ways
and the closed rings of its multipolygons.
"""
import gzip
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from shapely.geometry import LineString, shape
from shapely.ops import polygonize, unary_union

WOODS = {("landuse", "forest"), ("natural", "wood")}
TARGET = 0.85
EXIT_SKIP = 77


def read_woods(path):
    with (gzip.open if path.endswith(".gz") else open)(path, "rb") as file:
        root = ElementTree.parse(file).getroot()
    nodes = {node.get("id"): node for node in root.iter("node")}
    ways = {way.get("id"): way for way in root.iter("way")}

    def enclose(lines):
        paths = [[(float(node.get("lon")), float(node.get("lat")))
                  for mention in line.iter("nd")
                  for node in [nodes.get(mention.get("ref"), mention)]
                  if node.get("lat")] for line in lines]
        return unary_union([area.buffer(0) for area in polygonize(
            [LineString(path) for path in paths if len(path) > 1])])

    def rings(relation, are_holes):
        return enclose(ways.get(member.get("ref"), member)
                       for member in relation.iterfind("member[@type='way']")
                       if (member.get("role") == "inner") == are_holes)

    return unary_union([
        enclose([thing]) if thing.tag == "way"
        else rings(thing, False).difference(rings(thing, True))
        for thing in root if thing.get("action") != "delete" and any(
            (tag.get("k"), tag.get("v")) in WOODS
            for tag in thing.iter("tag"))])


def import_ground(path, detail):
    """Each feature's terrain and shape."""
    with tempfile.TemporaryDirectory() as folder:
        campaign, export = Path(folder, "map"), Path(folder, "map.geojson")
        for words in (["import", path, "--detail", detail, "-o", campaign],
                      ["export", campaign, "-o", export]):
            subprocess.check_output(
                [os.environ["PHASELINE_CLI"], "map", *words])
        return [(feature["properties"].get("terrain"),
                 shape(feature["geometry"]))
                for feature in json.loads(export.read_text())["features"]]


def main():
    if "PHASELINE_OSM" not in os.environ:
        print("Set PHASELINE_OSM to an OpenStreetMap extract.")
        return EXIT_SKIP

    woods = read_woods(os.environ["PHASELINE_OSM"])
    overlaps = {}
    for detail in "table", "fine":
        features = import_ground(os.environ["PHASELINE_OSM"], detail)
        theirs = woods.intersection(dict(features)["table"])
        ours = unary_union([area for terrain, area in features
                            if terrain == "heavy-woods"])
        overlaps[detail] = (ours.intersection(theirs).area
                            / ours.union(theirs).area)
        n_areas = sum(area.area > 0 for _, area in features) - 1
        print(f"{detail}: {n_areas} areas, overlap {overlaps[detail]:.1%}")
    return overlaps["fine"] < TARGET


if __name__ == "__main__":
    sys.exit(main())

"""Made-up OpenStreetMap and SRTM files, laid out in inches of the table."""
import math
import struct
from xml.sax.saxutils import quoteattr

LATITUDE, LONGITUDE = 50.5, 11.5
# The metres in a degree there, from the WGS 84 series.
NORTH, EAST = 111238.7, 70949.9


def place(x, y):
    """Longitude and latitude, for a 72 by 48 table with north at the top."""
    return (LONGITUDE + (x - 36) * 100 / EAST,
            LATITUDE - (y - 24) * 100 / NORTH)


def inches(longitude, latitude):
    return (36 + (longitude - LONGITUDE) * EAST / 100,
            24 - (latitude - LATITUDE) * NORTH / 100)


def ring(west, north, east, south):
    return [(west, north), (east, north), (east, south), (west, south),
            (west, north)]


def blob(x, y, radius):
    """A closed, ragged outline."""
    return [(x + reach * math.cos(i * math.pi / 30),
             y + reach * math.sin(i * math.pi / 30))
            for i in [*range(60), 0]
            for reach in [radius * (1 + 0.2 * math.sin(i * 1.1))]]


def position(point):
    longitude, latitude = place(*point)
    return f'lat="{latitude:.7f}" lon="{longitude:.7f}"'


def tags(pairs):
    return "".join(f"<tag k={quoteattr(key)} v={quoteattr(value)}/>"
                   for key, value in pairs.items())


class Landscape:
    """With inline, geometry is written as Overpass's "out geom" does."""

    def __init__(self, sign=1, inline=False):
        self.sign = sign
        self.inline = inline
        self.ids = {}
        self.lines = {}
        self.nodes = []
        self.ways = []
        self.relations = []

    def node(self, point, **pairs):
        if point not in self.ids:
            self.ids[point] = self.sign * (len(self.ids) + 1)
            if pairs or not self.inline:
                self.nodes.append(f'<node id="{self.ids[point]}" '
                                  f'{position(point)}>{tags(pairs)}</node>')
        return self.ids[point]

    def way(self, points, attributes="", **pairs):
        number = self.sign * (len(self.lines) + 1)
        self.lines[number] = points
        mentions = "".join(
            f'<nd ref="{self.node(point)}" '
            f'{position(point) if self.inline else ""}/>' for point in points)
        if pairs or not self.inline:
            self.ways.append(f'<way id="{number}" {attributes}>'
                             f'{mentions}{tags(pairs)}</way>')
        return number

    def multipolygon(self, outer, inner, **pairs):
        members = "".join(
            f'<member type="way" ref="{way}" role="{role}">'
            + "".join(f"<nd {position(point)}/>"
                      for point in self.lines.get(way, []) if self.inline)
            + "</member>"
            for role, ways in (("outer", outer), ("inner", inner))
            for way in ways)
        self.relations.append(
            f'<relation id="{self.sign * (len(self.relations) + 1)}">{members}'
            f'{tags({"type": "multipolygon", **pairs})}</relation>')

    def text(self):
        return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>',
                          '<osm version="0.6">', *self.nodes, *self.ways,
                          *self.relations, "</osm>\n"])


def valley(**manner):
    """A wood with a clearing, a village, and a road over a stream."""
    land = Landscape(**manner)
    edge = ring(4, 4, 28, 20)
    land.multipolygon([land.way(edge[:3]), land.way(edge[:1:-1])],
                      [land.way(ring(12, 9, 20, 15))], landuse="forest")
    land.way(ring(50, 28, 58, 34), landuse="residential")
    land.node((54, 31), place="village", name="Au & <Ober>")
    land.way([(-2, 30), (30, 32), (74, 30)], highway="primary")
    land.way([(40, -2), (38, 24), (40, 50)], waterway="stream")
    land.way(ring(10, 38, 18, 44), natural="wetland")
    return land


def tile(height, size=601):
    """N50E011.hgt, with height(x, y) in metres or None for a void."""
    def sample(row, column):
        x, y = inches(11 + column / (size - 1), 51 - row / (size - 1))
        metres = height(x, y) if -9 < x < 81 and -9 < y < 57 else 300
        return -32768 if metres is None else round(metres)

    return struct.pack(f">{size * size}h", *(
        sample(row, column) for row in range(size) for column in range(size)))

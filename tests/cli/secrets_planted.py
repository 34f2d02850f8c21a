"""Distinctive names for whatever the second side of a scenario hides."""
from xml.etree import ElementTree

MARK = "Zqx"
RESERVE = f"{MARK} Reserve"
BRIEFING = f"{MARK} orders"


def plant(path, everything=False):
    """In `crossing`: the Soviet reserve, its guns off the table and its secret
    briefing, or with `everything` all of its units and stands."""
    tree = ElementTree.parse(path)
    force = tree.findall("scenario/force")[1]
    hidden = {place.get("stand") for place in force.iter("place")
              if place.get("arrives") or place.get("off-board")}

    for unit in tree.findall("roster/side")[1].iter("unit"):
        stands = unit.findall("stand")
        if everything or all(stand.get("id") in hidden for stand in stands):
            unit.set("name", f"{RESERVE} {unit.get('id')}")
        for stand in stands:
            if everything or stand.get("id") in hidden:
                stand.set("name", f"{MARK}{stand.get('id')}")

    secret = ElementTree.Element("secret")
    secret.text = BRIEFING
    force.insert(1, secret)
    tree.write(path, encoding="UTF-8")

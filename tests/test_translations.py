"""The template follows the source, and each translation the template."""
import ast
import os
import re
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PO = ROOT / "po"
LANGUAGES = re.findall(r"^\w+", (PO / "LINGUAS").read_text(), re.M)
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]
REFRESH = "see docs/translating.md"


def parse(text):
    """The entries by context, singular and plural, less the header."""
    entries = {}
    for block in text.split("\n\n"):
        entry = {"flags": ""}
        for line in block.splitlines():
            if line.startswith("#,"):
                entry["flags"] = line
            elif not line.startswith("#"):
                if not line.startswith('"'):
                    field, line = line.split(" ", 1)
                entry[field] = entry.get(field, "") + ast.literal_eval(line)
        if entry.get("msgid"):
            entries[entry.get("msgctxt"), entry["msgid"],
                    entry.get("msgid_plural")] = entry
    return entries


def read(name):
    return parse((PO / name).read_text())


def forms(entry):
    return [text for field, text in entry.items()
            if field.startswith("msgstr")]


def placeholders(text):
    return sorted(re.findall(r"\{\w+\}", text))


def mnemonics(text):
    return re.findall(r"_(\w)", text.lower())


def menus():
    """The labels of each menu and submenu in the templates."""
    def labels(menu):
        for child in menu:
            if child.tag == "section":
                yield from labels(child)
            else:
                yield from child.findall("attribute[@name='label']")

    for path in (ROOT / "ui").glob("*.ui"):
        for menu in ElementTree.parse(path).iter():
            if menu.tag in ("menu", "submenu"):
                yield [(label.get("context"), label.text, None)
                       for label in labels(menu)]


class Translations(unittest.TestCase):
    def test_the_template_has_what_the_source_has(self):
        found = subprocess.check_output(
            ["xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES",
             "--output=-", *(f"--keyword={word}" for word in KEYWORDS)],
            cwd=ROOT, env={**os.environ, "GETTEXTDATADIRS": str(PO)},
            text=True)
        self.assertEqual(set(parse(found)), set(read("phaseline.pot")),
                         REFRESH)

    def test_german_is_complete(self):
        german = read("de.po")
        self.assertIn("de", LANGUAGES)
        self.assertEqual(set(german), set(read("phaseline.pot")), REFRESH)
        self.assertEqual([key for key, entry in german.items()
                          if "fuzzy" in entry["flags"]
                          or not all(forms(entry))], [])

    def test_formats_and_plurals_are_sound(self):
        for language in LANGUAGES:
            subprocess.run(["msgfmt", "--check", "-o", os.devnull,
                            PO / f"{language}.po"], check=True)

    def test_placeholders_and_mnemonics_are_kept(self):
        for language in LANGUAGES:
            for (_, source, _), entry in read(f"{language}.po").items():
                for text in filter(None, forms(entry)):
                    self.assertEqual(placeholders(text), placeholders(source),
                                     text)
                    self.assertEqual(len(mnemonics(text)),
                                     len(mnemonics(source)), text)

    def test_no_menu_has_a_mnemonic_twice(self):
        for language in LANGUAGES:
            entries = read(f"{language}.po")
            for menu in menus():
                texts = [entries[key]["msgstr"] for key in menu
                         if key in entries]
                letters = mnemonics(" ".join(texts))
                self.assertEqual(len(letters), len(set(letters)), texts)


if __name__ == "__main__":
    unittest.main()

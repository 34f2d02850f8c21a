"""The source tree keeps to its layers, and every string can be translated."""
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = ["base", "model", "survey", "rules", "sim", "terrain", "store",
          "document", "narrate", "draw", "cli", "app"]

# The lowest layer that may use each library.
LIBRARIES = {"gio/": "store", "libxml/": "store", "stdio.h": "store",
             "csv.h": "store", "archive": "store", "geos_c.h": "terrain",
             "gdk-pixbuf/": "draw",
             "time.h": "document", "cairo": "draw", "pango/": "draw",
             "json-glib/": "store", "gtk/": "app", "gdk/": "app",
             "adwaita.h": "app"}


def forbidden_includes(folder, text):
    """The includes in some C source that its folder may not have."""
    rank = LAYERS.index(folder)
    allowed = set(LAYERS[:rank + 1]) - ({"cli"} if folder == "app" else set())
    found = [name for name in re.findall(r'#\s*include\s*"(.*)"', text)
             if name.split("/")[0] not in allowed or ".." in name]
    for name in re.findall(r"#\s*include\s*<(.*)>", text):
        lowest = [layer for prefix, layer in LIBRARIES.items()
                  if name.startswith(prefix)]
        if name.split("/")[0] in LAYERS or (
                lowest and rank < LAYERS.index(lowest[0])):
            found.append(name)
    return found


class Layout(unittest.TestCase):
    def test_folders_include_only_those_below_them(self):
        sources = list((ROOT / "src").rglob("*.[ch]"))
        self.assertTrue(sources)
        for path in sources:
            folder = path.relative_to(ROOT / "src").parts[0]
            self.assertEqual(
                forbidden_includes(folder, path.read_text()), [], path)

    def test_a_breach_is_noticed(self):
        for folder, line in [("rules", '#include "store/pl-xml.h"'),
                             ("app", '#include "cli/pl-command.h"'),
                             ("base", '#include "base/../model/pl-map.h"'),
                             ("rules", "#include <gio/gio.h>"),
                             ("draw", "#include <gtk/gtk.h>")]:
            self.assertEqual(len(forbidden_includes(folder, line)), 1, line)

    def test_the_data_files_fit_their_schemas(self):
        for schema, folders in [
                ("army", ["armies"]),
                ("phaseline",
                 ["catalogues", "examples", "lessons", "tables"])]:
            subprocess.run(
                ["xmllint", "--noout", "--relaxng",
                 ROOT / f"data/schemas/{schema}.rng",
                 *(path for folder in folders
                   for path in (ROOT / "data" / folder).glob("*.xml"))],
                check=True)

    def test_potfiles_lists_every_file_with_strings(self):
        marked = re.compile(r'\b(N?C?_|ngettext) \("|translatable="yes"')
        files = [*(ROOT / "src").rglob("*.c"), *(ROOT / "ui").glob("*.ui")]
        expected = {path.relative_to(ROOT).as_posix() for path in files
                    if marked.search(path.read_text())}
        listed = {line for line in (ROOT / "po/POTFILES").read_text().split()
                  if not line.startswith("data/")}
        self.assertEqual(listed, expected)


if __name__ == "__main__":
    unittest.main()

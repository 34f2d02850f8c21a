"""A German locale, which the machine need not have."""
import subprocess


def make_locale(folder):
    """Compiles it into the folder, and gives the variables that select it."""
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8",
                    folder / "de_DE.UTF-8"], check=True)
    return {"LOCPATH": str(folder), "LC_ALL": "de_DE.UTF-8"}

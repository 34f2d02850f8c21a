"""From starting the program until its first frame is on the screen."""
import ctypes
import os
import statistics
import subprocess
import sys
import tempfile
import time

ROUNDS = 15
TARGET = 2
Z_PIXMAP = 2

X = ctypes.CDLL("libX11.so.6")
X.XOpenDisplay.restype = X.XGetImage.restype = ctypes.c_void_p
DISPLAY = ctypes.c_void_p(X.XOpenDisplay(None))


def is_lit():
    """The empty screen is black, and no window is."""
    image = ctypes.c_void_p(X.XGetImage(
        DISPLAY, X.XDefaultRootWindow(DISPLAY), 683, 384, 1, 1, 0xffffff,
        Z_PIXMAP))
    pixel = X.XGetPixel(image, 0, 0)
    X.XDestroyImage(image)
    return pixel != 0


def wait_until(wanted):
    deadline = time.monotonic() + 30
    while is_lit() != wanted:
        if time.monotonic() > deadline:
            sys.exit("The screen did not change.")
        time.sleep(0.002)


def time_start(*command):
    wait_until(False)
    start = time.monotonic()
    with subprocess.Popen(command) as program:
        wait_until(True)
        seconds = time.monotonic() - start
        program.kill()
    return seconds


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/starter.phaseline"
        subprocess.run([os.environ["PHASELINE_CLI"], "example", "starter",
                        "-o", file], check=True)
        rounds = [(time_start(sys.argv[1]),
                   time_start(os.environ["PHASELINE"], file))
                  for _ in range(ROUNDS)]

    empty, own = map(statistics.median, zip(*rounds))
    print(f"An empty window: {empty * 1000:.0f} ms. Phaseline: "
          f"{own * 1000:.0f} ms, or {own / empty:.2f} times (target {TARGET})")
    return own > TARGET * empty


if __name__ == "__main__":
    sys.exit(main())

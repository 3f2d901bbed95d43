"""Firefox and WebKit under Selenium, installed when first needed. They reach only loopback."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from selenium import webdriver

from support.courses import ROOT

sys.path.append(str(ROOT))

from build import install_system_packages

# Nothing listens there, so a browser reaches only loopback, for which it uses no proxy.
DEAD_PROXY = ("127.0.0.1", 9)
BLOCK_ALL_COOKIES = 2
DEBIAN_PACKAGES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def program(name):
    if not shutil.which(name):
        install_system_packages(DEBIAN_PACKAGES[name])
    return shutil.which(name)


def geckodriver():
    """Debian has no package of it."""
    folder = Path(platformdirs.user_cache_dir("chalkcell-tests"), "geckodriver")
    if path := shutil.which("geckodriver") or shutil.which("geckodriver", path=folder / "bin"):
        return path
    assert shutil.which("micromamba"), "Put geckodriver on PATH, or micromamba to install it with"
    create = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
    subprocess.run([*create, "--prefix", folder, "geckodriver"], check=True)
    return str(folder / "bin/geckodriver")


@contextlib.contextmanager
def firefox(storage=True):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 1)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.dns.disabled", True)
    if not storage:
        options.set_preference("network.cookie.cookieBehavior", BLOCK_ALL_COOKIES)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", DEAD_PROXY[0])
        options.set_preference(f"network.proxy.{scheme}_port", DEAD_PROXY[1])
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@contextlib.contextmanager
def webkit(storage=True):
    driver_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--proxy=http://{}:{}".format(*DEAD_PROXY))
    options.add_argument("--ignore-host=127.0.0.1")
    if not storage:
        options.add_argument("--enable-html5-local-storage=false")
    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            environment = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()

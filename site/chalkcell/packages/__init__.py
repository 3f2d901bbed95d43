"""Finds, pins and fetches the wheels of a course's `packages`, for Python in a browser."""

from .course_packages import fetch_packages
from .pyodide_distribution import cdn, distribution, distribution_url
from .wheel_set import Packages, Wheel

__all__ = ["Packages", "Wheel", "cdn", "distribution", "distribution_url", "fetch_packages"]

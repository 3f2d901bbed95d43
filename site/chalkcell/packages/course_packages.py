"""From a course's `packages` to its wheels."""

from chalkcell.cache import digest, remembered
from chalkcell.course.course_spec import is_wheel_path
from chalkcell.course.model import Course
from chalkcell.problems import Refused

from .own_wheels import own_wheels
from .pyodide_distribution import distribution_url
from .resolving import resolve
from .unavailable import Unavailable
from .wheel_cache import fetch_wheel
from .wheel_metadata import wheel_contents
from .wheel_set import Packages, Wheel


def fetch_packages(course: Course) -> Packages:
    own = own_wheels(course)
    requirements = sorted(entry for entry in course.spec.packages if not is_wheel_path(entry))
    requirements += [f"{name} @ {file.path.resolve().as_uri()}" for name, file in own.items()]
    if not requirements:
        return Packages()
    try:
        key = digest(requirements, distribution_url(), [file.sha256 for file in own.values()])
        pinned = remembered("packages", key, lambda: resolve(requirements))
        wheels = {
            name: Wheel(own[name], None) if name in own else fetch_wheel(url, sha256)
            for name, url, sha256 in pinned
        }
    except Unavailable as error:
        raise Refused(course.file.problem(("packages",), str(error))) from None
    contents = {name: wheel_contents(wheel.file.path) for name, wheel in wheels.items()}
    by_module: dict[str, list[str]] = {}
    for name, (modules, _) in contents.items():
        needed = [name]
        for each in needed:
            needed += [
                other for other in contents[each][1] if other in wheels and other not in needed
            ]
        for module in modules:
            by_module.setdefault(module, []).extend(wheels[each].file.name for each in needed)
    return Packages(list(wheels.values()), by_module)

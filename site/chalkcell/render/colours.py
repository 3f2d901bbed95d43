"""A course's accent colour, in shades that can be read on light pages and on dark ones."""

import colorsys

from chalkcell.course.course_spec import ColoursSpec

Colour = tuple[float, float, float]

# WCAG's level AA for text.
MIN_CONTRAST = 4.5
# Each is a little harder to read on than any surface of its scheme in `theme.css`.
_LIGHT_SURFACE, _DARK_SURFACE = "#ebebeb", "#303634"


def colour_rules(colours: ColoursSpec) -> str:
    light = _readable(colours.accent, _LIGHT_SURFACE, towards=0)
    dark = _readable(colours.dark_accent or colours.accent, _DARK_SURFACE, towards=1)
    return (
        f":root{{--accent:{light}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{:root{{--accent:{dark}}}}}\n"
    )


def _readable(colour: str, surface: str, towards: float) -> str:
    """Keeps the hue, and moves the lightness no further than it must."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    steps = (lightness + (towards - lightness) * step / 100 for step in range(101))
    shades = (_written(colorsys.hls_to_rgb(hue, each, saturation)) for each in steps)
    return next(shade for shade in shades if _contrast(shade, surface) >= MIN_CONTRAST)


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)
        for value in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> Colour:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def _written(colour: Colour) -> str:
    return "#" + bytes(round(value * 255) for value in colour).hex()

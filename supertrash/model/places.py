"""The places of the journey."""

from enum import StrEnum


class JourneyPlace(StrEnum):
    """In the order that they are visited. The values are stored, so they never change."""

    YARD = "yard"
    PARK = "park"
    BEACH = "beach"
    STREET = "street"
    WORKS = "works"

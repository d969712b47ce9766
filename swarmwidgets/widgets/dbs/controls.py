"""Controls that several of the swarm's panels offer."""

from ..base.controls import choice
from .state import STRUCTURES

COLOUR_BY = choice("colour_by", "Colour", "colour_choices")
STRUCTURE = choice(
    "structure",
    "Structure",
    STRUCTURES,
    buttons=True,
    hint="compact: round groups. connected: chains and shells. auto: decided from the data.",
)

"""The operations of the conformance protocol. Importing a family adds its operations to OPERATIONS."""
from . import basics, callouts, client, drawing, fog, layout, maps, motion, radar, server, worlds  # noqa: F401
from .session import OPERATIONS as OPERATIONS, Session as Session  # noqa: F401
from .values import Json as Json, plain as plain  # noqa: F401

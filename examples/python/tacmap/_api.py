# Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit.
# mypy: warn-return-any=False
"""Everything in tacmap's C API, under Python's names."""
from __future__ import annotations

import ctypes as _c
import enum as _enum
import typing as _t

from . import _arrays, _calls, _fields, _structs

# The version of the structs' layouts, which is also the shared library's soname, and the alignment that state needs.
ABI_VERSION = 2
STATE_ALIGNMENT = 8

# A ping's two flags, and the number of its bytes on the wire. A remembered ping enters the recall key's history.
PING_REMEMBER = 1
PING_EXTRA_EFFECTS = 2
PING_PAYLOAD_SIZE = 17

# The most bytes in a message or a request, the most kinds in a table, and the most kinds on a wheel.
LONGEST_CALLOUT_MESSAGE = 128
MOST_CALLOUT_KINDS = 32
MOST_WHEEL_SECTORS = 12

# The places of the default kinds in their table (CALL-2).
CALLOUT_LOOK = 0
CALLOUT_ENEMY = 1
CALLOUT_DANGER = 2
CALLOUT_GOING = 3
CALLOUT_DEFEND = 4
CALLOUT_NEED_HELP = 5

# The most columns, and the most rows, that a fog can have.
MOST_FOG_CELLS_A_SIDE = 16384

# The cell of a non-finite point in a batch, the most divisions of a grid, and the side of World of Tanks' plane.
NO_CELL = -1
MOST_DIVISIONS = 25
PLANE_SIZE = 210

# The most columns, and the most rows, that a sheet may have.
MOST_SHEET_DIVISIONS = 10000000

# The most points that an area and its holes may have, not counting each ring's last if it repeats its first (AREA-2).
MOST_AREA_CORNERS = 4096

# The most levels that a pyramid may have.
MOST_TILE_LEVELS = 32

# The bits of an object's description that the radar reads.
OBJECT_FLAG_PLAYER = 8
OBJECT_FLAG_ATTACKABLE = 16
OBJECT_FLAG_PLAYER_KILLER = 32
OBJECT_FLAG_HIDDEN_ADMIN = 64
OBJECT_FLAG_HIDDEN = 128
OBJECT_FLAG_VENDOR = 512
OBJECT_FLAG_PORTAL = 262144
OBJECT_FLAG_ADMIN = 1048576
OBJECT_FLAG_FREE_PLAYER_KILLER = 2097152
OBJECT_FLAG_PLAYER_KILLER_LITE = 33554432

# The bit of an item type that makes it a creature, and the header flags that announce the two radar bytes.
CREATURE_ITEM_TYPE = 16
HEADER_HAS_BLIP_COLOR = 1048576
HEADER_HAS_RADAR_BEHAVIOR = 8388608

# The server's word on whether an object shows. The wire may carry other values, which do not.
RADAR_BEHAVIOR_UNDEFINED = 0
RADAR_BEHAVIOR_SHOW_NEVER = 1
RADAR_BEHAVIOR_SHOW_MOVEMENT = 2
RADAR_BEHAVIOR_SHOW_ATTACKING = 3
RADAR_BEHAVIOR_SHOW_ALWAYS = 4

# Retail's ids for the layout, its elements and its properties, for a host that reads the data files.
RADAR_ELEMENT_LAYOUT = 553648244
RADAR_ELEMENT_ROOT_CLASS = 268435472
RADAR_ELEMENT_RADIUS_PROPERTY = 268435501
RADAR_ELEMENT_CENTER_PROPERTY = 268435502
RADAR_ELEMENT_CENTER_X_PROPERTY = 268435503
RADAR_ELEMENT_CENTER_Y_PROPERTY = 268435504
RADAR_ELEMENT_FOOTER = 268435518
RADAR_ELEMENT_FACE = 268435519
RADAR_ELEMENT_NORTH = 268435520
RADAR_ELEMENT_EAST = 268435521
RADAR_ELEMENT_SOUTH = 268435522
RADAR_ELEMENT_WEST = 268435523
RADAR_ELEMENT_LOCK = 268437017
RADAR_ELEMENT_HANDLE = 268437155


class Status(_enum.IntEnum):
    """What came of a call. Zero is success. status_text() has a sentence for each of the others."""

    OK = 0
    NULL_POINTER = 1
    MISALIGNED = 2
    UNKNOWN_STRUCT_SIZE = 3
    NOT_INITIALISED = 4
    OUTPUT_FULL = 5
    WRONG_COUNT = 6
    POINT_NOT_FINITE = 100
    HEADING_NOT_FINITE = 101
    BAD_AXES = 102
    BAD_BOUNDS = 103
    BAD_FRAME = 104
    BAD_ZOOM = 105
    BAD_UI_SCALE = 106
    BAD_INSET = 107
    OUT_OF_FLOAT_RANGE = 108
    PING_TRUNCATED = 109
    BAD_LIFETIME = 110
    BAD_LIMIT = 111
    TOO_MANY_SENDERS = 112
    UNKNOWN_PLAYER = 113
    TOO_MANY_PLAYERS = 114
    BAD_ATTACK_SETTINGS = 115
    NO_TEAM_COLORS = 116
    NO_CAMERA = 117
    CAMERA_NOT_FINITE = 118
    BAD_DIVISIONS = 119
    CELL_OUTSIDE_GRID = 120
    LABEL_MALFORMED = 121
    LABEL_ROW_IS_I = 122
    LABEL_ROW_OUTSIDE_GRID = 123
    LABEL_COLUMN_OUTSIDE_GRID = 124
    BAD_ENTRY = 125
    TOO_MANY_ENTRIES = 126
    STALE_HANDLE = 127
    GENERATION_REUSED = 128
    STALE_TOKEN = 129
    STALE_ENTITY = 130
    ENTITY_NOT_READY = 131
    WRONG_SPACE = 132
    BAD_PROBE_DISTANCE = 133
    GROUND_HIT_NOT_FINITE = 134
    BAD_RADAR_SETTINGS = 135
    BAD_PANEL_LAYOUT = 136
    RADAR_FIELDS_TRUNCATED = 137
    BAD_ENUM = 138
    BAD_WRAP = 139
    BAD_SQUASH = 140
    BAD_ZOOM_RANGE = 141
    BAD_SPAN = 142
    BAD_REACH = 143
    BAD_CONTROLLER_SETTINGS = 144
    BAD_MARK_STYLE = 145
    AREA_TOO_FEW_CORNERS = 146
    AREA_TOO_MANY_CORNERS = 147
    AREA_CROSSES_ITSELF = 148
    BUFFER_TOO_SMALL = 149
    BAD_SAFE_AREA = 150
    BAD_CAMERA_DIRECTION = 151
    BAD_MAX_DEPTH = 152
    BAD_ARC = 153
    BAD_SHEET = 154
    SHEET_LABEL_MALFORMED = 155
    LABEL_LETTER_SKIPPED = 156
    LABEL_OUTSIDE_SHEET = 157
    LABEL_TOO_MANY_KEYPADS = 158
    BAD_CALLOUT_SETTINGS = 159
    BAD_WHEEL = 160
    UNKNOWN_CALLOUT_KIND = 161
    UNKNOWN_CALLOUT_VERSION = 162
    CALLOUT_TRUNCATED = 163
    BAD_CALLOUT_MESSAGE = 164
    STALE_CALLOUT = 165
    NOT_OWN_CALLOUT = 166
    CANNOT_ACKNOWLEDGE = 167
    TOO_MANY_CALLOUTS = 168
    TOO_MANY_MUTED = 169
    CALLOUT_OF_OTHER_MATCH = 170
    CALLOUT_BEYOND_CLIENT = 171
    BAD_ZOOM_STEP = 172
    LABEL_BAD_KEYPAD = 173
    LABEL_NUMBER_TOO_HIGH = 174
    BAD_FOG_CELL = 175
    FOG_TOO_LARGE = 176
    FOG_OF_OTHER_MAP = 177
    NOT_A_SAVED_FOG = 178
    UNKNOWN_FOG_VERSION = 179
    SAVED_FOG_TRUNCATED = 180
    SAVED_FOG_DAMAGED = 181
    TOO_MANY_GHOSTS = 182
    BAD_FLIGHT = 183
    STICK_NOT_FINITE = 184
    BAD_HOLE = 185
    BAD_TILE_PYRAMID = 186
    BAD_BUILDING = 187
    BAD_LAYOUT_SETTINGS = 188


class InFog(_enum.IntEnum):
    """What a scene's fog does to a thing whose place is out of sight (FOG-18)."""

    HIDDEN = 0
    SHOWN_IF_EXPLORED = 1
    SHOWN = 2


class ErrorKind(_enum.IntEnum):
    """The broad class of a refusal (ERR-1)."""

    INVALID = 0
    TRUNCATED = 1
    FULL = 2
    STALE = 3
    NOT_READY = 4


class Axis(_enum.IntEnum):
    """One of the host's axes, with a direction."""

    PLUS_X = 0
    MINUS_X = 1
    PLUS_Y = 2
    MINUS_Y = 3
    PLUS_Z = 4
    MINUS_Z = 5


class Engine(_enum.IntEnum):
    """The engines whose axes tacmap knows. Warcraft III and Asheron's Call are Z_UP, and World of Tanks is UNITY."""

    Z_UP = 0
    UNITY = 1
    GODOT = 2
    UNREAL = 3
    THREE_JS = 4


class RangeRule(_enum.IntEnum):
    """What the alert range is measured from (GUESS-1, GUESS-7, GUESS-13)."""

    FROM_CAMERA = 0
    FROM_RECENT_ALERTS = 1
    FROM_BOTH = 2


class CooldownScope(_enum.IntEnum):
    """Which of a recipient's alerts wait for each other (GUESS-2, GUESS-8)."""

    SHARED = 0
    PER_CLASS = 1


class TownRule(_enum.IntEnum):
    """Whether a hit's `building` or its `town` says that it is a town (GUESS-3, GUESS-9)."""

    ANY_BUILDING = 0
    HOST_DECIDES = 1


class AttackPhase(_enum.IntEnum):
    """A moment in an attack. A swing or a launch may yet miss."""

    RESOLVED_HIT = 0
    SWING = 1
    LAUNCH = 2


class DamageSource(_enum.IntEnum):
    """What dealt the damage. Only a primary weapon alerts (ATTACK-1)."""

    WEAPON = 0
    SPELL = 1
    DOT = 2
    SPLASH = 3
    SCRIPT = 4


class AlertClass(_enum.IntEnum):
    """Whose things are attacked, and what they are."""

    OWN_UNIT = 0
    OWN_TOWN = 1
    ALLY_UNIT = 2
    ALLY_TOWN = 3


class HitVerdict(_enum.IntEnum):
    """Whether a hit is an attack that anybody might hear of, and if not, the first reason (ATTACK-2)."""

    ATTACK = 0
    UNKNOWN_VICTIM = 1
    NOT_A_WEAPON = 2
    OTHER_PHASE = 3
    NOT_HOSTILE = 4


class CompletionKind(_enum.IntEnum):
    """What a player was waiting for."""

    CONSTRUCTION = 0
    TRAINING = 1
    RESEARCH = 2
    HERO_REVIVAL = 3
    MORPH = 4


class ContactClass(_enum.IntEnum):
    """What kind of dot a Warcraft III entity is (PROD-9)."""

    NONE = 0
    UNIT = 1
    BUILDING = 2
    HERO = 3
    GOLD_MINE = 4
    ENTANGLED_MINE = 5
    HAUNTED_MINE = 6
    NEUTRAL_BUILDING = 7


class Layer(_enum.IntEnum):
    """What a command is part of. Draw commands in their order: a layer's value is not its depth (DRAW-1)."""

    TERRAIN = 0
    FOG = 1
    GRID = 2
    CONTACTS = 3
    ENTRIES = 4
    OUTLINE = 5
    PINGS = 6
    SHAPES = 7
    CALLOUTS = 8
    COMPASS = 9
    WHEEL = 10
    BORDER = 11


class DrawKind(_enum.IntEnum):
    """What a command draws. Ignore kinds that you do not know."""

    RECT = 0
    POLYLINE = 1
    POLYGON = 2
    TEXT = 3
    SPRITE = 4


class SourceKind(_enum.IntEnum):
    """The kinds of thing that tacmap keeps from one frame to the next."""

    NONE = 0
    ENTRY = 1
    PING = 2
    CALLOUT = 3


class FrameShape(_enum.IntEnum):
    """The whole frame, or the largest circle that is centred in it (MAP-12)."""

    RECT = 0
    CIRCLE = 1


class MapFit(_enum.IntEnum):
    """CONTAIN keeps the map's aspect and leaves margins. STRETCH fills the frame. TURNED keeps the aspect, and shrinks
    the map until its turned corners are in the frame (MAP-1, MAP-13, VIEW-2)."""

    CONTAIN = 0
    STRETCH = 1
    TURNED = 2


class MapWrap(_enum.IntEnum):
    """Which edges of the map join the opposite one, as on a globe (VIEW-3)."""

    NONE = 0
    EAST_WEST = 1
    BOTH = 2


class ScreenState(_enum.IntEnum):
    """Where a point is, as the camera sees it."""

    ON_SCREEN = 0
    OFF_SCREEN = 1
    BEHIND = 2


class MarkGlyph(_enum.IntEnum):
    """The shape that stands for a mark or a callout that has no image (GLYPH-1)."""

    DOT = 0
    DIAMOND = 1
    WARNING = 2
    ARROW = 3
    SHIELD = 4
    CROSS = 5


class CalloutVerdict(_enum.IntEnum):
    """What the server made of a request. One that is held back met the rate limit, and one that is ignored was a
    duplicate or late."""

    PLACED = 0
    RENEWED = 1
    CANCELLED = 2
    ACKNOWLEDGED = 3
    HELD_BACK = 4
    IGNORED = 5


class CalloutEvent(_enum.IntEnum):
    """What there is to announce."""

    PLACED = 0
    RENEWED = 1
    ACKNOWLEDGED = 2


class FogState(_enum.IntEnum):
    """What a player knows of a cell."""

    UNSEEN = 0
    EXPLORED = 1
    VISIBLE = 2


class PanLimit(_enum.IntEnum):
    """How far a controller lets the view stray. With REACH, the default, it goes as far as zooming in on the map's edge
    takes it. With FRAME, the frame shows nothing but map. With CENTER, the centre stays on the map (CTRL-2, CTRL-8)."""

    FRAME = 0
    CENTER = 1
    NONE = 2
    REACH = 3


class GestureState(_enum.IntEnum):
    """What the pointers on a map are doing. One that is PRESSED may still turn out to be a click."""

    IDLE = 0
    PRESSED = 1
    DRAGGING = 2
    PINCHING = 3


class Allegiance(_enum.IntEnum):
    """How a contact's owner stands to the person at the screen. CREEP is any of the neutral players."""

    OWN = 0
    ALLY = 1
    ENEMY = 2
    CREEP = 3


class LastColumn(_enum.IntEnum):
    """What the last column is called: A1 A2 A3 A0 as in World of Tanks, or A1 A2 A3 A4 (GRID-14)."""

    ZERO = 0
    COUNTED = 1


class GridLabels(_enum.IntEnum):
    """Where a grid's labels are drawn: nowhere, along the north and west edges, or in each cell."""

    NONE = 0
    EDGES = 1
    CELLS = 2


class SheetLetters(_enum.IntEnum):
    """What a sheet's letters name. Its numbers name the other."""

    COLUMNS = 0
    ROWS = 1


class SheetGame(_enum.IntEnum):
    """The games whose sheets tacmap knows. Their cells are in metres."""

    SQUAD = 0
    RUST = 1


class EntryKind(_enum.IntEnum):
    """A square or a sprite; a circle; a line along the heading; or a filled sector about the heading."""

    ICON = 0
    RANGE_RING = 1
    DIRECTION = 2
    SWEEP = 3


class ViewerState(_enum.IntEnum):
    """What the person at the screen is doing. Entries show only while they are playing (ENTRY-5)."""

    PLAYING = 0
    OBSERVER = 1
    POSTMORTEM = 2


class ShapeKind(_enum.IntEnum):
    """An open line through the points, the polygon whose corners they are, or a disc (SHAPE-3 to SHAPE-5)."""

    ROUTE = 0
    AREA = 1
    ZONE = 2


class RecallPrecedence(_enum.IntEnum):
    """What the recall key prefers when there is both a history and a quick position."""

    HISTORY = 0
    QUICK_POSITION = 1


class DragOffMap(_enum.IntEnum):
    """What a drag does while the pointer is off the map (INPUT-5)."""

    PAUSES = 0
    FOLLOWS_EDGE = 1


class TerrainCover(_enum.IntEnum):
    """What the terrain's texture shows: just the map, or the centred square on its longer side (DRAW-3)."""

    BOUNDS = 0
    SQUARE = 1


class RadarColor(_enum.IntEnum):
    """Asheron's Call's ten colours, with their numbers on the wire (BLIP-1)."""

    BLUE = 1
    GOLD = 2
    WHITE = 3
    PURPLE = 4
    RED = 5
    PINK = 6
    GREEN = 7
    YELLOW = 8
    CYAN = 9
    BRIGHT_GREEN = 10


class RadarGlyph(_enum.IntEnum):
    """Asheron's Call's shapes, with the selection's outline and the viewer's own marker."""

    NONE = 0
    POINT = 1
    BOX = 2
    X = 3
    PLUS = 4
    TRIANGLE = 5
    INVERTED_TRIANGLE = 6
    XBOX = 7
    SELECTION = 8
    PLAYER = 9


class Fellowship(_enum.IntEnum):
    """An object's place in the viewer's fellowship."""

    NONE = 0
    MEMBER = 1
    LEADER = 2


class Clock(_calls.State):
    """Turns a wrapping 32-bit millisecond clock into tacmap's 64-bit time. Initialise it again after a seek
    (TIME-3)."""

    _name = "tacmap_clock"

    def widen(self, ticks: int) -> int:
        """The time that a reading stands for. Read the clock at least every 24 days."""
        return _calls.call(
            "tacmap_clock_widen",
            _calls.state(Clock, self, changed=True),
            _calls.value(_c.c_uint32, ticks),
            _calls.Result(_c.c_int64),
        )


class Limiter(_calls.State):
    """Stops one player from flooding the others with signals. A new one admits everything (LIMIT-1)."""

    _name = "tacmap_limiter"

    def configure(self, count: int, window_ms: int) -> None:
        """Lets each sender send `count` signals in any window, and forgets every signal. A count of 0 is no limit
        (LIMIT-3)."""
        _calls.call(
            "tacmap_limiter_configure",
            _calls.state(Limiter, self, changed=True),
            _calls.value(_c.c_int32, count),
            _calls.value(_c.c_int64, window_ms),
        )

    def admit(self, sender: int, now: int) -> Admission:
        """Counts a signal if it is admitted. Refuses a new sender for whom there is no room (LIMIT-2)."""
        return _calls.call(
            "tacmap_limiter_admit",
            _calls.state(Limiter, self, changed=True),
            _calls.value(_c.c_uint64, sender),
            _calls.value(_c.c_int64, now),
            _calls.Result(Admission),
        )

    def reset(self) -> None:
        """Forgets every signal and keeps the limit. Call this on map load."""
        _calls.call("tacmap_limiter_reset", _calls.state(Limiter, self, changed=True))


class AttackPolicy(_calls.State):
    """Decides who is alerted, and keeps their cooldowns. A new one has the default settings."""

    _name = "tacmap_attack_policy"

    def configure(self, settings: AttackSettings) -> None:
        """Takes new settings, and ends every cooldown (ATTACK-8)."""
        _calls.call(
            "tacmap_attack_policy_configure",
            _calls.state(AttackPolicy, self, changed=True),
            _calls.pointer(AttackSettings, settings),
        )

    def get_settings(self) -> AttackSettings:
        """The settings that it has now."""
        return _calls.call(
            "tacmap_attack_policy_get_settings",
            _calls.state(AttackPolicy, self),
            _calls.Result(AttackSettings),
        )

    def on_hit(
        self,
        hit: Hit,
        roster: Roster,
        now: int,
        strings: AdvisorStrings | None = None,
        out: _arrays.Buffer | None = None,
    ) -> tuple[_arrays.Items[AttackAlert], HitOutcome]:
        """The alerts that a hit raises, the victim's owner's first. `alerts` needs room for one for each player in the
        roster (ATTACK-2 to ATTACK-5). Returns (alerts, outcome)."""
        return _calls.call(
            "tacmap_attack_policy_on_hit",
            _calls.state(AttackPolicy, self, changed=True),
            _calls.pointer(Hit, hit),
            _calls.pointer(Roster, roster),
            _calls.pointer_or_null(AdvisorStrings, strings),
            _calls.value(_c.c_int64, now),
            _calls.Room(AttackAlert, out),
            _calls.Result(HitOutcome),
        )

    def on_hit_for(
        self,
        local_player: int,
        hit: Hit,
        roster: Roster,
        now: int,
        strings: AdvisorStrings | None = None,
    ) -> AttackAlert | None:
        """For a lockstep game: the alert, if any, for one player, who must be in the roster (ATTACK-10)."""
        return _calls.call(
            "tacmap_attack_policy_on_hit_for",
            _calls.state(AttackPolicy, self, changed=True),
            _calls.value(_c.c_uint64, local_player),
            _calls.pointer(Hit, hit),
            _calls.pointer(Roster, roster),
            _calls.pointer_or_null(AdvisorStrings, strings),
            _calls.value(_c.c_int64, now),
            _calls.Maybe(AttackAlert),
        )

    def reset(self) -> None:
        """Ends every cooldown. Call this on map load. The policy notices by itself when the clock starts again."""
        _calls.call("tacmap_attack_policy_reset", _calls.state(AttackPolicy, self, changed=True))


class QuickPosition(_calls.State):
    """The place that a map script gave the recall key. A new one has none (RECALL-2)."""

    _name = "tacmap_quick_position"

    def set(self, point: Point | _t.Sequence[float]) -> None:
        """Keeps a place, and moves no camera. Refuses a non-finite one."""
        _calls.call(
            "tacmap_quick_position_set",
            _calls.state(QuickPosition, self, changed=True),
            _calls.pointer(Point, point),
        )

    def recall(self, camera_bounds: Bounds | _t.Sequence[float] | None = None) -> Point | None:
        """Where the quick-camera command takes the camera."""
        return _calls.call(
            "tacmap_quick_position_recall",
            _calls.state(QuickPosition, self),
            _calls.pointer_or_null(Bounds, camera_bounds),
            _calls.Maybe(Point),
        )


class Output(_calls.State):
    """A list or a mesh, which each draw call adds to. A new one is a list with no buffers. A command that does not fit
    is dropped whole, and a full buffer stops only the commands that need it. Draw calls then return
    TACMAP_ERROR_OUTPUT_FULL, and Output.needed() says what the buffers lack (LIST-2, MESH-6)."""

    _name = "tacmap_output"

    def _use_list(self, buffers: ListBuffers) -> None:
        """Makes the output an empty list. It goes on using the buffers, so they must not move or be freed."""
        _calls.call(
            "tacmap_output_use_list",
            _calls.state(Output, self, changed=True),
            _calls.pointer(ListBuffers, buffers),
        )

    def _use_mesh(self, buffers: MeshBuffers) -> None:
        """Makes the output an empty mesh. It goes on using the buffers and the atlas. Triangles wind clockwise
        (MESH-7)."""
        _calls.call(
            "tacmap_output_use_mesh",
            _calls.state(Output, self, changed=True),
            _calls.pointer(MeshBuffers, buffers),
        )

    def add(
        self,
        commands: _t.Iterable[Command] | _arrays.Buffer,
        points: _t.Iterable[Pixel | _t.Sequence[float]] | _arrays.Buffer,
        uvs: _t.Iterable[Uv | _t.Sequence[float]] | _arrays.Buffer,
        text: str,
    ) -> None:
        """Adds commands of your own, or those of a list. Their `first`, `first_uv` and `count` refer to the three
        arrays. Nothing clips them. Refuses a command that reaches past the end of an array."""
        _calls.call(
            "tacmap_output_add",
            _calls.state(Output, self, changed=True),
            _calls.array(Command, commands, stride=True),
            _calls.array(Pixel, points),
            _calls.array(Uv, uvs),
            _calls.text(text),
        )

    def clear(self) -> None:
        """Empties the output for the next frame."""
        _calls.call("tacmap_output_clear", _calls.state(Output, self, changed=True))

    def kept(self) -> OutputCounts:
        """How much of each buffer is filled."""
        return _calls.call("tacmap_output_kept", _calls.state(Output, self), _calls.Result(OutputCounts))

    def needed(self) -> OutputCounts:
        """How much of each buffer it would take to keep all that was drawn since the last clear."""
        return _calls.call("tacmap_output_needed", _calls.state(Output, self), _calls.Result(OutputCounts))


class CalloutServer(_calls.State):
    """Decides which callouts exist and who hears them. Each tick, update it and then write to each player."""

    _name = "tacmap_callout_server"

    def configure(self, settings: CalloutSettings) -> None:
        """Starts a match: takes the settings, and forgets every callout and player."""
        _calls.call(
            "tacmap_callout_server_configure",
            _calls.state(CalloutServer, self, changed=True),
            _calls.pointer(CalloutSettings, settings),
        )

    def set_origin(self, east: float, north: float, up: float) -> None:
        """For a large world: says what you subtract from the positions that you give to this server (CALL-36)."""
        _calls.call(
            "tacmap_callout_server_set_origin",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_double, east),
            _calls.value(_c.c_double, north),
            _calls.value(_c.c_double, up),
        )

    def receive(
        self,
        sender: int,
        request: _t.Iterable[int] | _arrays.Buffer,
        roster: Roster,
        now: int,
    ) -> CalloutOutcome:
        """Carries out one request from a client. `sender` is the player whose connection it came on (CALL-12,
        CALL-15)."""
        return _calls.call(
            "tacmap_callout_server_receive",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_uint64, sender),
            _calls.array(_c.c_uint8, request),
            _calls.pointer(Roster, roster),
            _calls.value(_c.c_int64, now),
            _calls.Result(CalloutOutcome),
        )

    def place(self, sender: int, placement: CalloutPlacement, roster: Roster, now: int) -> CalloutOutcome:
        """Places or renews a callout with no bytes, as for a bot (CALL-3 to CALL-6)."""
        return _calls.call(
            "tacmap_callout_server_place",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_uint64, sender),
            _calls.pointer(CalloutPlacement, placement),
            _calls.pointer(Roster, roster),
            _calls.value(_c.c_int64, now),
            _calls.Result(CalloutOutcome),
        )

    def cancel(self, sender: int, id: int, roster: Roster, now: int) -> CalloutOutcome:
        """Ends one of the sender's callouts (CALL-7)."""
        return _calls.call(
            "tacmap_callout_server_cancel",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_uint64, sender),
            _calls.value(_c.c_uint64, id),
            _calls.pointer(Roster, roster),
            _calls.value(_c.c_int64, now),
            _calls.Result(CalloutOutcome),
        )

    def acknowledge(self, player: int, id: int, roster: Roster, now: int) -> CalloutOutcome:
        """Counts a teammate's acknowledgement, once (CALL-8)."""
        return _calls.call(
            "tacmap_callout_server_acknowledge",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_uint64, player),
            _calls.value(_c.c_uint64, id),
            _calls.pointer(Roster, roster),
            _calls.value(_c.c_int64, now),
            _calls.Result(CalloutOutcome),
        )

    def update(self, roster: Roster, now: int, sightings: _t.Iterable[Sighting] | _arrays.Buffer) -> None:
        """Ends the callouts that have expired, and moves those that follow a target. One whose target is not sighted
        stays where it is for good (CALL-9, CALL-13)."""
        _calls.call(
            "tacmap_callout_server_update",
            _calls.state(CalloutServer, self, changed=True),
            _calls.pointer(Roster, roster),
            _calls.value(_c.c_int64, now),
            _calls.array(Sighting, sightings),
        )

    def write(self, player: int, roster: Roster, now: int, out: _arrays.Buffer | None = None) -> bytes:
        """Fills a packet of at least 128 bytes with what this player has not been sent. Call it until it gives no bytes
        (CALL-16). Writes with one `now` share one reading of the alliances, so a pair that takes another's place in the
        list between them may count only from the next update."""
        return _calls.call(
            "tacmap_callout_server_write",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_uint64, player),
            _calls.pointer(Roster, roster),
            _calls.value(_c.c_int64, now),
            _calls.Room(_c.c_uint8, out),
        )

    def catch_up(self, player: int) -> None:
        """Sends a player everything afresh at the next write, and not only at the next refresh (CALL-17, CALL-33)."""
        _calls.call(
            "tacmap_callout_server_catch_up",
            _calls.state(CalloutServer, self, changed=True),
            _calls.value(_c.c_uint64, player),
        )

    def clear(self) -> None:
        """Ends every callout, as between two rounds. Lock-outs go on."""
        _calls.call("tacmap_callout_server_clear", _calls.state(CalloutServer, self, changed=True))

    def wait_ms(self, player: int, now: int) -> int:
        """How much of a player's lock-out is left, or 0 (CALL-10)."""
        return _calls.call(
            "tacmap_callout_server_wait_ms",
            _calls.state(CalloutServer, self),
            _calls.value(_c.c_uint64, player),
            _calls.value(_c.c_int64, now),
            _calls.Result(_c.c_int64),
        )

    def find(self, id: int, now: int) -> Callout | None:
        """The callout, if it is live."""
        return _calls.call(
            "tacmap_callout_server_find",
            _calls.state(CalloutServer, self),
            _calls.value(_c.c_uint64, id),
            _calls.value(_c.c_int64, now),
            _calls.Maybe(Callout),
        )

    def list(self, now: int, out: _arrays.Buffer | None = None) -> _arrays.Items[Callout]:
        """The live callouts of every team."""
        return _calls.call(
            "tacmap_callout_server_list",
            _calls.state(CalloutServer, self),
            _calls.value(_c.c_int64, now),
            _calls.Room(Callout, out),
        )


class CalloutClient(_calls.State):
    """Makes requests for a server, and mirrors what it sends back. A buffer for a request needs 128 bytes (CALL-19)."""

    _name = "tacmap_callout_client"

    def configure(self, settings: CalloutSettings) -> None:
        """Starts a match: takes the settings, and forgets every callout and mute. Kinds that differ from the last only
        in their names, sounds and looks are taken with nothing forgotten (CALL-1)."""
        _calls.call(
            "tacmap_callout_client_configure",
            _calls.state(CalloutClient, self, changed=True),
            _calls.pointer(CalloutSettings, settings),
        )

    def set_origin(self, east: float, north: float, up: float) -> None:
        """For a large world: says what is subtracted from the positions that this client takes and gives (CALL-36)."""
        _calls.call(
            "tacmap_callout_client_set_origin",
            _calls.state(CalloutClient, self, changed=True),
            _calls.value(_c.c_double, east),
            _calls.value(_c.c_double, north),
            _calls.value(_c.c_double, up),
        )

    def place(self, placement: CalloutPlacement, out: _arrays.Buffer | None = None) -> bytes:
        """The bytes that ask the server for a callout. It shows when the server answers."""
        return _calls.call(
            "tacmap_callout_client_place",
            _calls.state(CalloutClient, self, changed=True),
            _calls.pointer(CalloutPlacement, placement),
            _calls.Room(_c.c_uint8, out),
        )

    def cancel(self, id: int, out: _arrays.Buffer | None = None) -> bytes:
        """The bytes that ask the server to end one of this player's callouts."""
        return _calls.call(
            "tacmap_callout_client_cancel",
            _calls.state(CalloutClient, self, changed=True),
            _calls.value(_c.c_uint64, id),
            _calls.Room(_c.c_uint8, out),
        )

    def acknowledge(self, id: int, out: _arrays.Buffer | None = None) -> bytes:
        """The bytes that acknowledge a teammate's callout."""
        return _calls.call(
            "tacmap_callout_client_acknowledge",
            _calls.state(CalloutClient, self, changed=True),
            _calls.value(_c.c_uint64, id),
            _calls.Room(_c.c_uint8, out),
        )

    def receive_packet(
        self,
        packet: _t.Iterable[int] | _arrays.Buffer,
        now: int,
        out: _arrays.Buffer | None = None,
    ) -> tuple[_arrays.Items[CalloutNotice], Status]:
        """Takes every message of a packet, and gives their notices. A refused message does not stop the rest: `refusal`
        is the first such status, or TACMAP_OK. `notices` needs room for one to every 28 bytes of the packet (CALL-15).
        Returns (notices, refusal)."""
        return _calls.call(
            "tacmap_callout_client_receive_packet",
            _calls.state(CalloutClient, self, changed=True),
            _calls.array(_c.c_uint8, packet),
            _calls.value(_c.c_int64, now),
            _calls.Room(CalloutNotice, out),
            _calls.Result(Status),
        )

    def receive(self, packet: _t.Iterable[int] | _arrays.Buffer, now: int) -> tuple[CalloutNotice | None, int]:
        """Takes only the first message of a packet. `consumed` is set for refused bytes too (CALL-20). Returns (notice,
        consumed)."""
        return _calls.call(
            "tacmap_callout_client_receive",
            _calls.state(CalloutClient, self, changed=True),
            _calls.array(_c.c_uint8, packet),
            _calls.value(_c.c_int64, now),
            _calls.Maybe(CalloutNotice),
            _calls.Consumed(_c.c_uint32),
        )

    def follow(self, sightings: _t.Iterable[Sighting] | _arrays.Buffer) -> None:
        """Keeps callouts on their targets between the server's reports. Call it each frame (CALL-23)."""
        _calls.call(
            "tacmap_callout_client_follow",
            _calls.state(CalloutClient, self, changed=True),
            _calls.array(Sighting, sightings),
        )

    def mute(self, sender: int) -> None:
        """Hides and silences a sender's callouts, until the id passes to another person (CALL-22, CALL-39)."""
        _calls.call(
            "tacmap_callout_client_mute",
            _calls.state(CalloutClient, self, changed=True),
            _calls.value(_c.c_uint64, sender),
        )

    def unmute(self, sender: int) -> None:
        """Shows a sender's callouts again."""
        _calls.call(
            "tacmap_callout_client_unmute",
            _calls.state(CalloutClient, self, changed=True),
            _calls.value(_c.c_uint64, sender),
        )

    def is_muted(self, sender: int) -> bool:
        """Says whether a sender is muted."""
        return _calls.call(
            "tacmap_callout_client_is_muted",
            _calls.state(CalloutClient, self),
            _calls.value(_c.c_uint64, sender),
            _calls.Result(_c.c_bool),
        )

    def wait_ms(self, now: int) -> int:
        """How much of this player's lock-out is left, or 0 (CALL-25)."""
        return _calls.call(
            "tacmap_callout_client_wait_ms",
            _calls.state(CalloutClient, self),
            _calls.value(_c.c_int64, now),
            _calls.Result(_c.c_int64),
        )

    def find(self, id: int, now: int) -> Callout | None:
        """The callout, if it shows."""
        return _calls.call(
            "tacmap_callout_client_find",
            _calls.state(CalloutClient, self),
            _calls.value(_c.c_uint64, id),
            _calls.value(_c.c_int64, now),
            _calls.Maybe(Callout),
        )

    def newest(self, now: int) -> Callout | None:
        """The callout that was placed or renewed last: a target for the camera (CALL-24)."""
        return _calls.call(
            "tacmap_callout_client_newest",
            _calls.state(CalloutClient, self),
            _calls.value(_c.c_int64, now),
            _calls.Maybe(Callout),
        )

    def list(self, now: int, out: _arrays.Buffer | None = None) -> _arrays.Items[Callout]:
        """The callouts that show, in an order that is the same on every client."""
        return _calls.call(
            "tacmap_callout_client_list",
            _calls.state(CalloutClient, self),
            _calls.value(_c.c_int64, now),
            _calls.Room(Callout, out),
        )

    def kind(self, index: int) -> KeptKind | None:
        """The kind at a place in the table, if there is one."""
        return _calls.call(
            "tacmap_callout_client_kind",
            _calls.state(CalloutClient, self),
            _calls.value(_c.c_uint8, index),
            _calls.Maybe(KeptKind),
        )

    def draw_on_map(
        self,
        view: MapView,
        now: int,
        output: Output,
        player: Point | _t.Sequence[float] | None = None,
        style: CalloutStyle | None = None,
    ) -> None:
        """Draws the callouts over a minimap. One that is out of view is held inside the frame's edge. `player` is the
        player's place: with none, no distance is written (SHOW-1 to SHOW-4)."""
        _calls.call(
            "tacmap_callout_client_draw_on_map",
            _calls.state(CalloutClient, self),
            _calls.pointer(MapView, view),
            _calls.pointer_or_null(Point, player),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(CalloutStyle, style),
            _calls.state(Output, output, changed=True),
        )

    def draw_on_screen(
        self,
        view: ScreenView,
        now: int,
        output: Output,
        camera: Camera | None = None,
        player: Point | _t.Sequence[float] | None = None,
        style: CalloutStyle | None = None,
    ) -> None:
        """The same over the game's own view. It draws nothing if the camera is missing or bad, or the view is bad
        (SHOW-5)."""
        _calls.call(
            "tacmap_callout_client_draw_on_screen",
            _calls.state(CalloutClient, self),
            _calls.pointer_or_null(Camera, camera),
            _calls.pointer(ScreenView, view),
            _calls.pointer_or_null(Point, player),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(CalloutStyle, style),
            _calls.state(Output, output, changed=True),
        )

    def draw_on_screen_with_marks(
        self,
        view: ScreenView,
        scene: MarkScene,
        now: int,
        output: Output,
        camera: Camera | None = None,
        style: CalloutStyle | None = None,
    ) -> None:
        """Draws marks and then callouts over the game's own view, so that no text of one is written over the other's.
        Both measure distances from the scene's viewer (TAG-21, SCENE-2)."""
        _calls.call(
            "tacmap_callout_client_draw_on_screen_with_marks",
            _calls.state(CalloutClient, self),
            _calls.pointer_or_null(Camera, camera),
            _calls.pointer(ScreenView, view),
            _calls.pointer(MarkScene, scene),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(CalloutStyle, style),
            _calls.state(Output, output, changed=True),
        )

    def draw_compass_bar_with_marks(
        self,
        bar: CompassBar,
        scene: MarkScene,
        now: int,
        output: Output,
        style: CompassStyle | None = None,
    ) -> None:
        """Like CompassBar.draw_marks(), with the callouts as marks of priority 255 that come first (SHOW-6)."""
        _calls.call(
            "tacmap_callout_client_draw_compass_bar_with_marks",
            _calls.state(CalloutClient, self),
            _calls.pointer(CompassBar, bar),
            _calls.pointer(MarkScene, scene),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(CompassStyle, style),
            _calls.state(Output, output, changed=True),
        )

    def draw_compass_bar(
        self,
        bar: CompassBar,
        marks: _t.Iterable[CompassMark] | _arrays.Buffer,
        now: int,
        output: Output,
        style: CompassStyle | None = None,
    ) -> None:
        """Like CompassBar.draw(), with the callouts ahead of your own marks (SHOW-6)."""
        _calls.call(
            "tacmap_callout_client_draw_compass_bar",
            _calls.state(CalloutClient, self),
            _calls.pointer(CompassBar, bar),
            _calls.array(CompassMark, marks, stride=True),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(CompassStyle, style),
            _calls.state(Output, output, changed=True),
        )


class Wheel(_calls.State):
    """Turns a press, some movement and a release into a kind of callout. A new one has the default kinds."""

    _name = "tacmap_wheel"

    def configure(self, settings: WheelSettings) -> None:
        """Takes the settings, and closes the wheel."""
        _calls.call(
            "tacmap_wheel_configure",
            _calls.state(Wheel, self, changed=True),
            _calls.pointer(WheelSettings, settings),
        )

    def press(self, center: Pixel | _t.Sequence[float], now: int, ui_scale: float) -> None:
        """Opens the wheel about a physical pixel. A press while it is open does nothing (WHEEL-2)."""
        _calls.call(
            "tacmap_wheel_press",
            _calls.state(Wheel, self, changed=True),
            _calls.pointer(Pixel, center),
            _calls.value(_c.c_int64, now),
            _calls.value(_c.c_float, ui_scale),
        )

    def press_in(
        self,
        pointer: Pixel | _t.Sequence[float],
        now: int,
        ui_scale: float,
        viewport: Rect | _t.Sequence[float],
    ) -> None:
        """The same, and the wheel moves or shrinks as far as it must to be whole in the viewport (WHEEL-13)."""
        _calls.call(
            "tacmap_wheel_press_in",
            _calls.state(Wheel, self, changed=True),
            _calls.pointer(Pixel, pointer),
            _calls.value(_c.c_int64, now),
            _calls.value(_c.c_float, ui_scale),
            _calls.pointer(Rect, viewport),
        )

    def move(self, pointer: Pixel | _t.Sequence[float]) -> None:
        """The pointer is now at this physical pixel (WHEEL-3)."""
        _calls.call("tacmap_wheel_move", _calls.state(Wheel, self, changed=True), _calls.pointer(Pixel, pointer))

    def move_by(self, right: float, down: float) -> None:
        """A captured mouse has moved by this many physical pixels (WHEEL-4)."""
        _calls.call(
            "tacmap_wheel_move_by",
            _calls.state(Wheel, self, changed=True),
            _calls.value(_c.c_float, right),
            _calls.value(_c.c_float, down),
        )

    def tilt(self, right: float, up: float) -> None:
        """The stick is now tilted this far, from -1 to 1 on each axis (WHEEL-5)."""
        _calls.call(
            "tacmap_wheel_tilt",
            _calls.state(Wheel, self, changed=True),
            _calls.value(_c.c_float, right),
            _calls.value(_c.c_float, up),
        )

    def release(self) -> int | None:
        """Closes the wheel, and gives the kind to place, if one was picked (WHEEL-6)."""
        return _calls.call("tacmap_wheel_release", _calls.state(Wheel, self, changed=True), _calls.Maybe(_c.c_uint8))

    def cancel(self) -> None:
        """Closes the wheel with no callout."""
        _calls.call("tacmap_wheel_cancel", _calls.state(Wheel, self, changed=True))

    def state(self, now: int) -> OpenWheel | None:
        """The wheel, if it is open."""
        return _calls.call(
            "tacmap_wheel_state",
            _calls.state(Wheel, self),
            _calls.value(_c.c_int64, now),
            _calls.Maybe(OpenWheel),
        )

    def draw(self, client: CalloutClient, now: int, output: Output, style: WheelStyle | None = None) -> None:
        """Draws the wheel, if it is visible. The client supplies the kinds and the lock-out (WHEEL-9 to WHEEL-11)."""
        _calls.call(
            "tacmap_wheel_draw",
            _calls.state(Wheel, self),
            _calls.state(CalloutClient, client),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(WheelStyle, style),
            _calls.state(Output, output, changed=True),
        )


class FogWalls(_calls.State):
    """Says which cells block sight. All the players' fogs can use the same walls (FOG-7)."""

    _name = "tacmap_fog_walls"

    def __init__(self, settings: FogSettings) -> None:
        """Makes a map with no walls in `size` bytes of your memory. Give it the fog's settings."""
        _size = _calls.call("tacmap_fog_walls_size", _calls.pointer(FogSettings, settings), _calls.Result(_c.c_uint32))
        self._start(_size, _calls.pointer(FogSettings, settings))

    def fill(self, cells: _t.Iterable[int] | _arrays.Buffer) -> None:
        """Sets every cell. `cells` has a byte for each, row by row from the north, which is zero where there is no
        wall."""
        _calls.call(
            "tacmap_fog_walls_fill",
            _calls.state(FogWalls, self, changed=True),
            _calls.array(_c.c_uint8, cells),
        )

    def set(self, area: Bounds | _t.Sequence[float], is_wall: bool) -> None:
        """Makes walls of the cells that an area overlaps, or opens them (FOG-9)."""
        _calls.call(
            "tacmap_fog_walls_set",
            _calls.state(FogWalls, self, changed=True),
            _calls.pointer(Bounds, area),
            _calls.value(_c.c_bool, is_wall),
        )


class Fog(_calls.State):
    """One player's or one team's fog of war, at about two bits a cell."""

    _name = "tacmap_fog"

    def __init__(self, settings: FogSettings) -> None:
        """Makes a fog with every cell unseen in `size` bytes of your memory."""
        _size = _calls.call("tacmap_fog_size", _calls.pointer(FogSettings, settings), _calls.Result(_c.c_uint32))
        self._start(_size, _calls.pointer(FogSettings, settings))

    def cells(self) -> tuple[int, int]:
        """How many cells the fog has each way. Returns (columns, rows)."""
        return _calls.call(
            "tacmap_fog_cells",
            _calls.state(Fog, self),
            _calls.Result(_c.c_int32),
            _calls.Result(_c.c_int32),
        )

    def update(
        self,
        viewers: Points,
        radii: _t.Iterable[float] | _arrays.Buffer,
        walls: FogWalls | None = None,
    ) -> None:
        """Call it each tick. What the viewers see becomes visible, and whatever else was visible becomes explored.
        `radii` has one number for each viewer: how far it sees, or 0 to leave it out. With no walls, the viewers fly
        (FOG-3 to FOG-7). In C, `radii_stride` is the bytes from one to the next, so they can lie in your own
        structs."""
        _calls.call(
            "tacmap_fog_update",
            _calls.state(Fog, self, changed=True),
            _calls.pointer(Points, viewers),
            _calls.array(_c.c_float, radii, stride=True),
            _calls.state(FogWalls, walls, nullable=True),
        )

    def add_viewers(
        self,
        viewers: Points,
        radii: _t.Iterable[float] | _arrays.Buffer,
        walls: FogWalls | None = None,
    ) -> None:
        """After Fog.update(), adds more viewers to the same tick, such as those who fly over the walls."""
        _calls.call(
            "tacmap_fog_add_viewers",
            _calls.state(Fog, self, changed=True),
            _calls.pointer(Points, viewers),
            _calls.array(_c.c_float, radii, stride=True),
            _calls.state(FogWalls, walls, nullable=True),
        )

    def add_sight_of(self, ally: Fog) -> None:
        """Makes what an ally's own viewers see visible here too, until the next update. Call it once both fogs have all
        their viewers (FOG-8)."""
        _calls.call("tacmap_fog_add_sight_of", _calls.state(Fog, self, changed=True), _calls.state(Fog, ally))

    def add_explored_of(self, other: Fog) -> None:
        """Makes all that another fog has explored, explored here too (FOG-8)."""
        _calls.call("tacmap_fog_add_explored_of", _calls.state(Fog, self, changed=True), _calls.state(Fog, other))

    def reveal(self, area: Bounds | _t.Sequence[float], state: FogState) -> None:
        """Raises the cells that an area overlaps to at least `state`. They stay explored for good, and VISIBLE lasts
        until the next update (FOG-9, FOG-10)."""
        _calls.call(
            "tacmap_fog_reveal",
            _calls.state(Fog, self, changed=True),
            _calls.pointer(Bounds, area),
            _calls.value(FogState, state),
        )

    def reveal_circle(self, center: Point | _t.Sequence[float], radius: float, state: FogState) -> None:
        """The same for the cells that a flying viewer would see."""
        _calls.call(
            "tacmap_fog_reveal_circle",
            _calls.state(Fog, self, changed=True),
            _calls.pointer(Point, center),
            _calls.value(_c.c_float, radius),
            _calls.value(FogState, state),
        )

    def reveal_all(self, state: FogState) -> None:
        """The same for the whole map."""
        _calls.call("tacmap_fog_reveal_all", _calls.state(Fog, self, changed=True), _calls.value(FogState, state))

    def clear(self) -> None:
        """Makes every cell unseen."""
        _calls.call("tacmap_fog_clear", _calls.state(Fog, self, changed=True))

    def state_at(self, point: Point | _t.Sequence[float]) -> FogState:
        """The state of the cell at a point. A point that is off the map, or is not finite, is unseen (FOG-2)."""
        return _calls.call(
            "tacmap_fog_state_at",
            _calls.state(Fog, self),
            _calls.pointer(Point, point),
            _calls.Result(FogState),
        )

    def states_at(self, points: Points, out: _arrays.Buffer | None = None) -> bytes:
        """The same for many points. Each byte of `states` is a FogState."""
        return _calls.call(
            "tacmap_fog_states_at",
            _calls.state(Fog, self),
            _calls.pointer(Points, points),
            _calls.Room(_c.c_uint8, out),
        )

    def state_in(self, area: Bounds | _t.Sequence[float]) -> FogState:
        """The highest state among the cells that an area overlaps (FOG-9)."""
        return _calls.call(
            "tacmap_fog_state_in",
            _calls.state(Fog, self),
            _calls.pointer(Bounds, area),
            _calls.Result(FogState),
        )

    def write_image(self, image: _arrays.Buffer, style: FogStyle | None = None) -> WholeRect | None:
        """Writes a byte for each cell to `image`, row by row from the north, and gives the smallest rectangle that
        holds every byte that changed. So keep the image from one call to the next, and upload only that rectangle. It
        refuses an image of any other size (FOG-11)."""
        return _calls.call(
            "tacmap_fog_write_image",
            _calls.state(Fog, self),
            _calls.array(_c.c_uint8, image, changed=True),
            _calls.pointer_or_null(FogStyle, style),
            _calls.Maybe(WholeRect),
        )

    def fade_image(
        self,
        image: _arrays.Buffer,
        before: int,
        now: int,
        style: FogStyle | None = None,
    ) -> WholeRect | None:
        """The same, but moves each byte only part of the way to its shade. `before` is the time of the last call
        (FOG-13)."""
        return _calls.call(
            "tacmap_fog_fade_image",
            _calls.state(Fog, self),
            _calls.array(_c.c_uint8, image, changed=True),
            _calls.value(_c.c_int64, before),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(FogStyle, style),
            _calls.Maybe(WholeRect),
        )

    def image_bounds(self) -> Bounds:
        """The ground that the image covers. It is the fog's bounds, grown east and south to a whole number of cells."""
        return _calls.call("tacmap_fog_image_bounds", _calls.state(Fog, self), _calls.Result(Bounds))

    def save(self, out: _arrays.Buffer | None = None) -> bytes:
        """Writes which cells are explored or visible. The bytes are the same on every machine, and every later version
        of tacmap loads them (FOG-14)."""
        return _calls.call("tacmap_fog_save", _calls.state(Fog, self), _calls.Room(_c.c_uint8, out))

    def load(self, bytes: _t.Iterable[int] | _arrays.Buffer) -> None:
        """Makes the saved cells explored, and all the others unseen. Refuses bytes that are something else, of a later
        version, short, damaged or from another size of map (FOG-15)."""
        _calls.call("tacmap_fog_load", _calls.state(Fog, self, changed=True), _calls.array(_c.c_uint8, bytes))


class Ghosts(_calls.State):
    """Remembers how each building looked when it was last in sight, until the player looks at its place again."""

    _name = "tacmap_ghosts"

    def __init__(self, room: int) -> None:
        """Makes a new Ghosts in `size` bytes of your memory."""
        _size = _calls.call("tacmap_ghosts_size", _calls.value(_c.c_uint16, room), _calls.Result(_c.c_uint32))
        self._start(_size, _calls.value(_c.c_uint16, room))

    def update(self, fog: Fog, things: _t.Iterable[Contact] | _arrays.Buffer) -> int:
        """Call it each tick, once the fog is up to date, with all the things that leave ghosts, in sight or not. It
        gives how many it could not remember, because there was no room or another had the same id (FOG-16)."""
        return _calls.call(
            "tacmap_ghosts_update",
            _calls.state(Ghosts, self, changed=True),
            _calls.state(Fog, fog),
            _calls.array(Contact, things, stride=True),
            _calls.Result(_c.c_uint32),
        )

    def out_of_sight(self, out: _arrays.Buffer | None = None) -> _arrays.Items[Contact]:
        """The things that are out of sight, as they were last seen, in order of id."""
        return _calls.call(
            "tacmap_ghosts_out_of_sight",
            _calls.state(Ghosts, self),
            _calls.Room(Contact, out, stride=True),
        )

    def remember(self, ghost: Contact) -> None:
        """Adds a ghost, in place of any with its id: one from a saved game, or a base that is known from the start
        (FOG-17)."""
        _calls.call("tacmap_ghosts_remember", _calls.state(Ghosts, self, changed=True), _calls.pointer(Contact, ghost))

    def clear(self) -> None:
        """Forgets everything."""
        _calls.call("tacmap_ghosts_clear", _calls.state(Ghosts, self, changed=True))


class Controller(_calls.State):
    """Turns the mouse wheel, drags and pinches into changes to a view that you own. Pixels are physical. A `pointer` is
    your number for a finger; with a mouse, pass 0 (CTRL-7)."""

    _name = "tacmap_controller"

    def configure(self, settings: ControllerSettings) -> None:
        """Takes new settings. A gesture in progress goes on (CTRL-1)."""
        _calls.call(
            "tacmap_controller_configure",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(ControllerSettings, settings),
        )

    def get_settings(self) -> ControllerSettings:
        """The settings that it has now."""
        return _calls.call(
            "tacmap_controller_get_settings",
            _calls.state(Controller, self),
            _calls.Result(ControllerSettings),
        )

    def constrain(self, view: MapView) -> MapView:
        """Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view
        yourself."""
        return _calls.call(
            "tacmap_controller_constrain",
            _calls.state(Controller, self),
            _calls.pointer(MapView, view),
            _calls.Result(MapView),
        )

    def wheel(self, view: MapView, pixel: Pixel | _t.Sequence[float], notches: float) -> tuple[MapView, GestureResult]:
        """The wheel turns over `pixel`. Positive notches zoom in, and they need not be whole (CTRL-3). Like every
        event, this changes the controller. In C, it does so though the pointer is const. Returns (moved, result)."""
        return _calls.call(
            "tacmap_controller_wheel",
            _calls.state(Controller, self),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, pixel),
            _calls.value(_c.c_float, notches),
            _calls.Result(MapView),
            _calls.Result(GestureResult),
        )

    def pinch(self, view: MapView, pixel: Pixel | _t.Sequence[float], factor: float) -> tuple[MapView, GestureResult]:
        """A pinch that the system reports as a factor, as a trackpad's is. Above 1 zooms in (CTRL-3). Like every event,
        this changes the controller. In C, it does so though the pointer is const. Returns (moved, result)."""
        return _calls.call(
            "tacmap_controller_pinch",
            _calls.state(Controller, self),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, pixel),
            _calls.value(_c.c_float, factor),
            _calls.Result(MapView),
            _calls.Result(GestureResult),
        )

    def press(self, view: MapView, pixel: Pixel | _t.Sequence[float], pointer: int) -> GestureResult:
        """A button or a finger goes down. The first begins a click or a drag, and a second begins a pinch (CTRL-4,
        CTRL-6)."""
        return _calls.call(
            "tacmap_controller_press",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, pixel),
            _calls.value(_c.c_uint64, pointer),
            _calls.Result(GestureResult),
        )

    def move(self, view: MapView, pixel: Pixel | _t.Sequence[float], pointer: int) -> tuple[MapView, GestureResult]:
        """A pointer moves. One that is down moves the map with it, even outside the frame (CTRL-5, CTRL-6). Returns
        (moved, result)."""
        return _calls.call(
            "tacmap_controller_move",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, pixel),
            _calls.value(_c.c_uint64, pointer),
            _calls.Result(MapView),
            _calls.Result(GestureResult),
        )

    def release(self, pointer: int) -> GestureResult:
        """A button or a finger goes up. If it never became a drag or a pinch, the result has the click (CTRL-4)."""
        return _calls.call(
            "tacmap_controller_release",
            _calls.state(Controller, self, changed=True),
            _calls.value(_c.c_uint64, pointer),
            _calls.Result(GestureResult),
        )

    def cancel(self) -> None:
        """Forgets every pointer, with no click, and stops any motion. Call it when the map closes or the window loses
        focus."""
        _calls.call("tacmap_controller_cancel", _calls.state(Controller, self, changed=True))

    def state(self) -> GestureState:
        """What the pointers are doing."""
        return _calls.call("tacmap_controller_state", _calls.state(Controller, self), _calls.Result(GestureState))

    def update(self, view: MapView, now: int) -> MapView:
        """Moves the view as far as any motion has come by `now`. Call it every frame, before that frame's events
        (MOVE-1)."""
        return _calls.call(
            "tacmap_controller_update",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.value(_c.c_int64, now),
            _calls.Result(MapView),
        )

    def is_moving(self) -> bool:
        """Whether an update has more to do."""
        return _calls.call("tacmap_controller_is_moving", _calls.state(Controller, self), _calls.Result(_c.c_bool))

    def ease_wheel(
        self,
        view: MapView,
        pixel: Pixel | _t.Sequence[float],
        notches: float,
    ) -> tuple[MapView, GestureResult]:
        """The wheel turns over `pixel`, and the zoom eases about it over the next `ease_ms` (MOVE-3). Returns (moved,
        result)."""
        return _calls.call(
            "tacmap_controller_ease_wheel",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, pixel),
            _calls.value(_c.c_float, notches),
            _calls.Result(MapView),
            _calls.Result(GestureResult),
        )

    def fly_to(
        self,
        view: MapView,
        center: Point | _t.Sequence[float],
        zoom: float,
        now: int,
        duration_ms: int,
    ) -> MapView:
        """Starts a flight to a centre and a zoom. With a duration of 0, the view is there at once (MOVE-5)."""
        return _calls.call(
            "tacmap_controller_fly_to",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(Point, center),
            _calls.value(_c.c_float, zoom),
            _calls.value(_c.c_int64, now),
            _calls.value(_c.c_int64, duration_ms),
            _calls.Result(MapView),
        )

    def fly_to_bounds(self, view: MapView, bounds: Bounds | _t.Sequence[float], now: int, duration_ms: int) -> MapView:
        """Flies to where `bounds` fill the frame. They may be a line or a point (MOVE-6)."""
        return _calls.call(
            "tacmap_controller_fly_to_bounds",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(Bounds, bounds),
            _calls.value(_c.c_int64, now),
            _calls.value(_c.c_int64, duration_ms),
            _calls.Result(MapView),
        )

    def fly_to_route(
        self,
        view: MapView,
        points: _t.Iterable[Point | _t.Sequence[float]] | _arrays.Buffer,
        now: int,
        duration_ms: int,
    ) -> MapView:
        """The same for the bounds round a route, whose steps go the shorter way round a world that wraps (MOVE-6)."""
        return _calls.call(
            "tacmap_controller_fly_to_route",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.array(Point, points),
            _calls.value(_c.c_int64, now),
            _calls.value(_c.c_int64, duration_ms),
            _calls.Result(MapView),
        )

    def steer(
        self,
        view: MapView,
        input: PadInput | _t.Sequence[float],
        now: int,
        scene: MarkScene | None = None,
    ) -> MapView:
        """Does an update, and then holds `input` from `now` on. When the stick is let go, the reticle settles on a near
        mark (MOVE-7, MOVE-9)."""
        return _calls.call(
            "tacmap_controller_steer",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(PadInput, input),
            _calls.value(_c.c_int64, now),
            _calls.pointer_or_null(MarkScene, scene),
            _calls.Result(MapView),
        )

    def step(self, view: MapView, right: float, up: float, now: int, scene: MarkScene) -> MapView:
        """Sends the reticle to the next mark in a direction on the screen. If there is none, it stays (MOVE-10)."""
        return _calls.call(
            "tacmap_controller_step",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.value(_c.c_float, right),
            _calls.value(_c.c_float, up),
            _calls.value(_c.c_int64, now),
            _calls.pointer(MarkScene, scene),
            _calls.Result(MapView),
        )

    def steer_in_layout(
        self,
        view: MapView,
        input: PadInput | _t.Sequence[float],
        now: int,
        scene: MarkScene,
        layout: Layout,
    ) -> MapView:
        """Like Controller.steer(), but the reticle passes over a mark that has given way in the layout (MOVE-9)."""
        return _calls.call(
            "tacmap_controller_steer_in_layout",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(PadInput, input),
            _calls.value(_c.c_int64, now),
            _calls.pointer(MarkScene, scene),
            _calls.state(Layout, layout),
            _calls.Result(MapView),
        )

    def step_in_layout(
        self,
        view: MapView,
        right: float,
        up: float,
        now: int,
        scene: MarkScene,
        layout: Layout,
    ) -> MapView:
        """Like Controller.step(), but the reticle passes over a mark that has given way in the layout (MOVE-9)."""
        return _calls.call(
            "tacmap_controller_step_in_layout",
            _calls.state(Controller, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.value(_c.c_float, right),
            _calls.value(_c.c_float, up),
            _calls.value(_c.c_int64, now),
            _calls.pointer(MarkScene, scene),
            _calls.state(Layout, layout),
            _calls.Result(MapView),
        )

    def reticle(self, view: MapView) -> Reticle:
        """Where to draw a gamepad's reticle, and what its button should choose."""
        return _calls.call(
            "tacmap_controller_reticle",
            _calls.state(Controller, self),
            _calls.pointer(MapView, view),
            _calls.Result(Reticle),
        )


class Layout(_calls.State):
    """Decides which icons and names of a crowd show, and where. Keep one for each map."""

    _name = "tacmap_layout"

    def configure(self, settings: LayoutSettings) -> None:
        """The marks stay, and follow the new settings from the next update. Refuses a number that is out of its
        range."""
        _calls.call(
            "tacmap_layout_configure",
            _calls.state(Layout, self, changed=True),
            _calls.pointer(LayoutSettings, settings),
        )

    def update(self, view: MapView, scene: MarkScene, now: int) -> LayoutReport:
        """Lays the marks out in a view. Call it each frame. Marks are known by id. The clock may be reset (LAY-2 to
        LAY-13)."""
        return _calls.call(
            "tacmap_layout_update",
            _calls.state(Layout, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(MarkScene, scene),
            _calls.value(_c.c_int64, now),
            _calls.Result(LayoutReport),
        )

    def clear(self) -> None:
        """Forgets every mark, so that the next update shows its result at once. Call it when the map is opened."""
        _calls.call("tacmap_layout_clear", _calls.state(Layout, self, changed=True))

    def placed(self, out: _arrays.Buffer | None = None) -> _arrays.Items[PlacedMark]:
        """Each mark that shows at all, from the top one down (LAY-10)."""
        return _calls.call("tacmap_layout_placed", _calls.state(Layout, self), _calls.Room(PlacedMark, out))

    def find(self, id: int) -> PlacedMark | None:
        """Where a mark stands, if it shows."""
        return _calls.call(
            "tacmap_layout_find",
            _calls.state(Layout, self),
            _calls.value(_c.c_uint64, id),
            _calls.Maybe(PlacedMark),
        )

    def members_of(self, id: int, out: _arrays.Buffer | None = None) -> _arrays.Items[int]:
        """The marks that a mark stands for, itself included. One that has given way stands for none (LAY-11)."""
        return _calls.call(
            "tacmap_layout_members_of",
            _calls.state(Layout, self),
            _calls.value(_c.c_uint64, id),
            _calls.Room(_c.c_uint64, out),
        )

    def draw(self, view: MapView, scene: MarkScene, output: Output) -> None:
        """Draws the icons, names and counts that show. Give the view and the scene of the last update (LAY-14)."""
        _calls.call(
            "tacmap_layout_draw",
            _calls.state(Layout, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MarkScene, scene),
            _calls.state(Output, output, changed=True),
        )

    def mark_under(
        self,
        view: MapView,
        scene: MarkScene,
        cursor: Pixel | _t.Sequence[float],
        reach: float,
    ) -> int | None:
        """Like MapView.mark_under(), but a mark that has given way is not found (LAY-15)."""
        return _calls.call(
            "tacmap_layout_mark_under",
            _calls.state(Layout, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MarkScene, scene),
            _calls.pointer(Pixel, cursor),
            _calls.value(_c.c_float, reach),
            _calls.Maybe(_c.c_uint64),
        )

    def marks_in_box(
        self,
        view: MapView,
        scene: MarkScene,
        start: Pixel | _t.Sequence[float],
        end: Pixel | _t.Sequence[float],
        out: _arrays.Buffer | None = None,
    ) -> _arrays.Items[int]:
        """Like MapView.marks_in_box(), for the marks whose icons show (LAY-15)."""
        return _calls.call(
            "tacmap_layout_marks_in_box",
            _calls.state(Layout, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MarkScene, scene),
            _calls.pointer(Pixel, start),
            _calls.pointer(Pixel, end),
            _calls.Room(_c.c_uint64, out),
        )

    def update_in_scene(self, view: MapView, scene: MapScene, now: int) -> LayoutReport:
        """Like Layout.update(), for the marks of a scene that names the layout. Names then also give way to its
        callouts, border and scale bar, and what its `sight` hides takes no room and is in no count (LAY-17)."""
        return _calls.call(
            "tacmap_layout_update_in_scene",
            _calls.state(Layout, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(MapScene, scene),
            _calls.value(_c.c_int64, now),
            _calls.Result(LayoutReport),
        )


class Minimap(_calls.State):
    """A client's minimap. It moves no camera and reveals no fog; it only answers with requests."""

    _name = "tacmap_minimap"

    def configure(self, settings: MinimapSettings) -> None:
        """Takes new settings, and keeps everything else."""
        _calls.call(
            "tacmap_minimap_configure",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(MinimapSettings, settings),
        )

    def get_settings(self) -> MinimapSettings:
        """The settings that it has now."""
        return _calls.call("tacmap_minimap_get_settings", _calls.state(Minimap, self), _calls.Result(MinimapSettings))

    def add(self, ping: Ping, now: int) -> None:
        """Shows a ping from `now`, and adds it to the history if it is remembered."""
        _calls.call(
            "tacmap_minimap_add",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(Ping, ping),
            _calls.value(_c.c_int64, now),
        )

    def receive(self, bytes: _t.Iterable[int] | _arrays.Buffer, now: int) -> int:
        """Decodes a ping and adds it. `consumed` is set for refused bytes too (PING-5)."""
        return _calls.call(
            "tacmap_minimap_receive",
            _calls.state(Minimap, self, changed=True),
            _calls.array(_c.c_uint8, bytes),
            _calls.value(_c.c_int64, now),
            _calls.Consumed(_c.c_uint32),
        )

    def pings(self, now: int, out: _arrays.Buffer | None = None) -> _arrays.Items[ActivePing]:
        """The pings that show at `now`, oldest first."""
        return _calls.call(
            "tacmap_minimap_pings",
            _calls.state(Minimap, self),
            _calls.value(_c.c_int64, now),
            _calls.Room(ActivePing, out),
        )

    def history(self, out: _arrays.Buffer | None = None) -> _arrays.Items[Point]:
        """The places of the remembered pings, newest first."""
        return _calls.call("tacmap_minimap_history", _calls.state(Minimap, self), _calls.Room(Point, out))

    def set_ping_model(self, name: str, image: int | None = None) -> ModelChoice:
        """Takes the ping model's name, and its image if you could load it (MARK-5, MARK-6)."""
        return _calls.call(
            "tacmap_minimap_set_ping_model",
            _calls.state(Minimap, self, changed=True),
            _calls.text(name),
            _calls.pointer_or_null(_c.c_uint64, image),
            _calls.Result(ModelChoice),
        )

    def press_recall(self, repeat: bool, quick_position: Point | _t.Sequence[float] | None = None) -> Recall:
        """The recall key walks the history, newest first. A held key's `repeat` does not walk (HIST-3, HIST-5,
        RECALL-3)."""
        return _calls.call(
            "tacmap_minimap_press_recall",
            _calls.state(Minimap, self, changed=True),
            _calls.value(_c.c_bool, repeat),
            _calls.pointer_or_null(Point, quick_position),
            _calls.Result(Recall),
        )

    def press(self, view: MapView, pixel: Pixel | _t.Sequence[float]) -> PointerResult:
        """The left button goes down. On the map, that starts a drag or asks for a signal (INPUT-1, SIGNAL-2)."""
        return _calls.call(
            "tacmap_minimap_press",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, pixel),
            _calls.Result(PointerResult),
        )

    def move(self, pixel: Pixel | _t.Sequence[float]) -> PointerResult:
        """The pointer moves. During a drag, that asks for the camera at the point under it (INPUT-2 to INPUT-5)."""
        return _calls.call(
            "tacmap_minimap_move",
            _calls.state(Minimap, self),
            _calls.pointer(Pixel, pixel),
            _calls.Result(PointerResult),
        )

    def release(self) -> PointerResult:
        """The left button goes up, which is consumed if it ends a drag."""
        return _calls.call(
            "tacmap_minimap_release",
            _calls.state(Minimap, self, changed=True),
            _calls.Result(PointerResult),
        )

    def begin_signal(self) -> None:
        """Turns the signal cursor on (SIGNAL-1)."""
        _calls.call("tacmap_minimap_begin_signal", _calls.state(Minimap, self, changed=True))

    def click_world(self, point: Point | _t.Sequence[float]) -> PointerResult:
        """A click on the world. While the signal cursor is on, it asks for a signal there (SIGNAL-3)."""
        return _calls.call(
            "tacmap_minimap_click_world",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(Point, point),
            _calls.Result(PointerResult),
        )

    def cancel_signal(self) -> bool:
        """Turns the signal cursor off. The event is consumed if it was on (SIGNAL-4)."""
        return _calls.call(
            "tacmap_minimap_cancel_signal",
            _calls.state(Minimap, self, changed=True),
            _calls.Result(_c.c_bool),
        )

    def state(self) -> MinimapStatus:
        """What the minimap is in the middle of."""
        return _calls.call("tacmap_minimap_state", _calls.state(Minimap, self), _calls.Result(MinimapStatus))

    def clear(self) -> None:
        """On a disconnect or a map reset: drops pings, history, drag and signal cursor. Entries stay (HIST-6)."""
        _calls.call("tacmap_minimap_clear", _calls.state(Minimap, self, changed=True))

    def begin_generation(self, generation: int) -> None:
        """On a replay seek or a new arena: clears, and removes every entry. Refuses the current number (GEN-1)."""
        _calls.call(
            "tacmap_minimap_begin_generation",
            _calls.state(Minimap, self, changed=True),
            _calls.value(_c.c_uint64, generation),
        )

    def add_entry(self, entry: Entry) -> EntryHandle:
        """Keeps an entry. Refuses a bad one, and one for which there is no room (ENTRY-3)."""
        return _calls.call(
            "tacmap_minimap_add_entry",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(Entry, entry),
            _calls.Result(EntryHandle),
        )

    def get_entry(self, handle: EntryHandle | _t.Sequence[float]) -> Entry:
        """The entry that a handle names. Refuses a stale handle."""
        return _calls.call(
            "tacmap_minimap_get_entry",
            _calls.state(Minimap, self),
            _calls.pointer(EntryHandle, handle),
            _calls.Result(Entry),
        )

    def update_entry(self, handle: EntryHandle | _t.Sequence[float], entry: Entry) -> None:
        """Replaces an entry, which keeps its handle."""
        _calls.call(
            "tacmap_minimap_update_entry",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(EntryHandle, handle),
            _calls.pointer(Entry, entry),
        )

    def remove_entry(self, handle: EntryHandle | _t.Sequence[float]) -> None:
        """Removes an entry. Refuses a stale handle."""
        _calls.call(
            "tacmap_minimap_remove_entry",
            _calls.state(Minimap, self, changed=True),
            _calls.pointer(EntryHandle, handle),
        )

    def remove_owner(self, owner: int) -> int:
        """Removes all the entries that a feature added, and says how many that was (ENTRY-6)."""
        return _calls.call(
            "tacmap_minimap_remove_owner",
            _calls.state(Minimap, self, changed=True),
            _calls.value(_c.c_uint64, owner),
            _calls.Result(_c.c_uint32),
        )

    def entries(self, out: _arrays.Buffer | None = None) -> _arrays.Items[EntryHandle]:
        """The handle of every entry."""
        return _calls.call("tacmap_minimap_entries", _calls.state(Minimap, self), _calls.Room(EntryHandle, out))

    def live_keys(self, view: MapView, scene: MapScene, out: _arrays.Buffer | None = None) -> _arrays.Items[int]:
        """The keys that a draw of this scene looks up, in order. A hidden entry's are not among them, and an entry's
        heading is looked up only once its position is found (ENTRY-5)."""
        return _calls.call(
            "tacmap_minimap_live_keys",
            _calls.state(Minimap, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MapScene, scene),
            _calls.Room(_c.c_uint64, out),
        )

    def draw(self, view: MapView, scene: MapScene, now: int, output: Output) -> None:
        """Draws everything on the map, back to front (DRAW-1, SCENE-1)."""
        _calls.call(
            "tacmap_minimap_draw",
            _calls.state(Minimap, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MapScene, scene),
            _calls.value(_c.c_int64, now),
            _calls.state(Output, output, changed=True),
        )

    def draw_layer(self, view: MapView, scene: MapScene, layer: Layer, now: int, output: Output) -> None:
        """Draws one layer of what Minimap.draw() would, so that you can put your own drawing between layers. Back to
        front, they are TERRAIN, FOG, GRID, SHAPES, CONTACTS, ENTRIES, OUTLINE, BORDER, PINGS and CALLOUTS. Others are
        empty. GRID has both lines and labels, so draw it after SHAPES if a fill would dim the labels."""
        _calls.call(
            "tacmap_minimap_draw_layer",
            _calls.state(Minimap, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MapScene, scene),
            _calls.value(Layer, layer),
            _calls.value(_c.c_int64, now),
            _calls.state(Output, output, changed=True),
        )

    def draw_layers(
        self,
        view: MapView,
        scene: MapScene,
        layers: _t.Iterable[Layer] | _arrays.Buffer,
        now: int,
        output: Output,
    ) -> None:
        """The same for several layers, which come in the scene's own order (SCENE-3)."""
        _calls.call(
            "tacmap_minimap_draw_layers",
            _calls.state(Minimap, self),
            _calls.pointer(MapView, view),
            _calls.pointer(MapScene, scene),
            _calls.array(Layer, layers),
            _calls.value(_c.c_int64, now),
            _calls.state(Output, output, changed=True),
        )


class RadarPanel(_calls.State):
    """The radar's window. Its position is in logical pixels, and cursors are physical (PANEL-8)."""

    _name = "tacmap_radar_panel"

    def set_layout(self, layout: RadarLayout) -> None:
        """Starts the panel afresh with another layout than retail's. Refuses a negative size and an empty part."""
        _calls.call(
            "tacmap_radar_panel_set_layout",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer(RadarLayout, layout),
        )

    def set_root(self, root: WholeSize | _t.Sequence[float], ui_scale: float) -> None:
        """Takes the logical size of the window that the panel stays within."""
        _calls.call(
            "tacmap_radar_panel_set_root",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer(WholeSize, root),
            _calls.value(_c.c_float, ui_scale),
        )

    def restore(self, position: WholePixel | _t.Sequence[float]) -> None:
        """Puts the panel where the host stored it, and ends any drag (PANEL-6)."""
        _calls.call(
            "tacmap_radar_panel_restore",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer(WholePixel, position),
        )

    def set_locked(self, locked: bool) -> None:
        """Locks or unlocks the panel. Locking cancels a drag (PANEL-7)."""
        _calls.call(
            "tacmap_radar_panel_set_locked",
            _calls.state(RadarPanel, self, changed=True),
            _calls.value(_c.c_bool, locked),
        )

    def select(self, id: int | None = None) -> None:
        """Mirrors a selection that was made elsewhere in the game."""
        _calls.call(
            "tacmap_radar_panel_select",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer_or_null(_c.c_uint64, id),
        )

    def begin_generation(self) -> None:
        """On a replay seek or a new arena: drops hover and selection (PANEL-7)."""
        _calls.call("tacmap_radar_panel_begin_generation", _calls.state(RadarPanel, self, changed=True))

    def update(self, viewer: RadarViewer, scene: RadarScene, now: int, settings: RadarSettings | None = None) -> bool:
        """Call each frame. Every 25 ms it follows the blips under a still cursor, and says that it did (PANEL-3)."""
        return _calls.call(
            "tacmap_radar_panel_update",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer(RadarViewer, viewer),
            _calls.pointer_or_null(RadarSettings, settings),
            _calls.pointer(RadarScene, scene),
            _calls.value(_c.c_int64, now),
            _calls.Result(_c.c_bool),
        )

    def move(
        self,
        viewer: RadarViewer,
        scene: RadarScene,
        settings: RadarSettings | None = None,
        cursor: Pixel | _t.Sequence[float] | None = None,
    ) -> PanelResult:
        """The cursor moves, or with none, leaves the window."""
        return _calls.call(
            "tacmap_radar_panel_move",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer(RadarViewer, viewer),
            _calls.pointer_or_null(RadarSettings, settings),
            _calls.pointer(RadarScene, scene),
            _calls.pointer_or_null(Pixel, cursor),
            _calls.Result(PanelResult),
        )

    def press(
        self,
        viewer: RadarViewer,
        scene: RadarScene,
        cursor: Pixel | _t.Sequence[float],
        settings: RadarSettings | None = None,
    ) -> PanelResult:
        """The left button goes down: on the lock, the handle or a blip, in that order (PANEL-4, PANEL-5)."""
        return _calls.call(
            "tacmap_radar_panel_press",
            _calls.state(RadarPanel, self, changed=True),
            _calls.pointer(RadarViewer, viewer),
            _calls.pointer_or_null(RadarSettings, settings),
            _calls.pointer(RadarScene, scene),
            _calls.pointer(Pixel, cursor),
            _calls.Result(PanelResult),
        )

    def release(self) -> PanelResult:
        """The left button goes up, which finishes a drag."""
        return _calls.call(
            "tacmap_radar_panel_release",
            _calls.state(RadarPanel, self, changed=True),
            _calls.Result(PanelResult),
        )

    def state(self) -> PanelStatus:
        """Where the panel is, and what it is in the middle of."""
        return _calls.call("tacmap_radar_panel_state", _calls.state(RadarPanel, self), _calls.Result(PanelStatus))

    def draw(
        self,
        viewer: RadarViewer,
        scene: RadarScene,
        output: Output,
        settings: RadarSettings | None = None,
    ) -> None:
        """Draws the whole panel, back to front (PANEL-9)."""
        _calls.call(
            "tacmap_radar_panel_draw",
            _calls.state(RadarPanel, self),
            _calls.pointer(RadarViewer, viewer),
            _calls.pointer_or_null(RadarSettings, settings),
            _calls.pointer(RadarScene, scene),
            _calls.state(Output, output, changed=True),
        )


class Version(_structs.Struct):
    """A release of tacmap."""

    __slots__ = ()
    _in_c = [("major_number", _c.c_uint32), ("minor_number", _c.c_uint32), ("patch_number", _c.c_uint32)]
    _access = {
        "major_number": _fields.Value(_c.c_uint32),
        "minor_number": _fields.Value(_c.c_uint32),
        "patch_number": _fields.Value(_c.c_uint32),
    }

    major_number: int
    minor_number: int
    patch_number: int

    if _t.TYPE_CHECKING:
        def __init__(self, major_number: int = ..., minor_number: int = ..., patch_number: int = ...) -> None:
            ...


class Capacities(_structs.Struct):
    """How much the library's state has room for. Macros in the implementation's file set these."""

    __slots__ = ()
    _defaults = "tacmap_capacities_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("pings", _c.c_uint32),
        ("alerts", _c.c_uint32),
        ("entries", _c.c_uint32),
        ("players", _c.c_uint32),
        ("roster", _c.c_uint32),
        ("limiter_count", _c.c_uint32),
        ("callouts_per_sender", _c.c_uint32),
        ("layout_marks", _c.c_uint32),
    ]
    _access = {
        "pings": _fields.Value(_c.c_uint32),
        "alerts": _fields.Value(_c.c_uint32),
        "entries": _fields.Value(_c.c_uint32),
        "players": _fields.Value(_c.c_uint32),
        "roster": _fields.Value(_c.c_uint32),
        "limiter_count": _fields.Value(_c.c_uint32),
        "callouts_per_sender": _fields.Value(_c.c_uint32),
        "layout_marks": _fields.Value(_c.c_uint32),
    }

    #: Pings that a minimap shows at once.
    pings: int
    #: Places in a minimap's history.
    alerts: int
    #: Entries of a minimap.
    entries: int
    #: Players whom an attack policy, a limiter or the callouts keep track of.
    players: int
    #: Players in the roster that is passed to a call.
    roster: int
    #: The highest count of a limiter's limit.
    limiter_count: int
    callouts_per_sender: int
    #: Marks that a layout has in or near its view at once.
    layout_marks: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            pings: int = ...,
            alerts: int = ...,
            entries: int = ...,
            players: int = ...,
            roster: int = ...,
            limiter_count: int = ...,
            callouts_per_sender: int = ...,
            layout_marks: int = ...,
        ) -> None:
            ...


class Point(_structs.Struct):
    """A place on the ground, in world units: x east, y north."""

    __slots__ = ()
    _in_c = [("x", _c.c_float), ("y", _c.c_float)]
    _access = {"x": _fields.Value(_c.c_float), "y": _fields.Value(_c.c_float)}

    x: float
    y: float

    if _t.TYPE_CHECKING:
        def __init__(self, x: float = ..., y: float = ...) -> None:
            ...


class Point3(_structs.Struct):
    """A place or a direction in the world: x east, y north, z up."""

    __slots__ = ()
    _in_c = [("x", _c.c_float), ("y", _c.c_float), ("z", _c.c_float)]
    _access = {"x": _fields.Value(_c.c_float), "y": _fields.Value(_c.c_float), "z": _fields.Value(_c.c_float)}

    x: float
    y: float
    z: float

    if _t.TYPE_CHECKING:
        def __init__(self, x: float = ..., y: float = ..., z: float = ...) -> None:
            ...


class Vector(_structs.Struct):
    """A place or a direction in the host's own axes."""

    __slots__ = ()
    _in_c = [("x", _c.c_double), ("y", _c.c_double), ("z", _c.c_double)]
    _access = {"x": _fields.Value(_c.c_double), "y": _fields.Value(_c.c_double), "z": _fields.Value(_c.c_double)}

    x: float
    y: float
    z: float

    if _t.TYPE_CHECKING:
        def __init__(self, x: float = ..., y: float = ..., z: float = ...) -> None:
            ...


class Pixel(_structs.Struct):
    """A place on the screen: x right, y down."""

    __slots__ = ()
    _in_c = [("x", _c.c_float), ("y", _c.c_float)]
    _access = {"x": _fields.Value(_c.c_float), "y": _fields.Value(_c.c_float)}

    x: float
    y: float

    if _t.TYPE_CHECKING:
        def __init__(self, x: float = ..., y: float = ...) -> None:
            ...


class WholePixel(_structs.Struct):
    """A pixel, or an offset, in whole numbers."""

    __slots__ = ()
    _in_c = [("x", _c.c_int32), ("y", _c.c_int32)]
    _access = {"x": _fields.Value(_c.c_int32), "y": _fields.Value(_c.c_int32)}

    x: int
    y: int

    if _t.TYPE_CHECKING:
        def __init__(self, x: int = ..., y: int = ...) -> None:
            ...


class WholeSize(_structs.Struct):
    """A width and a height in whole pixels."""

    __slots__ = ()
    _in_c = [("width", _c.c_int32), ("height", _c.c_int32)]
    _access = {"width": _fields.Value(_c.c_int32), "height": _fields.Value(_c.c_int32)}

    width: int
    height: int

    if _t.TYPE_CHECKING:
        def __init__(self, width: int = ..., height: int = ...) -> None:
            ...


class Rect(_structs.Struct):
    """A rectangle on the screen, from its top-left corner."""

    __slots__ = ()
    _in_c = [("x", _c.c_float), ("y", _c.c_float), ("width", _c.c_float), ("height", _c.c_float)]
    _access = {
        "x": _fields.Value(_c.c_float),
        "y": _fields.Value(_c.c_float),
        "width": _fields.Value(_c.c_float),
        "height": _fields.Value(_c.c_float),
    }

    x: float
    y: float
    width: float
    height: float

    if _t.TYPE_CHECKING:
        def __init__(self, x: float = ..., y: float = ..., width: float = ..., height: float = ...) -> None:
            ...


class Bounds(_structs.Struct):
    """A rectangle on the ground, in world units."""

    __slots__ = ()
    _in_c = [("west", _c.c_float), ("south", _c.c_float), ("east", _c.c_float), ("north", _c.c_float)]
    _access = {
        "west": _fields.Value(_c.c_float),
        "south": _fields.Value(_c.c_float),
        "east": _fields.Value(_c.c_float),
        "north": _fields.Value(_c.c_float),
    }

    west: float
    south: float
    east: float
    north: float

    if _t.TYPE_CHECKING:
        def __init__(self, west: float = ..., south: float = ..., east: float = ..., north: float = ...) -> None:
            ...


class Color(_structs.Struct):
    """Red, green, blue and straight (not premultiplied) alpha."""

    __slots__ = ()
    _if_left_out = {"a": 255}
    _in_c = [("r", _c.c_uint8), ("g", _c.c_uint8), ("b", _c.c_uint8), ("a", _c.c_uint8)]
    _access = {
        "r": _fields.Value(_c.c_uint8),
        "g": _fields.Value(_c.c_uint8),
        "b": _fields.Value(_c.c_uint8),
        "a": _fields.Value(_c.c_uint8),
    }

    r: int
    g: int
    b: int
    a: int

    if _t.TYPE_CHECKING:
        def __init__(self, r: int = ..., g: int = ..., b: int = ..., a: int = ...) -> None:
            ...


class WrapPeriod(_structs.Struct):
    """How far one travels along each axis before coming back to the same place. Zero means that the axis does not
    wrap."""

    __slots__ = ()
    _in_c = [("x", _c.c_float), ("y", _c.c_float)]
    _access = {"x": _fields.Value(_c.c_float), "y": _fields.Value(_c.c_float)}

    x: float
    y: float

    if _t.TYPE_CHECKING:
        def __init__(self, x: float = ..., y: float = ...) -> None:
            ...


class Axes(_structs.Struct):
    """Which of the host's axes are east, north and up. They must be three different axes (AXES-1)."""

    __slots__ = ()
    _defaults = "tacmap_axes_defaults"
    _in_c = [("east", _c.c_int32), ("north", _c.c_int32), ("up", _c.c_int32)]
    _access = {"east": _fields.Value(Axis), "north": _fields.Value(Axis), "up": _fields.Value(Axis)}

    east: Axis
    north: Axis
    up: Axis

    if _t.TYPE_CHECKING:
        def __init__(self, east: Axis = ..., north: Axis = ..., up: Axis = ...) -> None:
            ...

    def to_world(
        self,
        vector: Vector | _t.Sequence[float],
        origin: Vector | _t.Sequence[float] | None = None,
    ) -> Point3:
        """The host's vector as east, north and up. An origin is subtracted first, so a huge world keeps its detail."""
        return _calls.call(
            "tacmap_axes_to_world",
            _calls.pointer(Axes, self),
            _calls.pointer(Vector, vector),
            _calls.pointer_or_null(Vector, origin),
            _calls.Result(Point3),
        )

    def to_host(self, point: Point3 | _t.Sequence[float]) -> Vector:
        """A point of east, north and up as a vector in the host's axes."""
        return _calls.call(
            "tacmap_axes_to_host",
            _calls.pointer(Axes, self),
            _calls.pointer(Point3, point),
            _calls.Result(Vector),
        )

    def heading(self, forward: Vector | _t.Sequence[float]) -> float | None:
        """The compass heading of the host's forward vector. A vertical or non-finite one has none (AXES-2)."""
        return _calls.call(
            "tacmap_axes_heading",
            _calls.pointer(Axes, self),
            _calls.pointer(Vector, forward),
            _calls.Maybe(_c.c_float),
        )


class Points(_structs.Struct):
    """Many positions, read where they lie in the host's memory: in an array of structs, or in separate arrays."""

    __slots__ = ()
    _defaults = "tacmap_points_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("x", _c.c_size_t),
        ("y", _c.c_size_t),
        ("z", _c.c_size_t),
        ("count", _c.c_uint32),
        ("stride", _c.c_uint32),
        ("doubles", _c.c_bool),
        ("axes", Axes._layout),
        ("origin", Vector._layout),
    ]
    _access = {
        "x": _fields.Sealed(_c.c_ubyte),
        "y": _fields.Sealed(_c.c_ubyte),
        "z": _fields.Sealed(_c.c_ubyte),
        "count": _fields.Sealed(_c.c_uint32),
        "stride": _fields.Sealed(_c.c_uint32),
        "doubles": _fields.Sealed(_c.c_bool),
        "axes": _fields.Value(Axes),
        "origin": _fields.Value(Vector),
    }

    #: The first position's x, at any alignment.
    x: _t.Any
    #: The first position's y. If it is null, every y is 0.
    y: _t.Any
    #: The same for z.
    z: _t.Any
    count: int
    #: The bytes from one position to the next.
    stride: int
    #: The numbers are doubles, not floats.
    doubles: bool
    axes: Axes
    #: It is subtracted from each position, in double.
    origin: Vector

    if _t.TYPE_CHECKING:
        def __init__(self, axes: Axes = ..., origin: Vector | _t.Sequence[float] = ...) -> None:
            ...


class Ping(_structs.Struct):
    """A call for attention at a place. Calls refuse a non-finite position and a lifetime that is not above zero
    (PING-3)."""

    __slots__ = ()
    _in_c = [("position", Point._layout), ("seconds", _c.c_float), ("color", Color._layout), ("flags", _c.c_uint8)]
    _access = {
        "position": _fields.Value(Point),
        "seconds": _fields.Value(_c.c_float),
        "color": _fields.Value(Color),
        "flags": _fields.Value(_c.c_uint8),
    }

    position: Point
    seconds: float
    color: Color
    flags: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            position: Point | _t.Sequence[float] = ...,
            seconds: float = ...,
            color: Color | _t.Sequence[float] = ...,
            flags: int = ...,
        ) -> None:
            ...

    def encode(self, out: _arrays.Buffer | None = None) -> bytes:
        """A ping's 17 bytes, the same on every host (PING-1)."""
        return _calls.call("tacmap_ping_encode", _calls.pointer(Ping, self), _calls.Room(_c.c_uint8, out))

    def lifetime_ms(self) -> int:
        """How long a ping shows (PING-6)."""
        return _calls.call("tacmap_ping_lifetime_ms", _calls.pointer(Ping, self), _calls.Result(_c.c_int64))


class PingStyle(_structs.Struct):
    """How a producer's pings look."""

    __slots__ = ()
    _defaults = "tacmap_ping_style_defaults"
    _in_c = [("color", Color._layout), ("seconds", _c.c_float)]
    _access = {"color": _fields.Value(Color), "seconds": _fields.Value(_c.c_float)}

    color: Color
    seconds: float

    if _t.TYPE_CHECKING:
        def __init__(self, color: Color | _t.Sequence[float] = ..., seconds: float = ...) -> None:
            ...


class Admission(_structs.Struct):
    """A limiter's answer."""

    __slots__ = ()
    _in_c = [("admitted", _c.c_bool), ("wait_ms", _c.c_int64)]
    _access = {"admitted": _fields.Value(_c.c_bool), "wait_ms": _fields.Value(_c.c_int64)}

    admitted: bool
    #: How long until this sender would be admitted.
    wait_ms: int

    if _t.TYPE_CHECKING:
        def __init__(self, admitted: bool = ..., wait_ms: int = ...) -> None:
            ...


class Player(_structs.Struct):
    """Somebody who can be alerted."""

    __slots__ = ()
    _defaults = "tacmap_player_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("name", _c.c_size_t),
        ("name_length", _c.c_uint32),
        ("has_camera", _c.c_bool),
        ("camera", Point._layout),
        ("connected", _c.c_bool),
        ("account", _c.c_uint64),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "name": _fields.Text(_c.c_char),
        "camera": _fields.Optional(Point),
        "connected": _fields.Value(_c.c_bool),
        "account": _fields.Value(_c.c_uint64),
    }

    id: int
    #: For allies' advisor text.
    name: str
    #: What the player's camera is aimed at.
    camera: Point | None
    connected: bool
    #: Who is behind the id, if you give ids out again. With 0, the name tells (CALL-37).
    account: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            name: str = ...,
            camera: Point | _t.Sequence[float] | None = ...,
            connected: bool = ...,
            account: int = ...,
        ) -> None:
            ...


class Alliance(_structs.Struct):
    """What one player grants another. It need not be mutual."""

    __slots__ = ()
    _in_c = [
        ("from_player", _c.c_uint64),
        ("to_player", _c.c_uint64),
        ("passive", _c.c_bool),
        ("help_request", _c.c_bool),
    ]
    _access = {
        "from_player": _fields.Value(_c.c_uint64),
        "to_player": _fields.Value(_c.c_uint64),
        "passive": _fields.Value(_c.c_bool),
        "help_request": _fields.Value(_c.c_bool),
    }

    from_player: int
    to_player: int
    #: Does not attack the other, and shares signals with it.
    passive: bool
    #: With `passive`: the other hears when this one is attacked.
    help_request: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            from_player: int = ...,
            to_player: int = ...,
            passive: bool = ...,
            help_request: bool = ...,
        ) -> None:
            ...


class Roster(_structs.Struct):
    """The players as they are at the moment of a call. If a player or a pair is listed twice, the first counts."""

    __slots__ = ()
    _defaults = "tacmap_roster_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("players", _c.c_size_t),
        ("players_count", _c.c_uint32),
        ("players_stride", _c.c_uint32),
        ("alliances", _c.c_size_t),
        ("alliances_count", _c.c_uint32),
    ]
    _access = {"players": _fields.Many(Player), "alliances": _fields.Many(Alliance)}

    players: _arrays.Items[Player]
    #: A pair that is not listed grants nothing.
    alliances: _arrays.Items[Alliance]

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            players: _t.Iterable[Player] | _arrays.Buffer = ...,
            alliances: _t.Iterable[Alliance] | _arrays.Buffer = ...,
        ) -> None:
            ...


class String(_structs.Struct):
    """One of the host's strings."""

    __slots__ = ()
    _in_c = [
        ("section", _c.c_size_t),
        ("section_length", _c.c_uint32),
        ("key", _c.c_size_t),
        ("key_length", _c.c_uint32),
        ("value", _c.c_size_t),
        ("value_length", _c.c_uint32),
    ]
    _access = {"section": _fields.Text(_c.c_char), "key": _fields.Text(_c.c_char), "value": _fields.Text(_c.c_char)}

    #: "AdvisorStrings" or "Errors". A trigger string has none.
    section: str
    key: str
    value: str

    if _t.TYPE_CHECKING:
        def __init__(self, section: str = ..., key: str = ..., value: str = ...) -> None:
            ...


class AdvisorStrings(_structs.Struct):
    """The strings that alerts' texts are made from (TEXT-1 to TEXT-4)."""

    __slots__ = ()
    _defaults = "tacmap_advisor_strings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("strings", _c.c_size_t),
        ("strings_count", _c.c_uint32),
        ("trigger_strings", _c.c_size_t),
        ("trigger_strings_count", _c.c_uint32),
    ]
    _access = {"strings": _fields.Many(String), "trigger_strings": _fields.Many(String)}

    strings: _arrays.Items[String]
    #: What values such as "TRIGSTR_7" stand for.
    trigger_strings: _arrays.Items[String]

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            strings: _t.Iterable[String] | _arrays.Buffer = ...,
            trigger_strings: _t.Iterable[String] | _arrays.Buffer = ...,
        ) -> None:
            ...


class AttackSettings(_structs.Struct):
    """The defaults are Warcraft III's stock values, and OpenRealm's guesses where its rule is unknown (ATTACK-6)."""

    __slots__ = ()
    _defaults = "tacmap_attack_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("delay_seconds", _c.c_float),
        ("range", _c.c_float),
        ("wrap", WrapPeriod._layout),
        ("range_rule", _c.c_int32),
        ("cooldown_scope", _c.c_int32),
        ("town_rule", _c.c_int32),
        ("signal_style", PingStyle._layout),
        ("trigger", _c.c_int32),
        ("has_fixed_ms", _c.c_bool),
        ("fixed_ms", _c.c_int64),
        ("fade_ms", _c.c_int64),
    ]
    _access = {
        "delay_seconds": _fields.Value(_c.c_float),
        "range": _fields.Value(_c.c_float),
        "wrap": _fields.Value(WrapPeriod),
        "range_rule": _fields.Value(RangeRule),
        "cooldown_scope": _fields.Value(CooldownScope),
        "town_rule": _fields.Value(TownRule),
        "signal_style": _fields.Value(PingStyle),
        "trigger": _fields.Value(AttackPhase),
        "fixed_ms": _fields.Optional(_c.c_int64),
        "fade_ms": _fields.Value(_c.c_int64),
    }

    #: The least time between a recipient's alerts.
    delay_seconds: float
    #: A hit nearer than this, in world units, is silent.
    range: float
    wrap: WrapPeriod
    range_rule: RangeRule
    cooldown_scope: CooldownScope
    town_rule: TownRule
    #: The alert's ping.
    signal_style: PingStyle
    #: The one phase that alerts.
    trigger: AttackPhase
    #: How long a text stays. With none, bytes / 6 + 5 seconds.
    fixed_ms: int | None
    fade_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            delay_seconds: float = ...,
            range: float = ...,
            wrap: WrapPeriod | _t.Sequence[float] = ...,
            range_rule: RangeRule = ...,
            cooldown_scope: CooldownScope = ...,
            town_rule: TownRule = ...,
            signal_style: PingStyle = ...,
            trigger: AttackPhase = ...,
            fixed_ms: int | None = ...,
            fade_ms: int = ...,
        ) -> None:
            ...


class Hit(_structs.Struct):
    """An attack on a unit or a building. Report it before applying the damage."""

    __slots__ = ()
    _defaults = "tacmap_hit_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("victim_owner", _c.c_uint64),
        ("attacker_owner", _c.c_uint64),
        ("position", Point._layout),
        ("building", _c.c_bool),
        ("town", _c.c_bool),
        ("source", _c.c_int32),
        ("phase", _c.c_int32),
    ]
    _access = {
        "victim_owner": _fields.Value(_c.c_uint64),
        "attacker_owner": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point),
        "building": _fields.Value(_c.c_bool),
        "town": _fields.Value(_c.c_bool),
        "source": _fields.Value(DamageSource),
        "phase": _fields.Value(AttackPhase),
    }

    victim_owner: int
    attacker_owner: int
    #: The victim's.
    position: Point
    building: bool
    #: Read only under TACMAP_TOWN_RULE_HOST_DECIDES.
    town: bool
    source: DamageSource
    phase: AttackPhase

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            victim_owner: int = ...,
            attacker_owner: int = ...,
            position: Point | _t.Sequence[float] = ...,
            building: bool = ...,
            town: bool = ...,
            source: DamageSource = ...,
            phase: AttackPhase = ...,
        ) -> None:
            ...


class AttackAlert(_structs.Struct):
    """What the host delivers to one player (ATTACK-7)."""

    __slots__ = ()
    _in_c = [
        ("recipient", _c.c_uint64),
        ("alert_class", _c.c_int32),
        ("ping", Ping._layout),
        ("text_key", _c.c_char * 32),
        ("text_key_length", _c.c_uint32),
        ("sound_key", _c.c_char * 32),
        ("sound_key_length", _c.c_uint32),
        ("model_key", _c.c_char * 32),
        ("model_key_length", _c.c_uint32),
        ("text", _c.c_char * 256),
        ("text_length", _c.c_uint32),
        ("text_ms", _c.c_int64),
        ("fade_ms", _c.c_int64),
    ]
    _access = {
        "recipient": _fields.Value(_c.c_uint64),
        "alert_class": _fields.Value(AlertClass),
        "ping": _fields.Value(Ping),
        "text_key": _fields.InlineText(_c.c_char),
        "sound_key": _fields.InlineText(_c.c_char),
        "model_key": _fields.InlineText(_c.c_char),
        "text": _fields.InlineText(_c.c_char),
        "text_ms": _fields.Value(_c.c_int64),
        "fade_ms": _fields.Value(_c.c_int64),
    }

    recipient: int
    alert_class: AlertClass
    ping: Ping
    text_key: str
    sound_key: str
    model_key: str
    #: Empty if the host has no string for it.
    text: str
    text_ms: int
    fade_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            recipient: int = ...,
            alert_class: AlertClass = ...,
            ping: Ping = ...,
            text_key: str = ...,
            sound_key: str = ...,
            model_key: str = ...,
            text: str = ...,
            text_ms: int = ...,
            fade_ms: int = ...,
        ) -> None:
            ...


class HitOutcome(_structs.Struct):
    """What came of a hit, and why a connected owner or ally heard nothing."""

    __slots__ = ()
    _in_c = [("verdict", _c.c_int32), ("watching", _c.c_uint32), ("cooling", _c.c_uint32)]
    _access = {
        "verdict": _fields.Value(HitVerdict),
        "watching": _fields.Value(_c.c_uint32),
        "cooling": _fields.Value(_c.c_uint32),
    }

    verdict: HitVerdict
    #: Recipients whose camera was within the range.
    watching: int
    #: Recipients who were alerted within the delay.
    cooling: int

    if _t.TYPE_CHECKING:
        def __init__(self, verdict: HitVerdict = ..., watching: int = ..., cooling: int = ...) -> None:
            ...


class PingDelivery(_structs.Struct):
    """A ping for the host to send to one player. Each call that gives these needs room for one for each player in the
    roster. It refuses a bad ping and an unknown player (PROD-1, PROD-7)."""

    __slots__ = ()
    _in_c = [
        ("recipient", _c.c_uint64),
        ("ping", Ping._layout),
        ("model_key", _c.c_char * 32),
        ("model_key_length", _c.c_uint32),
    ]
    _access = {
        "recipient": _fields.Value(_c.c_uint64),
        "ping": _fields.Value(Ping),
        "model_key": _fields.InlineText(_c.c_char),
    }

    recipient: int
    ping: Ping
    model_key: str

    if _t.TYPE_CHECKING:
        def __init__(self, recipient: int = ..., ping: Ping = ..., model_key: str = ...) -> None:
            ...


class Completion(_structs.Struct):
    """Something that a player was waiting for is done."""

    __slots__ = ()
    _defaults = "tacmap_completion_defaults"
    _in_c = [("struct_size", _c.c_uint32), ("kind", _c.c_int32), ("owner", _c.c_uint64), ("position", Point._layout)]
    _access = {
        "kind": _fields.Value(CompletionKind),
        "owner": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point),
    }

    kind: CompletionKind
    owner: int
    position: Point

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            kind: CompletionKind = ...,
            owner: int = ...,
            position: Point | _t.Sequence[float] = ...,
        ) -> None:
            ...


class CompletionSettings(_structs.Struct):
    """How completions' pings look (PROD-3)."""

    __slots__ = ()
    _defaults = "tacmap_completion_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("seconds", _c.c_float),
        ("has_hero_revival", _c.c_bool),
        ("hero_revival", PingStyle._layout),
        ("has_morph", _c.c_bool),
        ("morph", PingStyle._layout),
    ]
    _access = {
        "seconds": _fields.Value(_c.c_float),
        "hero_revival": _fields.Optional(PingStyle),
        "morph": _fields.Optional(PingStyle),
    }

    #: For construction, training and research.
    seconds: float
    #: With none, nothing is sent.
    hero_revival: PingStyle | None
    #: With none, nothing is sent.
    morph: PingStyle | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            seconds: float = ...,
            hero_revival: PingStyle | None = ...,
            morph: PingStyle | None = ...,
        ) -> None:
            ...


class ScriptPing(_structs.Struct):
    """The arguments of a map script's PingMinimap and PingMinimapEx. Each channel is clamped to 0..255."""

    __slots__ = ()
    _defaults = "tacmap_script_ping_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("position", Point._layout),
        ("seconds", _c.c_float),
        ("has_local_player", _c.c_bool),
        ("local_player", _c.c_uint64),
        ("red", _c.c_int32),
        ("green", _c.c_int32),
        ("blue", _c.c_int32),
        ("extra_effects", _c.c_bool),
    ]
    _access = {
        "position": _fields.Value(Point),
        "seconds": _fields.Value(_c.c_float),
        "local_player": _fields.Optional(_c.c_uint64),
        "red": _fields.Value(_c.c_int32),
        "green": _fields.Value(_c.c_int32),
        "blue": _fields.Value(_c.c_int32),
        "extra_effects": _fields.Value(_c.c_bool),
    }

    position: Point
    seconds: float
    #: With none, everybody sees it.
    local_player: int | None
    red: int
    green: int
    blue: int
    extra_effects: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            position: Point | _t.Sequence[float] = ...,
            seconds: float = ...,
            local_player: int | None = ...,
            red: int = ...,
            green: int = ...,
            blue: int = ...,
            extra_effects: bool = ...,
        ) -> None:
            ...


class Uv(_structs.Struct):
    """From (0, 0) at an image's top-left to (1, 1) at its bottom-right."""

    __slots__ = ()
    _in_c = [("u", _c.c_float), ("v", _c.c_float)]
    _access = {"u": _fields.Value(_c.c_float), "v": _fields.Value(_c.c_float)}

    u: float
    v: float

    if _t.TYPE_CHECKING:
        def __init__(self, u: float = ..., v: float = ...) -> None:
            ...


class DrawSource(_structs.Struct):
    """Which entry, ping or callout a command shows. Use it to keep a model or an animation for each (DRAW-11)."""

    __slots__ = ()
    _in_c = [("kind", _c.c_int32), ("index", _c.c_uint32), ("serial", _c.c_uint64)]
    _access = {
        "kind": _fields.Value(SourceKind),
        "index": _fields.Value(_c.c_uint32),
        "serial": _fields.Value(_c.c_uint64),
    }

    kind: SourceKind
    #: An entry's index.
    index: int
    #: An entry's generation, a ping's serial or a callout's id.
    serial: int

    if _t.TYPE_CHECKING:
        def __init__(self, kind: SourceKind = ..., index: int = ..., serial: int = ...) -> None:
            ...


class Command(_structs.Struct):
    """One thing to draw, in physical pixels. A field that its kind does not use is zero. tacmap has clipped rectangles,
    lines and polygons; you clip sprites and text (LIST-1)."""

    __slots__ = ()
    _in_c = [
        ("kind", _c.c_int32),
        ("layer", _c.c_int32),
        ("has_id", _c.c_bool),
        ("has_image", _c.c_bool),
        ("tinted", _c.c_bool),
        ("closed", _c.c_bool),
        ("color", Color._layout),
        ("pixel", Pixel._layout),
        ("width", _c.c_float),
        ("height", _c.c_float),
        ("turn", _c.c_float),
        ("anchor_x", _c.c_float),
        ("anchor_y", _c.c_float),
        ("first", _c.c_uint32),
        ("count", _c.c_uint32),
        ("first_uv", _c.c_uint32),
        ("id", _c.c_uint64),
        ("image", _c.c_uint64),
        ("elapsed_ms", _c.c_int64),
        ("lifetime_ms", _c.c_int64),
        ("source", DrawSource._layout),
    ]
    _access = {
        "kind": _fields.Value(DrawKind),
        "layer": _fields.Value(Layer),
        "tinted": _fields.Value(_c.c_bool),
        "closed": _fields.Value(_c.c_bool),
        "color": _fields.Value(Color),
        "pixel": _fields.Value(Pixel),
        "width": _fields.Value(_c.c_float),
        "height": _fields.Value(_c.c_float),
        "turn": _fields.Value(_c.c_float),
        "anchor_x": _fields.Value(_c.c_float),
        "anchor_y": _fields.Value(_c.c_float),
        "first": _fields.Value(_c.c_uint32),
        "count": _fields.Value(_c.c_uint32),
        "first_uv": _fields.Value(_c.c_uint32),
        "id": _fields.Optional(_c.c_uint64),
        "image": _fields.Optional(_c.c_uint64),
        "elapsed_ms": _fields.Value(_c.c_int64),
        "lifetime_ms": _fields.Value(_c.c_int64),
        "source": _fields.Value(DrawSource),
    }

    kind: DrawKind
    layer: Layer
    #: A sprite has a tint. One without has white as its colour.
    tinted: bool
    #: A polyline's last point joins its first.
    closed: bool
    color: Color
    #: A rectangle's top-left corner, a sprite's centre, or where a text is anchored.
    pixel: Pixel
    #: Of a rectangle, a sprite or a polyline.
    width: float
    #: Of a rectangle, a sprite or a text's font.
    height: float
    #: A sprite's, in degrees clockwise.
    turn: float
    #: The fraction of a text's width that lies left of `pixel`.
    anchor_x: float
    #: The fraction of its height that lies above.
    anchor_y: float
    #: Where its points, or its text, begin in their buffer.
    first: int
    #: How many points or bytes it has. A zero byte follows a text.
    count: int
    #: Where a polygon's texture coordinates begin.
    first_uv: int
    #: The host's thing that it shows.
    id: int | None
    #: A sprite, or a polygon with texture coordinates.
    image: int | None
    #: For a ping's model: how far into its animation it is.
    elapsed_ms: int
    #: For a ping's model: when it will go.
    lifetime_ms: int
    source: DrawSource

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            kind: DrawKind = ...,
            layer: Layer = ...,
            tinted: bool = ...,
            closed: bool = ...,
            color: Color | _t.Sequence[float] = ...,
            pixel: Pixel | _t.Sequence[float] = ...,
            width: float = ...,
            height: float = ...,
            turn: float = ...,
            anchor_x: float = ...,
            anchor_y: float = ...,
            first: int = ...,
            count: int = ...,
            first_uv: int = ...,
            id: int | None = ...,
            image: int | None = ...,
            elapsed_ms: int = ...,
            lifetime_ms: int = ...,
            source: DrawSource = ...,
        ) -> None:
            ...


class Vertex(_structs.Struct):
    """A corner of a triangle, laid out as Dear ImGui's ImDrawVert."""

    __slots__ = ()
    _in_c = [("position", Pixel._layout), ("uv", Uv._layout), ("color", Color._layout)]
    _access = {"position": _fields.Value(Pixel), "uv": _fields.Value(Uv), "color": _fields.Value(Color)}

    position: Pixel
    uv: Uv
    #: Multiplies the texture.
    color: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            position: Pixel | _t.Sequence[float] = ...,
            uv: Uv | _t.Sequence[float] = ...,
            color: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Batch(_structs.Struct):
    """One draw call of a mesh: triangles that share a texture, and then the commands that lie over them (MESH-1)."""

    __slots__ = ()
    _in_c = [
        ("image", _c.c_uint64),
        ("has_image", _c.c_bool),
        ("first_vertex", _c.c_uint32),
        ("vertex_count", _c.c_uint32),
        ("first_index", _c.c_uint32),
        ("index_count", _c.c_uint32),
        ("first_command", _c.c_uint32),
        ("command_count", _c.c_uint32),
    ]
    _access = {
        "image": _fields.Optional(_c.c_uint64),
        "first_vertex": _fields.Value(_c.c_uint32),
        "vertex_count": _fields.Value(_c.c_uint32),
        "first_index": _fields.Value(_c.c_uint32),
        "index_count": _fields.Value(_c.c_uint32),
        "first_command": _fields.Value(_c.c_uint32),
        "command_count": _fields.Value(_c.c_uint32),
    }

    #: The texture. Without one, the triangles are flat colour.
    image: int | None
    first_vertex: int
    vertex_count: int
    first_index: int
    #: Three for each triangle. By default an index counts from `first_vertex`.
    index_count: int
    first_command: int
    command_count: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            image: int | None = ...,
            first_vertex: int = ...,
            vertex_count: int = ...,
            first_index: int = ...,
            index_count: int = ...,
            first_command: int = ...,
            command_count: int = ...,
        ) -> None:
            ...


class AtlasEntry(_structs.Struct):
    """The rectangle of a texture that holds an image."""

    __slots__ = ()
    _defaults = "tacmap_atlas_entry_defaults"
    _in_c = [("image", _c.c_uint64), ("texture", _c.c_uint64), ("top_left", Uv._layout), ("bottom_right", Uv._layout)]
    _access = {
        "image": _fields.Value(_c.c_uint64),
        "texture": _fields.Value(_c.c_uint64),
        "top_left": _fields.Value(Uv),
        "bottom_right": _fields.Value(Uv),
    }

    #: As contacts, entries and surfaces name it.
    image: int
    #: As batches will name it.
    texture: int
    top_left: Uv
    bottom_right: Uv

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            image: int = ...,
            texture: int = ...,
            top_left: Uv | _t.Sequence[float] = ...,
            bottom_right: Uv | _t.Sequence[float] = ...,
        ) -> None:
            ...


class WhiteTexel(_structs.Struct):
    """A spot in a texture that is opaque white."""

    __slots__ = ()
    _in_c = [("texture", _c.c_uint64), ("uv", Uv._layout)]
    _access = {"texture": _fields.Value(_c.c_uint64), "uv": _fields.Value(Uv)}

    texture: int
    uv: Uv

    if _t.TYPE_CHECKING:
        def __init__(self, texture: int = ..., uv: Uv | _t.Sequence[float] = ...) -> None:
            ...


class FontGlyph(_structs.Struct):
    """One character of a font. Its lengths are in the pixels of the font's `size`."""

    __slots__ = ()
    _in_c = [
        ("code_point", _c.c_uint32),
        ("advance", _c.c_float),
        ("box", Rect._layout),
        ("top_left", Uv._layout),
        ("bottom_right", Uv._layout),
    ]
    _access = {
        "code_point": _fields.Value(_c.c_uint32),
        "advance": _fields.Value(_c.c_float),
        "box": _fields.Value(Rect),
        "top_left": _fields.Value(Uv),
        "bottom_right": _fields.Value(Uv),
    }

    code_point: int
    #: How far the pen moves on after it.
    advance: float
    #: Where its image goes, from the pen, with y running down. A space has an empty one.
    box: Rect
    #: Where that image is in the font's texture.
    top_left: Uv
    bottom_right: Uv

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            code_point: int = ...,
            advance: float = ...,
            box: Rect | _t.Sequence[float] = ...,
            top_left: Uv | _t.Sequence[float] = ...,
            bottom_right: Uv | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Font(_structs.Struct):
    """A table of glyphs, as stb_truetype, BMFont and Dear ImGui give one. It is scaled to each text's size (FONT-1). A
    text with a character that it lacks is left to you (FONT-2)."""

    __slots__ = ()
    _defaults = "tacmap_font_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("glyphs", _c.c_size_t),
        ("glyphs_count", _c.c_uint32),
        ("texture", _c.c_uint64),
        ("size", _c.c_float),
        ("baseline", _c.c_float),
        ("whole_pixels", _c.c_bool),
    ]
    _access = {
        "glyphs": _fields.Many(FontGlyph),
        "texture": _fields.Value(_c.c_uint64),
        "size": _fields.Value(_c.c_float),
        "baseline": _fields.Value(_c.c_float),
        "whole_pixels": _fields.Value(_c.c_bool),
    }

    #: Any order will do, but a large table is searched much faster in rising order of code point.
    glyphs: _arrays.Items[FontGlyph]
    #: As batches will name it. Its glyphs are white, with their shape in the alpha.
    texture: int
    #: The height of a line in the table's pixels. Unless it is above zero, the font is unused.
    size: float
    #: How far the pen is below the top of the line: the ascent for stb_truetype, and 0 for BMFont and Dear ImGui.
    baseline: float
    #: A text starts on a whole pixel, which keeps it sharp (FONT-3).
    whole_pixels: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            glyphs: _t.Iterable[FontGlyph] | _arrays.Buffer = ...,
            texture: int = ...,
            size: float = ...,
            baseline: float = ...,
            whole_pixels: bool = ...,
        ) -> None:
            ...


class ListBuffers(_structs.Struct):
    """Your memory for a list. With no buffers, a list keeps nothing and only measures."""

    __slots__ = ()
    _defaults = "tacmap_list_buffers_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("commands", _c.c_size_t),
        ("commands_capacity", _c.c_uint32),
        ("commands_stride", _c.c_uint32),
        ("points", _c.c_size_t),
        ("points_capacity", _c.c_uint32),
        ("uvs", _c.c_size_t),
        ("uvs_capacity", _c.c_uint32),
        ("text", _c.c_size_t),
        ("text_capacity", _c.c_uint32),
        ("font", _c.c_size_t),
    ]
    _access = {
        "commands": _fields.Room(Command),
        "points": _fields.Room(Pixel),
        "uvs": _fields.Room(Uv),
        "text": _fields.Room(_c.c_char),
        "font": _fields.Pointer(Font),
    }

    commands: _arrays.Buffer
    #: For polylines and polygons.
    points: _arrays.Buffer
    #: For polygons that have an image.
    uvs: _arrays.Buffer
    text: _t.Any
    #: May be null. With it, texts are placed by their exact widths. The list goes on using its glyphs (FONT-6).
    font: Font | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            commands: _arrays.Buffer = ...,
            points: _arrays.Buffer = ...,
            uvs: _arrays.Buffer = ...,
            text: _t.Any = ...,
            font: Font | None = ...,
        ) -> None:
            ...


class MeshBuffers(_structs.Struct):
    """Your memory for a mesh, and where your images lie in your textures."""

    __slots__ = ()
    _defaults = "tacmap_mesh_buffers_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("vertices", _c.c_size_t),
        ("vertices_capacity", _c.c_uint32),
        ("indices", _c.c_size_t),
        ("indices_capacity", _c.c_uint32),
        ("index_size", _c.c_uint32),
        ("batches", _c.c_size_t),
        ("batches_capacity", _c.c_uint32),
        ("commands", _c.c_size_t),
        ("commands_capacity", _c.c_uint32),
        ("commands_stride", _c.c_uint32),
        ("text", _c.c_size_t),
        ("text_capacity", _c.c_uint32),
        ("atlas", _c.c_size_t),
        ("atlas_count", _c.c_uint32),
        ("has_white", _c.c_bool),
        ("white", WhiteTexel._layout),
        ("absolute_indices", _c.c_bool),
        ("font", _c.c_size_t),
        ("smooth", _c.c_bool),
    ]
    _access = {
        "vertices": _fields.Room(Vertex),
        "indices": _fields.Room(_c.c_ubyte),
        "index_size": _fields.Value(_c.c_uint32),
        "batches": _fields.Room(Batch),
        "commands": _fields.Room(Command),
        "text": _fields.Room(_c.c_char),
        "atlas": _fields.Many(AtlasEntry),
        "white": _fields.Optional(WhiteTexel),
        "absolute_indices": _fields.Value(_c.c_bool),
        "font": _fields.Pointer(Font),
        "smooth": _fields.Value(_c.c_bool),
    }

    vertices: _arrays.Buffer
    indices: _t.Any
    #: The bytes of one index: 2 by default, or 4.
    index_size: int
    batches: _arrays.Buffer
    #: For texts and ping models, which only you can draw (MESH-5).
    commands: _arrays.Buffer
    text: _t.Any
    #: An image that is not listed is a whole texture of its own (MESH-4).
    atlas: _arrays.Items[AtlasEntry]
    #: With it, flat colour shares a batch with that texture's sprites.
    white: WhiteTexel | None
    #: Indices count from the mesh's first vertex, for a renderer with no base vertex such as WebGL. With indices of 2
    #: bytes the whole mesh then holds at most 65,535 vertices (MESH-9).
    absolute_indices: bool
    #: May be null. With it, texts are measured exactly and become triangles. The mesh goes on using its glyphs.
    font: Font | None
    #: Lines, glyphs and the rim of a round frame fade out over one pixel (MESH-10 to MESH-12).
    smooth: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            vertices: _arrays.Buffer = ...,
            indices: _t.Any = ...,
            index_size: int = ...,
            batches: _arrays.Buffer = ...,
            commands: _arrays.Buffer = ...,
            text: _t.Any = ...,
            atlas: _t.Iterable[AtlasEntry] | _arrays.Buffer = ...,
            white: WhiteTexel | None = ...,
            absolute_indices: bool = ...,
            font: Font | None = ...,
            smooth: bool = ...,
        ) -> None:
            ...


class OutputCounts(_structs.Struct):
    """A number of items for each buffer of a list or a mesh."""

    __slots__ = ()
    _in_c = [
        ("commands", _c.c_uint32),
        ("points", _c.c_uint32),
        ("uvs", _c.c_uint32),
        ("text", _c.c_uint32),
        ("vertices", _c.c_uint32),
        ("indices", _c.c_uint32),
        ("batches", _c.c_uint32),
    ]
    _access = {
        "commands": _fields.Value(_c.c_uint32),
        "points": _fields.Value(_c.c_uint32),
        "uvs": _fields.Value(_c.c_uint32),
        "text": _fields.Value(_c.c_uint32),
        "vertices": _fields.Value(_c.c_uint32),
        "indices": _fields.Value(_c.c_uint32),
        "batches": _fields.Value(_c.c_uint32),
    }

    commands: int
    points: int
    uvs: int
    text: int
    vertices: int
    indices: int
    batches: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            commands: int = ...,
            points: int = ...,
            uvs: int = ...,
            text: int = ...,
            vertices: int = ...,
            indices: int = ...,
            batches: int = ...,
        ) -> None:
            ...


class MapView(_structs.Struct):
    """Which part of the world a minimap shows, and where. With only `frame` and `bounds` set, it shows the whole map,
    north up. Every call that takes a view refuses a bad one (MAP-4)."""

    __slots__ = ()
    _defaults = "tacmap_map_view_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("frame", Rect._layout),
        ("bounds", Bounds._layout),
        ("has_center", _c.c_bool),
        ("center", Point._layout),
        ("zoom", _c.c_float),
        ("heading", _c.c_float),
        ("shape", _c.c_int32),
        ("fit", _c.c_int32),
        ("ui_scale", _c.c_float),
        ("squash", _c.c_float),
        ("wrap", _c.c_int32),
    ]
    _access = {
        "frame": _fields.Value(Rect),
        "bounds": _fields.Value(Bounds),
        "center": _fields.Optional(Point),
        "zoom": _fields.Value(_c.c_float),
        "heading": _fields.Value(_c.c_float),
        "shape": _fields.Value(FrameShape),
        "fit": _fields.Value(MapFit),
        "ui_scale": _fields.Value(_c.c_float),
        "squash": _fields.Value(_c.c_float),
        "wrap": _fields.Value(MapWrap),
    }

    #: In logical units.
    frame: Rect
    #: The map's extent.
    bounds: Bounds
    #: What is at the frame's centre. With none, the map's middle.
    center: Point | None
    #: Above zero; 2 shows half as far.
    zoom: float
    #: The compass direction that points up, in degrees.
    heading: float
    shape: FrameShape
    fit: MapFit
    #: Physical pixels in a logical unit. Every pixel in and out is physical.
    ui_scale: float
    #: Scales the turned map's height. 0.5 with a heading of 45 is the isometric diamond.
    squash: float
    wrap: MapWrap

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            frame: Rect | _t.Sequence[float] = ...,
            bounds: Bounds | _t.Sequence[float] = ...,
            center: Point | _t.Sequence[float] | None = ...,
            zoom: float = ...,
            heading: float = ...,
            shape: FrameShape = ...,
            fit: MapFit = ...,
            ui_scale: float = ...,
            squash: float = ...,
            wrap: MapWrap = ...,
        ) -> None:
            ...

    def project(self, point: Point | _t.Sequence[float]) -> MapSpot | None:
        """Where a point is on the minimap. A non-finite point has no spot (MAP-2, MAP-7 to MAP-9)."""
        return _calls.call(
            "tacmap_map_project",
            _calls.pointer(MapView, self),
            _calls.pointer(Point, point),
            _calls.Maybe(MapSpot),
        )

    def to_pixels(self, points: Points, out: _arrays.Buffer | None = None) -> _arrays.Items[Pixel]:
        """The pixel of every point, never clamped. This is the fast way to project many."""
        return _calls.call(
            "tacmap_map_to_pixels",
            _calls.pointer(MapView, self),
            _calls.pointer(Points, points),
            _calls.Room(Pixel, out),
        )

    def pick(self, pixel: Pixel | _t.Sequence[float]) -> Point | None:
        """The world point under a pixel. There is none in a margin or outside the frame's shape (MAP-5, MAP-6)."""
        return _calls.call(
            "tacmap_map_pick",
            _calls.pointer(MapView, self),
            _calls.pointer(Pixel, pixel),
            _calls.Maybe(Point),
        )

    def pick_nearest(self, pixel: Pixel | _t.Sequence[float]) -> Point | None:
        """Like MapView.pick(), but a pixel that misses gives the nearest point on the map. A non-finite one gives
        none."""
        return _calls.call(
            "tacmap_map_pick_nearest",
            _calls.pointer(MapView, self),
            _calls.pointer(Pixel, pixel),
            _calls.Maybe(Point),
        )

    def covers(self, pixel: Pixel | _t.Sequence[float]) -> bool:
        """Says whether a pixel is within the frame's shape, margins included."""
        return _calls.call(
            "tacmap_map_covers",
            _calls.pointer(MapView, self),
            _calls.pointer(Pixel, pixel),
            _calls.Result(_c.c_bool),
        )

    def content_rect(self) -> Rect:
        """What the whole map covers, without the view's centre, zoom, heading and squash (MAP-15)."""
        return _calls.call("tacmap_map_content_rect", _calls.pointer(MapView, self), _calls.Result(Rect))

    def frame_rect(self) -> Rect:
        """The frame in physical pixels: the scissor rectangle for sprites and text."""
        return _calls.call("tacmap_map_frame_rect", _calls.pointer(MapView, self), _calls.Result(Rect))

    def pixels_per_unit(self) -> float:
        """The physical pixels that one world unit takes, in the direction in which it takes most (MAP-22)."""
        return _calls.call("tacmap_map_pixels_per_unit", _calls.pointer(MapView, self), _calls.Result(_c.c_float))

    def visible_bounds(self) -> Bounds | None:
        """The smallest rectangle round the part of the world that is in view. There is none if it misses the map
        (MAP-23)."""
        return _calls.call("tacmap_map_visible_bounds", _calls.pointer(MapView, self), _calls.Maybe(Bounds))

    def turn_of(self, heading: float) -> float:
        """Where a compass heading points on the map, in degrees clockwise from up (DRAW-8)."""
        return _calls.call(
            "tacmap_map_turn_of",
            _calls.pointer(MapView, self),
            _calls.value(_c.c_float, heading),
            _calls.Result(_c.c_float),
        )

    def transform(self) -> tuple[Affine, Affine]:
        """The view's transform and its inverse (MAP-16). Returns (to_pixel, to_world)."""
        return _calls.call(
            "tacmap_map_transform",
            _calls.pointer(MapView, self),
            _calls.Result(Affine),
            _calls.Result(Affine),
        )

    def trace(self, point: Point | _t.Sequence[float]) -> PointTrace:
        """A trace to log when a mark is in the wrong place. Refuses a non-finite point (TRACE-1)."""
        return _calls.call(
            "tacmap_map_trace",
            _calls.pointer(MapView, self),
            _calls.pointer(Point, point),
            _calls.Result(PointTrace),
        )

    def outline_bounds(self) -> Bounds:
        """The bounds within which to find the camera's outline. They reach past the map where the world wraps
        (VIEW-4)."""
        return _calls.call("tacmap_map_outline_bounds", _calls.pointer(MapView, self), _calls.Result(Bounds))

    def zoom_at(
        self,
        pixel: Pixel | _t.Sequence[float],
        factor: float,
        zoom_range: ZoomRange | _t.Sequence[float] | None = None,
    ) -> MapView:
        """Multiplies the zoom by `factor`, and keeps the world point under `pixel` where it is. With a range, the zoom
        stops at its ends, and one that is already outside it can only come nearer (VIEW-5)."""
        return _calls.call(
            "tacmap_map_zoom_at",
            _calls.pointer(MapView, self),
            _calls.pointer(Pixel, pixel),
            _calls.value(_c.c_float, factor),
            _calls.pointer_or_null(ZoomRange, zoom_range),
            _calls.Result(MapView),
        )

    def pan(self, start: Pixel | _t.Sequence[float], end: Pixel | _t.Sequence[float]) -> MapView:
        """Brings the world point under the pixel `start` under `end`, as a drag does (VIEW-6)."""
        return _calls.call(
            "tacmap_map_pan",
            _calls.pointer(MapView, self),
            _calls.pointer(Pixel, start),
            _calls.pointer(Pixel, end),
            _calls.Result(MapView),
        )

    def keep_on_map(self) -> MapView:
        """Moves the centre as little as it can, so that the frame's shape shows nothing but map (VIEW-7)."""
        return _calls.call("tacmap_map_keep_on_map", _calls.pointer(MapView, self), _calls.Result(MapView))

    def show_span(self, span: float) -> MapView:
        """Sets the zoom so that the frame's shorter side shows `span` world units (VIEW-8)."""
        return _calls.call(
            "tacmap_map_show_span",
            _calls.pointer(MapView, self),
            _calls.value(_c.c_float, span),
            _calls.Result(MapView),
        )

    def contact_under(
        self,
        contacts: _t.Iterable[Contact] | _arrays.Buffer,
        cursor: Pixel | _t.Sequence[float],
        reach: float,
    ) -> int | None:
        """The id of the contact under a cursor: the one on top, or else the one whose edge is nearest. `reach` grows
        every contact by that many logical units on each side. Refuses a negative or non-finite reach (PICK-1 to
        PICK-3)."""
        return _calls.call(
            "tacmap_map_contact_under",
            _calls.pointer(MapView, self),
            _calls.array(Contact, contacts, stride=True),
            _calls.pointer(Pixel, cursor),
            _calls.value(_c.c_float, reach),
            _calls.Maybe(_c.c_uint64),
        )

    def contacts_in_box(
        self,
        contacts: _t.Iterable[Contact] | _arrays.Buffer,
        start: Pixel | _t.Sequence[float],
        end: Pixel | _t.Sequence[float],
        out: _arrays.Buffer | None = None,
    ) -> _arrays.Items[int]:
        """The ids of the drawn contacts whose centres are in the rectangle between two opposite corners (PICK-4)."""
        return _calls.call(
            "tacmap_map_contacts_in_box",
            _calls.pointer(MapView, self),
            _calls.array(Contact, contacts, stride=True),
            _calls.pointer(Pixel, start),
            _calls.pointer(Pixel, end),
            _calls.Room(_c.c_uint64, out),
        )

    def mark_under(self, scene: MarkScene, cursor: Pixel | _t.Sequence[float], reach: float) -> int | None:
        """Like MapView.contact_under(), for marks as they are drawn. Their text and cues are not picked (PICK-5)."""
        return _calls.call(
            "tacmap_map_mark_under",
            _calls.pointer(MapView, self),
            _calls.pointer(MarkScene, scene),
            _calls.pointer(Pixel, cursor),
            _calls.value(_c.c_float, reach),
            _calls.Maybe(_c.c_uint64),
        )

    def marks_in_box(
        self,
        scene: MarkScene,
        start: Pixel | _t.Sequence[float],
        end: Pixel | _t.Sequence[float],
        out: _arrays.Buffer | None = None,
    ) -> _arrays.Items[int]:
        """Like MapView.contacts_in_box(), for marks as they are drawn (PICK-5)."""
        return _calls.call(
            "tacmap_map_marks_in_box",
            _calls.pointer(MapView, self),
            _calls.pointer(MarkScene, scene),
            _calls.pointer(Pixel, start),
            _calls.pointer(Pixel, end),
            _calls.Room(_c.c_uint64, out),
        )


class MapSpot(_structs.Struct):
    """Where a world point is on the minimap."""

    __slots__ = ()
    _in_c = [("pixel", Pixel._layout), ("inside", _c.c_bool), ("pinned", Pixel._layout), ("rim", Pixel._layout)]
    _access = {
        "pixel": _fields.Value(Pixel),
        "inside": _fields.Value(_c.c_bool),
        "pinned": _fields.Value(Pixel),
        "rim": _fields.Value(Pixel),
    }

    #: Never clamped.
    pixel: Pixel
    #: Within the bounds and the frame's shape.
    inside: bool
    #: Clamped to the bounds and the shape: where a ping goes.
    pinned: Pixel
    #: Drawn in along its bearing: where an edge marker goes.
    rim: Pixel

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            pixel: Pixel | _t.Sequence[float] = ...,
            inside: bool = ...,
            pinned: Pixel | _t.Sequence[float] = ...,
            rim: Pixel | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Affine(_structs.Struct):
    """Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy), for a shader (MAP-16)."""

    __slots__ = ()
    _in_c = [
        ("xx", _c.c_float),
        ("xy", _c.c_float),
        ("dx", _c.c_float),
        ("yx", _c.c_float),
        ("yy", _c.c_float),
        ("dy", _c.c_float),
    ]
    _access = {
        "xx": _fields.Value(_c.c_float),
        "xy": _fields.Value(_c.c_float),
        "dx": _fields.Value(_c.c_float),
        "yx": _fields.Value(_c.c_float),
        "yy": _fields.Value(_c.c_float),
        "dy": _fields.Value(_c.c_float),
    }

    xx: float
    xy: float
    dx: float
    yx: float
    yy: float
    dy: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            xx: float = ...,
            xy: float = ...,
            dx: float = ...,
            yx: float = ...,
            yy: float = ...,
            dy: float = ...,
        ) -> None:
            ...


class PointTrace(_structs.Struct):
    """One point at each stage from the world to the screen."""

    __slots__ = ()
    _in_c = [
        ("source", Point._layout),
        ("normalized", Point._layout),
        ("content_rect", Rect._layout),
        ("ui_scale", _c.c_float),
        ("pixel", Pixel._layout),
    ]
    _access = {
        "source": _fields.Value(Point),
        "normalized": _fields.Value(Point),
        "content_rect": _fields.Value(Rect),
        "ui_scale": _fields.Value(_c.c_float),
        "pixel": _fields.Value(Pixel),
    }

    source: Point
    normalized: Point
    content_rect: Rect
    ui_scale: float
    pixel: Pixel

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            source: Point | _t.Sequence[float] = ...,
            normalized: Point | _t.Sequence[float] = ...,
            content_rect: Rect | _t.Sequence[float] = ...,
            ui_scale: float = ...,
            pixel: Pixel | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Camera(_structs.Struct):
    """The game's camera as it is this frame."""

    __slots__ = ()
    _defaults = "tacmap_camera_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("view_projection", _c.c_float * 16),
        ("axes", Axes._layout),
        ("has_world", _c.c_bool),
        ("frustum_culled", _c.c_bool),
        ("has_eye", _c.c_bool),
        ("eye", Point3._layout),
        ("has_forward", _c.c_bool),
        ("forward", Point3._layout),
        ("has_max_depth", _c.c_bool),
        ("max_depth", _c.c_float),
    ]
    _access = {
        "view_projection": _fields.InlineMany(_c.c_float),
        "axes": _fields.Value(Axes),
        "has_world": _fields.Value(_c.c_bool),
        "frustum_culled": _fields.Value(_c.c_bool),
        "eye": _fields.Optional(Point3),
        "forward": _fields.Optional(Point3),
        "max_depth": _fields.Optional(_c.c_float),
    }

    #: Column-major, in the host's axes, with clip y up. Any depth convention works.
    view_projection: _arrays.Items[float]
    axes: Axes
    #: A portrait or another view of no world has no outline.
    has_world: bool
    #: A view without frustum culling has no outline either.
    frustum_culled: bool
    #: Where the camera is, as east, north and up. Set both this and `forward`, or neither. An orthographic camera needs
    #: them (CAM-5).
    eye: Point3 | None
    forward: Point3 | None
    #: Cuts the outline this far ahead of the eye (CAM-6).
    max_depth: float | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            view_projection: _t.Iterable[float] | _arrays.Buffer = ...,
            axes: Axes = ...,
            has_world: bool = ...,
            frustum_culled: bool = ...,
            eye: Point3 | _t.Sequence[float] | None = ...,
            forward: Point3 | _t.Sequence[float] | None = ...,
            max_depth: float | None = ...,
        ) -> None:
            ...


class SafeArea(_structs.Struct):
    """How much of each side of the viewport markers keep out of, in logical units."""

    __slots__ = ()
    _in_c = [("left", _c.c_float), ("top", _c.c_float), ("right", _c.c_float), ("bottom", _c.c_float)]
    _access = {
        "left": _fields.Value(_c.c_float),
        "top": _fields.Value(_c.c_float),
        "right": _fields.Value(_c.c_float),
        "bottom": _fields.Value(_c.c_float),
    }

    left: float
    top: float
    right: float
    bottom: float

    if _t.TYPE_CHECKING:
        def __init__(self, left: float = ..., top: float = ..., right: float = ..., bottom: float = ...) -> None:
            ...


class ScreenView(_structs.Struct):
    """Where the camera's picture is."""

    __slots__ = ()
    _defaults = "tacmap_screen_view_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("viewport", Rect._layout),
        ("inset", _c.c_float),
        ("ui_scale", _c.c_float),
        ("has_safe_area", _c.c_bool),
        ("safe_area", SafeArea._layout),
        ("wrap", WrapPeriod._layout),
    ]
    _access = {
        "viewport": _fields.Value(Rect),
        "inset": _fields.Value(_c.c_float),
        "ui_scale": _fields.Value(_c.c_float),
        "safe_area": _fields.Optional(SafeArea),
        "wrap": _fields.Value(WrapPeriod),
    }

    #: In logical units.
    viewport: Rect
    #: How far inside the viewport's edge the edge markers stand.
    inset: float
    ui_scale: float
    #: Used in place of `inset`. It holds on-screen markers too (SCREEN-6).
    safe_area: SafeArea | None
    #: Where the world wraps, each point is its copy nearest the camera (SCREEN-9).
    wrap: WrapPeriod

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            viewport: Rect | _t.Sequence[float] = ...,
            inset: float = ...,
            ui_scale: float = ...,
            safe_area: SafeArea | _t.Sequence[float] | None = ...,
            wrap: WrapPeriod | _t.Sequence[float] = ...,
        ) -> None:
            ...


class ScreenMarker(_structs.Struct):
    """Where to mark a point."""

    __slots__ = ()
    _in_c = [
        ("valid", _c.c_bool),
        ("state", _c.c_int32),
        ("pixel", Pixel._layout),
        ("turn", _c.c_float),
        ("at_edge", _c.c_bool),
    ]
    _access = {
        "valid": _fields.Value(_c.c_bool),
        "state": _fields.Value(ScreenState),
        "pixel": _fields.Value(Pixel),
        "turn": _fields.Value(_c.c_float),
        "at_edge": _fields.Value(_c.c_bool),
    }

    #: False for a point of a batch that is not finite.
    valid: bool
    state: ScreenState
    #: At the edge, it is on the side to turn to.
    pixel: Pixel
    #: For an arrow: degrees clockwise from up.
    turn: float
    #: It is held at the edge, so show the arrow.
    at_edge: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            valid: bool = ...,
            state: ScreenState = ...,
            pixel: Pixel | _t.Sequence[float] = ...,
            turn: float = ...,
            at_edge: bool = ...,
        ) -> None:
            ...


class Contact(_structs.Struct):
    """A unit or building as the minimap shows it (DRAW-6)."""

    __slots__ = ()
    _defaults = "tacmap_contact_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("position", Point._layout),
        ("color", Color._layout),
        ("size", _c.c_float),
        ("image", _c.c_uint64),
        ("heading", _c.c_float),
        ("has_image", _c.c_bool),
        ("edge_marker", _c.c_bool),
        ("upright", _c.c_bool),
        ("edge_keeps_look", _c.c_bool),
        ("in_fog", _c.c_int32),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point),
        "color": _fields.Value(Color),
        "size": _fields.Value(_c.c_float),
        "image": _fields.Optional(_c.c_uint64),
        "heading": _fields.Value(_c.c_float),
        "edge_marker": _fields.Value(_c.c_bool),
        "upright": _fields.Value(_c.c_bool),
        "edge_keeps_look": _fields.Value(_c.c_bool),
        "in_fog": _fields.Value(InFog),
    }

    id: int
    position: Point
    color: Color
    #: The side of its square or sprite, in logical units.
    size: float
    #: A sprite in place of the square, tinted with `color`.
    image: int | None
    #: Turns the sprite: degrees clockwise from north.
    heading: float
    #: Once it leaves the frame, it is an arrow at the edge.
    edge_marker: bool
    #: The sprite ignores `heading` and the map's turn.
    upright: bool
    #: An edge marker stays its own square or sprite, and is no arrow (TAG-9).
    edge_keeps_look: bool
    #: It matters only in a scene that has a `sight` (FOG-18).
    in_fog: InFog

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            position: Point | _t.Sequence[float] = ...,
            color: Color | _t.Sequence[float] = ...,
            size: float = ...,
            image: int | None = ...,
            heading: float = ...,
            edge_marker: bool = ...,
            upright: bool = ...,
            edge_keeps_look: bool = ...,
            in_fog: InFog = ...,
        ) -> None:
            ...


class DistanceStyle(_structs.Struct):
    """How a distance is written: 120 m, or 7.6 km for a long one (TAG-1)."""

    __slots__ = ()
    _defaults = "tacmap_distance_style_defaults"
    _in_c = [
        ("unit", _c.c_float),
        ("suffix", _c.c_size_t),
        ("suffix_length", _c.c_uint32),
        ("large_unit", _c.c_float),
        ("large_suffix", _c.c_size_t),
        ("large_suffix_length", _c.c_uint32),
        ("decimal_mark", _c.c_size_t),
        ("decimal_mark_length", _c.c_uint32),
    ]
    _access = {
        "unit": _fields.Value(_c.c_float),
        "suffix": _fields.Text(_c.c_char),
        "large_unit": _fields.Value(_c.c_float),
        "large_suffix": _fields.Text(_c.c_char),
        "decimal_mark": _fields.Text(_c.c_char),
    }

    #: World units in one written unit: 100 for metres in a world of centimetres.
    unit: float
    suffix: str
    #: Written units in one larger unit, which takes over from there. Zero is none.
    large_unit: float
    #: If it is empty, m gives way to km, and any other suffix has no larger unit.
    large_suffix: str
    decimal_mark: str

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            unit: float = ...,
            suffix: str = ...,
            large_unit: float = ...,
            large_suffix: str = ...,
            decimal_mark: str = ...,
        ) -> None:
            ...


class DistanceFade(_structs.Struct):
    """Shrinks and fades marks as they get farther from the viewer. The default one changes nothing (TAG-4)."""

    __slots__ = ()
    _defaults = "tacmap_distance_fade_defaults"
    _in_c = [("start", _c.c_float), ("end", _c.c_float), ("scale", _c.c_float), ("alpha", _c.c_float)]
    _access = {
        "start": _fields.Value(_c.c_float),
        "end": _fields.Value(_c.c_float),
        "scale": _fields.Value(_c.c_float),
        "alpha": _fields.Value(_c.c_float),
    }

    #: Up to this distance, in world units, a mark is as it was given.
    start: float
    #: From this distance on, `scale` and `alpha` apply in full.
    end: float
    #: Multiplies a far mark's size.
    scale: float
    #: Multiplies a far mark's opacity, from 0 to 1.
    alpha: float

    if _t.TYPE_CHECKING:
        def __init__(self, start: float = ..., end: float = ..., scale: float = ..., alpha: float = ...) -> None:
            ...


class Floor(_structs.Struct):
    """The viewer's floor, as floor_at() gives it."""

    __slots__ = ()
    _defaults = "tacmap_floor_defaults"
    _in_c = [
        ("index", _c.c_uint32),
        ("bottom", _c.c_float),
        ("top", _c.c_float),
        ("has_footprint", _c.c_bool),
        ("footprint", Bounds._layout),
    ]
    _access = {
        "index": _fields.Value(_c.c_uint32),
        "bottom": _fields.Value(_c.c_float),
        "top": _fields.Value(_c.c_float),
        "footprint": _fields.Optional(Bounds),
    }

    #: Counts from the building's lowest floor.
    index: int
    #: A mark is on this floor from this height, up to but not including `top` (FLOOR-3).
    bottom: float
    top: float
    #: A mark outside it is left as it is.
    footprint: Bounds | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            index: int = ...,
            bottom: float = ...,
            top: float = ...,
            footprint: Bounds | _t.Sequence[float] | None = ...,
        ) -> None:
            ...


class MarkStyle(_structs.Struct):
    """What all the marks of one scene have in common. Sizes are in logical units."""

    __slots__ = ()
    _defaults = "tacmap_mark_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("text_size", _c.c_float),
        ("text_color", Color._layout),
        ("distance", DistanceStyle._layout),
        ("height_threshold", _c.c_float),
        ("cue_size", _c.c_float),
        ("fade", DistanceFade._layout),
        ("edge_color", Color._layout),
        ("font", _c.c_size_t),
        ("has_floor", _c.c_bool),
        ("floor", Floor._layout),
        ("other_floor_alpha", _c.c_float),
    ]
    _access = {
        "text_size": _fields.Value(_c.c_float),
        "text_color": _fields.Value(Color),
        "distance": _fields.Value(DistanceStyle),
        "height_threshold": _fields.Value(_c.c_float),
        "cue_size": _fields.Value(_c.c_float),
        "fade": _fields.Value(DistanceFade),
        "edge_color": _fields.Value(Color),
        "font": _fields.Pointer(Font),
        "floor": _fields.Optional(Floor),
        "other_floor_alpha": _fields.Value(_c.c_float),
    }

    #: The height of names and distances. Zero draws none.
    text_size: float
    text_color: Color
    distance: DistanceStyle
    #: A mark that is this far above or below the viewer, or more, has a cue (TAG-5).
    height_threshold: float
    #: The width and height of that cue. Zero draws none.
    cue_size: float
    fade: DistanceFade
    #: For the shadow of text, and the outline of a glyph. Transparent draws none.
    edge_color: Color
    #: May be null. It measures names in place of the output's font, which picking and a layout do not have (FONT-6).
    font: Font | None
    #: A mark on another floor is dimmed, and yields to those on this one (FLOOR-4).
    floor: Floor | None
    #: Multiplies such a mark's opacity, from 0 to 1. At 0, it is hidden.
    other_floor_alpha: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            text_size: float = ...,
            text_color: Color | _t.Sequence[float] = ...,
            distance: DistanceStyle = ...,
            height_threshold: float = ...,
            cue_size: float = ...,
            fade: DistanceFade | _t.Sequence[float] = ...,
            edge_color: Color | _t.Sequence[float] = ...,
            font: Font | None = ...,
            floor: Floor | None = ...,
            other_floor_alpha: float = ...,
        ) -> None:
            ...

    def validate(self) -> None:
        """Refuses a style that has a number out of its range. A draw would only leave out that effect (TAG-8)."""
        _calls.call("tacmap_mark_style_validate", _calls.pointer(MarkStyle, self))


class BorderStyle(_structs.Struct):
    """A band round the frame, with badges for N, E, S and W. Sizes are in logical units (BORDER-1, BORDER-2)."""

    __slots__ = ()
    _defaults = "tacmap_border_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("color", Color._layout),
        ("width", _c.c_float),
        ("casing", Color._layout),
        ("casing_width", _c.c_float),
        ("inset", _c.c_float),
        ("badge_size", _c.c_float),
        ("north_color", Color._layout),
        ("text_size", _c.c_float),
        ("text_color", Color._layout),
        ("north", _c.c_size_t),
        ("north_length", _c.c_uint32),
        ("east", _c.c_size_t),
        ("east_length", _c.c_uint32),
        ("south", _c.c_size_t),
        ("south_length", _c.c_uint32),
        ("west", _c.c_size_t),
        ("west_length", _c.c_uint32),
    ]
    _access = {
        "color": _fields.Value(Color),
        "width": _fields.Value(_c.c_float),
        "casing": _fields.Value(Color),
        "casing_width": _fields.Value(_c.c_float),
        "inset": _fields.Value(_c.c_float),
        "badge_size": _fields.Value(_c.c_float),
        "north_color": _fields.Value(Color),
        "text_size": _fields.Value(_c.c_float),
        "text_color": _fields.Value(Color),
        "north": _fields.Text(_c.c_char),
        "east": _fields.Text(_c.c_char),
        "south": _fields.Text(_c.c_char),
        "west": _fields.Text(_c.c_char),
    }

    #: Of the band, and of the ring round a badge.
    color: Color
    width: float
    #: Of a strip on each side of the band, and of a badge.
    casing: Color
    casing_width: float
    #: How much of the border lies over the map. The rest is outside the frame.
    inset: float
    #: A badge's diameter. With zero, there are none.
    badge_size: float
    #: Of north's badge.
    north_color: Color
    text_size: float
    text_color: Color
    #: An empty one has no badge.
    north: str
    east: str
    south: str
    west: str

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            color: Color | _t.Sequence[float] = ...,
            width: float = ...,
            casing: Color | _t.Sequence[float] = ...,
            casing_width: float = ...,
            inset: float = ...,
            badge_size: float = ...,
            north_color: Color | _t.Sequence[float] = ...,
            text_size: float = ...,
            text_color: Color | _t.Sequence[float] = ...,
            north: str = ...,
            east: str = ...,
            south: str = ...,
            west: str = ...,
        ) -> None:
            ...


class ScaleBarStyle(_structs.Struct):
    """A bar that shows a round distance, such as 500 m or 2 km. Sizes are in logical units (SCALE-1, SCALE-2)."""

    __slots__ = ()
    _defaults = "tacmap_scale_bar_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("longest", _c.c_float),
        ("distance", DistanceStyle._layout),
        ("anchor_x", _c.c_float),
        ("anchor_y", _c.c_float),
        ("margin", _c.c_float),
        ("text_size", _c.c_float),
        ("color", Color._layout),
        ("edge_color", Color._layout),
    ]
    _access = {
        "longest": _fields.Value(_c.c_float),
        "distance": _fields.Value(DistanceStyle),
        "anchor_x": _fields.Value(_c.c_float),
        "anchor_y": _fields.Value(_c.c_float),
        "margin": _fields.Value(_c.c_float),
        "text_size": _fields.Value(_c.c_float),
        "color": _fields.Value(Color),
        "edge_color": _fields.Value(Color),
    }

    #: The bar is the longest round distance that fits in this, and in the frame.
    longest: float
    distance: DistanceStyle
    #: Where it stands, from 0 at the frame's left to 1 at its right.
    anchor_x: float
    #: From 0 at the top to 1 at the bottom.
    anchor_y: float
    #: Between it and the frame's edge.
    margin: float
    text_size: float
    color: Color
    #: Round the bar and the text. Transparent draws none.
    edge_color: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            longest: float = ...,
            distance: DistanceStyle = ...,
            anchor_x: float = ...,
            anchor_y: float = ...,
            margin: float = ...,
            text_size: float = ...,
            color: Color | _t.Sequence[float] = ...,
            edge_color: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class CalloutKind(_structs.Struct):
    """One thing that a callout can mean. Everywhere else, a kind is known by its place in the table, from 0."""

    __slots__ = ()
    _defaults = "tacmap_callout_kind_defaults"
    _in_c = [
        ("name", _c.c_size_t),
        ("name_length", _c.c_uint32),
        ("sound_key", _c.c_size_t),
        ("sound_key_length", _c.c_uint32),
        ("color", Color._layout),
        ("glyph", _c.c_int32),
        ("has_lifetime_ms", _c.c_bool),
        ("lifetime_ms", _c.c_int64),
        ("most_live", _c.c_int32),
        ("has_image", _c.c_bool),
        ("image", _c.c_uint64),
    ]
    _access = {
        "name": _fields.Text(_c.c_char),
        "sound_key": _fields.Text(_c.c_char),
        "color": _fields.Value(Color),
        "glyph": _fields.Value(MarkGlyph),
        "lifetime_ms": _fields.Optional(_c.c_int64),
        "most_live": _fields.Value(_c.c_int32),
        "image": _fields.Optional(_c.c_uint64),
    }

    #: For the wheel and for announcements. At most 63 bytes.
    name: str
    #: What the host should play. At most 63 bytes.
    sound_key: str
    color: Color
    glyph: MarkGlyph
    #: With none, the callout stays until it is cancelled.
    lifetime_ms: int | None
    #: How many one sender may have.
    most_live: int
    #: Drawn in place of the glyph, tinted with `color`.
    image: int | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            name: str = ...,
            sound_key: str = ...,
            color: Color | _t.Sequence[float] = ...,
            glyph: MarkGlyph = ...,
            lifetime_ms: int | None = ...,
            most_live: int = ...,
            image: int | None = ...,
        ) -> None:
            ...


class KeptKind(_structs.Struct):
    """A kind as a client keeps it."""

    __slots__ = ()
    _in_c = [
        ("name", _c.c_char * 64),
        ("name_length", _c.c_uint32),
        ("sound_key", _c.c_char * 64),
        ("sound_key_length", _c.c_uint32),
        ("color", Color._layout),
        ("glyph", _c.c_int32),
        ("has_lifetime_ms", _c.c_bool),
        ("lifetime_ms", _c.c_int64),
        ("most_live", _c.c_int32),
        ("has_image", _c.c_bool),
        ("image", _c.c_uint64),
    ]
    _access = {
        "name": _fields.InlineText(_c.c_char),
        "sound_key": _fields.InlineText(_c.c_char),
        "color": _fields.Value(Color),
        "glyph": _fields.Value(MarkGlyph),
        "lifetime_ms": _fields.Optional(_c.c_int64),
        "most_live": _fields.Value(_c.c_int32),
        "image": _fields.Optional(_c.c_uint64),
    }

    name: str
    sound_key: str
    color: Color
    glyph: MarkGlyph
    lifetime_ms: int | None
    most_live: int
    image: int | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            name: str = ...,
            sound_key: str = ...,
            color: Color | _t.Sequence[float] = ...,
            glyph: MarkGlyph = ...,
            lifetime_ms: int | None = ...,
            most_live: int = ...,
            image: int | None = ...,
        ) -> None:
            ...


class CalloutLimit(_structs.Struct):
    """How fast one sender may place callouts. Going over starts a lock-out, which doubles each time (CALL-10,
    CALL-11)."""

    __slots__ = ()
    _defaults = "tacmap_callout_limit_defaults"
    _in_c = [
        ("count", _c.c_int32),
        ("window_ms", _c.c_int64),
        ("lockout_ms", _c.c_int64),
        ("longest_lockout_ms", _c.c_int64),
        ("forgive_ms", _c.c_int64),
    ]
    _access = {
        "count": _fields.Value(_c.c_int32),
        "window_ms": _fields.Value(_c.c_int64),
        "lockout_ms": _fields.Value(_c.c_int64),
        "longest_lockout_ms": _fields.Value(_c.c_int64),
        "forgive_ms": _fields.Value(_c.c_int64),
    }

    #: How many in any window, at most 16. 0 is no limit.
    count: int
    window_ms: int
    #: The first lock-out.
    lockout_ms: int
    #: Where the doubling stops.
    longest_lockout_ms: int
    #: This long after a lock-out, the next is a first one again.
    forgive_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            count: int = ...,
            window_ms: int = ...,
            lockout_ms: int = ...,
            longest_lockout_ms: int = ...,
            forgive_ms: int = ...,
        ) -> None:
            ...


class CalloutSettings(_structs.Struct):
    """Give the same settings to the server and to each client. They copy what they need (CALL-1)."""

    __slots__ = ()
    _defaults = "tacmap_callout_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("match", _c.c_uint32),
        ("kinds", _c.c_size_t),
        ("kinds_count", _c.c_uint32),
        ("kinds_stride", _c.c_uint32),
        ("renew_radius", _c.c_float),
        ("limit", CalloutLimit._layout),
        ("follow_interval_ms", _c.c_int64),
        ("announce_ms", _c.c_int64),
    ]
    _access = {
        "match": _fields.Value(_c.c_uint32),
        "kinds": _fields.Many(CalloutKind),
        "renew_radius": _fields.Value(_c.c_float),
        "limit": _fields.Value(CalloutLimit),
        "follow_interval_ms": _fields.Value(_c.c_int64),
        "announce_ms": _fields.Value(_c.c_int64),
    }

    #: A number that differs from the last match's (CALL-18).
    match: int
    #: A null pointer stands for the six default kinds.
    kinds: _arrays.Items[CalloutKind]
    #: Placing a kind again this near renews the callout.
    renew_radius: float
    limit: CalloutLimit
    #: The least time between two reports of a moving target.
    follow_interval_ms: int
    #: A callout that is older when it arrives appears silently.
    announce_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            match: int = ...,
            kinds: _t.Iterable[CalloutKind] | _arrays.Buffer = ...,
            renew_radius: float = ...,
            limit: CalloutLimit | _t.Sequence[float] = ...,
            follow_interval_ms: int = ...,
            announce_ms: int = ...,
        ) -> None:
            ...


class CalloutPlacement(_structs.Struct):
    """What a player points at, and what they mean by it."""

    __slots__ = ()
    _defaults = "tacmap_callout_placement_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("kind", _c.c_uint8),
        ("position", Point3._layout),
        ("has_target", _c.c_bool),
        ("target", _c.c_uint64),
    ]
    _access = {
        "kind": _fields.Value(_c.c_uint8),
        "position": _fields.Value(Point3),
        "target": _fields.Optional(_c.c_uint64),
    }

    kind: int
    position: Point3
    #: The unit or object to follow.
    target: int | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            kind: int = ...,
            position: Point3 | _t.Sequence[float] = ...,
            target: int | None = ...,
        ) -> None:
            ...


class Callout(_structs.Struct):
    """A live callout at one moment."""

    __slots__ = ()
    _in_c = [
        ("id", _c.c_uint64),
        ("sender", _c.c_uint64),
        ("kind", _c.c_uint8),
        ("position", Point3._layout),
        ("has_target", _c.c_bool),
        ("target", _c.c_uint64),
        ("age_ms", _c.c_int64),
        ("acknowledgements", _c.c_uint32),
        ("has_acknowledged_by", _c.c_bool),
        ("acknowledged_by", _c.c_uint64),
        ("acknowledged", _c.c_bool),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "sender": _fields.Value(_c.c_uint64),
        "kind": _fields.Value(_c.c_uint8),
        "position": _fields.Value(Point3),
        "target": _fields.Optional(_c.c_uint64),
        "age_ms": _fields.Value(_c.c_int64),
        "acknowledgements": _fields.Value(_c.c_uint32),
        "acknowledged_by": _fields.Optional(_c.c_uint64),
        "acknowledged": _fields.Value(_c.c_bool),
    }

    id: int
    sender: int
    kind: int
    position: Point3
    #: What it follows, until its sender loses sight of that.
    target: int | None
    #: Since it was placed or last renewed.
    age_ms: int
    acknowledgements: int
    #: The latest teammate to acknowledge it.
    acknowledged_by: int | None
    #: On a client: this player has acknowledged it.
    acknowledged: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            sender: int = ...,
            kind: int = ...,
            position: Point3 | _t.Sequence[float] = ...,
            target: int | None = ...,
            age_ms: int = ...,
            acknowledgements: int = ...,
            acknowledged_by: int | None = ...,
            acknowledged: bool = ...,
        ) -> None:
            ...


class Sighting(_structs.Struct):
    """Where a player sees a target now. Leave out what is hidden from them or gone."""

    __slots__ = ()
    _in_c = [("sender", _c.c_uint64), ("target", _c.c_uint64), ("position", Point3._layout)]
    _access = {
        "sender": _fields.Value(_c.c_uint64),
        "target": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point3),
    }

    #: The player who sees it. A client does not read this.
    sender: int
    target: int
    position: Point3

    if _t.TYPE_CHECKING:
        def __init__(self, sender: int = ..., target: int = ..., position: Point3 | _t.Sequence[float] = ...) -> None:
            ...


class CalloutOutcome(_structs.Struct):
    """The server's answer to a request, for the host's logs and bots."""

    __slots__ = ()
    _in_c = [("verdict", _c.c_int32), ("has_id", _c.c_bool), ("id", _c.c_uint64), ("wait_ms", _c.c_int64)]
    _access = {
        "verdict": _fields.Value(CalloutVerdict),
        "id": _fields.Optional(_c.c_uint64),
        "wait_ms": _fields.Value(_c.c_int64),
    }

    verdict: CalloutVerdict
    id: int | None
    #: When held back: how long the player must wait.
    wait_ms: int

    if _t.TYPE_CHECKING:
        def __init__(self, verdict: CalloutVerdict = ..., id: int | None = ..., wait_ms: int = ...) -> None:
            ...


class CalloutNotice(_structs.Struct):
    """Something to play a sound for and to write in the chat. Each comes once (CALL-21)."""

    __slots__ = ()
    _in_c = [
        ("event", _c.c_int32),
        ("player", _c.c_uint64),
        ("callout", Callout._layout),
        ("name", _c.c_char * 64),
        ("name_length", _c.c_uint32),
        ("sound_key", _c.c_char * 64),
        ("sound_key_length", _c.c_uint32),
    ]
    _access = {
        "event": _fields.Value(CalloutEvent),
        "player": _fields.Value(_c.c_uint64),
        "callout": _fields.Value(Callout),
        "name": _fields.InlineText(_c.c_char),
        "sound_key": _fields.InlineText(_c.c_char),
    }

    event: CalloutEvent
    #: The sender, or the teammate who acknowledged.
    player: int
    callout: Callout
    name: str
    sound_key: str

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            event: CalloutEvent = ...,
            player: int = ...,
            callout: Callout = ...,
            name: str = ...,
            sound_key: str = ...,
        ) -> None:
            ...


class WheelSettings(_structs.Struct):
    """What is on a wheel, and how far the player must move to pick it (WHEEL-1)."""

    __slots__ = ()
    _defaults = "tacmap_wheel_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("kinds", _c.c_size_t),
        ("kinds_count", _c.c_uint32),
        ("has_click_kind", _c.c_bool),
        ("click_kind", _c.c_uint8),
        ("radius", _c.c_float),
        ("dead_zone", _c.c_float),
        ("stick_dead_zone", _c.c_float),
        ("show_after_ms", _c.c_int64),
    ]
    _access = {
        "kinds": _fields.Many(_c.c_uint8),
        "click_kind": _fields.Optional(_c.c_uint8),
        "radius": _fields.Value(_c.c_float),
        "dead_zone": _fields.Value(_c.c_float),
        "stick_dead_zone": _fields.Value(_c.c_float),
        "show_after_ms": _fields.Value(_c.c_int64),
    }

    #: One for each sector, clockwise from the top. A null pointer stands for the default kinds.
    kinds: _arrays.Items[int]
    #: What a plain click gives.
    click_kind: int | None
    #: In logical units.
    radius: float
    #: The radius of the middle, where nothing is picked.
    dead_zone: float
    #: How far a stick must be tilted to pick, below 1.
    stick_dead_zone: float
    #: How long a still press lasts before the wheel shows.
    show_after_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            kinds: _t.Iterable[int] | _arrays.Buffer = ...,
            click_kind: int | None = ...,
            radius: float = ...,
            dead_zone: float = ...,
            stick_dead_zone: float = ...,
            show_after_ms: int = ...,
        ) -> None:
            ...


class OpenWheel(_structs.Struct):
    """A wheel that is open, as it is at one moment. Its sizes are in physical pixels."""

    __slots__ = ()
    _in_c = [
        ("center", Pixel._layout),
        ("radius", _c.c_float),
        ("dead_zone", _c.c_float),
        ("ui_scale", _c.c_float),
        ("kinds", _c.c_uint8 * 12),
        ("kinds_count", _c.c_uint32),
        ("has_sector", _c.c_bool),
        ("sector", _c.c_uint32),
        ("has_kind", _c.c_bool),
        ("kind", _c.c_uint8),
        ("visible", _c.c_bool),
    ]
    _access = {
        "center": _fields.Value(Pixel),
        "radius": _fields.Value(_c.c_float),
        "dead_zone": _fields.Value(_c.c_float),
        "ui_scale": _fields.Value(_c.c_float),
        "kinds": _fields.InlineMany(_c.c_uint8),
        "sector": _fields.Optional(_c.c_uint32),
        "kind": _fields.Optional(_c.c_uint8),
        "visible": _fields.Value(_c.c_bool),
    }

    center: Pixel
    radius: float
    dead_zone: float
    ui_scale: float
    #: One for each sector.
    kinds: _arrays.Items[int]
    #: The one that is picked.
    sector: int | None
    #: What a release would give.
    kind: int | None
    visible: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            center: Pixel | _t.Sequence[float] = ...,
            radius: float = ...,
            dead_zone: float = ...,
            ui_scale: float = ...,
            kinds: _t.Iterable[int] | _arrays.Buffer = ...,
            sector: int | None = ...,
            kind: int | None = ...,
            visible: bool = ...,
        ) -> None:
            ...


class FogSettings(_structs.Struct):
    """Divides the map into square cells, from its north-west corner. Columns run east and rows run south (FOG-1)."""

    __slots__ = ()
    _defaults = "tacmap_fog_settings_defaults"
    _in_c = [("struct_size", _c.c_uint32), ("bounds", Bounds._layout), ("cell", _c.c_float), ("wrap", _c.c_int32)]
    _access = {"bounds": _fields.Value(Bounds), "cell": _fields.Value(_c.c_float), "wrap": _fields.Value(MapWrap)}

    bounds: Bounds
    #: The side of a cell, in world units.
    cell: float
    wrap: MapWrap

    if _t.TYPE_CHECKING:
        def __init__(self, bounds: Bounds | _t.Sequence[float] = ..., cell: float = ..., wrap: MapWrap = ...) -> None:
            ...


class WholeRect(_structs.Struct):
    """A rectangle of whole pixels or cells, from its top-left corner."""

    __slots__ = ()
    _in_c = [("x", _c.c_int32), ("y", _c.c_int32), ("width", _c.c_int32), ("height", _c.c_int32)]
    _access = {
        "x": _fields.Value(_c.c_int32),
        "y": _fields.Value(_c.c_int32),
        "width": _fields.Value(_c.c_int32),
        "height": _fields.Value(_c.c_int32),
    }

    x: int
    y: int
    width: int
    height: int

    if _t.TYPE_CHECKING:
        def __init__(self, x: int = ..., y: int = ..., width: int = ..., height: int = ...) -> None:
            ...


class FogStyle(_structs.Struct):
    """How the fog's image looks. The default shades are the opacity of a dark layer over the terrain (FOG-11)."""

    __slots__ = ()
    _defaults = "tacmap_fog_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("unseen", _c.c_uint8),
        ("explored", _c.c_uint8),
        ("visible", _c.c_uint8),
        ("soft_edges", _c.c_bool),
        ("fade_ms", _c.c_int64),
    ]
    _access = {
        "unseen": _fields.Value(_c.c_uint8),
        "explored": _fields.Value(_c.c_uint8),
        "visible": _fields.Value(_c.c_uint8),
        "soft_edges": _fields.Value(_c.c_bool),
        "fade_ms": _fields.Value(_c.c_int64),
    }

    unseen: int
    explored: int
    visible: int
    #: Blends each cell with the eight around it (FOG-12).
    soft_edges: bool
    #: How long Fog.fade_image() takes from a shade of 0 to 255.
    fade_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            unseen: int = ...,
            explored: int = ...,
            visible: int = ...,
            soft_edges: bool = ...,
            fade_ms: int = ...,
        ) -> None:
            ...


class ZoomRange(_structs.Struct):
    """The least and the greatest zoom that a player may choose."""

    __slots__ = ()
    _in_c = [("low", _c.c_float), ("high", _c.c_float)]
    _access = {"low": _fields.Value(_c.c_float), "high": _fields.Value(_c.c_float)}

    low: float
    high: float

    if _t.TYPE_CHECKING:
        def __init__(self, low: float = ..., high: float = ...) -> None:
            ...


class ControllerSettings(_structs.Struct):
    """How a controller behaves (CTRL-1)."""

    __slots__ = ()
    _defaults = "tacmap_controller_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("zoom_range", ZoomRange._layout),
        ("wheel_step", _c.c_float),
        ("drag_threshold", _c.c_float),
        ("limit", _c.c_int32),
        ("ease_ms", _c.c_int64),
        ("glide_ms", _c.c_int64),
        ("fit_padding", _c.c_float),
        ("stick_speed", _c.c_float),
        ("stick_dead_zone", _c.c_float),
        ("trigger_zoom", _c.c_float),
        ("settle_radius", _c.c_float),
    ]
    _access = {
        "zoom_range": _fields.Value(ZoomRange),
        "wheel_step": _fields.Value(_c.c_float),
        "drag_threshold": _fields.Value(_c.c_float),
        "limit": _fields.Value(PanLimit),
        "ease_ms": _fields.Value(_c.c_int64),
        "glide_ms": _fields.Value(_c.c_int64),
        "fit_padding": _fields.Value(_c.c_float),
        "stick_speed": _fields.Value(_c.c_float),
        "stick_dead_zone": _fields.Value(_c.c_float),
        "trigger_zoom": _fields.Value(_c.c_float),
        "settle_radius": _fields.Value(_c.c_float),
    }

    zoom_range: ZoomRange
    #: One notch of the wheel multiplies the zoom by this. It is above 1.
    wheel_step: float
    #: A press that strays further than this, in logical units, is a drag and no click.
    drag_threshold: float
    limit: PanLimit
    #: How long an eased zoom takes, and how long the reticle takes to reach a mark (MOVE-3).
    ease_ms: int
    #: How long the map glides on after a flick. Try 600. With 0 it does not (MOVE-4).
    glide_ms: int
    #: Logical units that are kept clear round fitted bounds or a fitted route (MOVE-6).
    fit_padding: float
    #: Logical units a second, at full tilt (MOVE-7).
    stick_speed: float
    #: A stick or a trigger that is pushed no further is at rest. It is below 1.
    stick_dead_zone: float
    #: A second of a full trigger multiplies the zoom by this. It is at least 1.
    trigger_zoom: float
    #: A reticle settles on a mark that is within so many logical units (MOVE-9).
    settle_radius: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            zoom_range: ZoomRange | _t.Sequence[float] = ...,
            wheel_step: float = ...,
            drag_threshold: float = ...,
            limit: PanLimit = ...,
            ease_ms: int = ...,
            glide_ms: int = ...,
            fit_padding: float = ...,
            stick_speed: float = ...,
            stick_dead_zone: float = ...,
            trigger_zoom: float = ...,
            settle_radius: float = ...,
        ) -> None:
            ...


class GestureResult(_structs.Struct):
    """What came of an event."""

    __slots__ = ()
    _in_c = [("consumed", _c.c_bool), ("has_click", _c.c_bool), ("click", Pixel._layout)]
    _access = {"consumed": _fields.Value(_c.c_bool), "click": _fields.Optional(Pixel)}

    #: If not, the event goes on to the game.
    consumed: bool
    #: The release ended a click, which was pressed at this pixel.
    click: Pixel | None

    if _t.TYPE_CHECKING:
        def __init__(self, consumed: bool = ..., click: Pixel | _t.Sequence[float] | None = ...) -> None:
            ...


class Mark(_structs.Struct):
    """A contact with more to show: a quest giver, a teammate, an objective. Keep the crowd of plain units as contacts,
    which are faster to draw. The fields up to `edge_keeps_look` are as in a Contact. With a `size` of zero there is no
    icon, and the name stands on the place (TAG-2)."""

    __slots__ = ()
    _defaults = "tacmap_mark_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("position", Point._layout),
        ("color", Color._layout),
        ("size", _c.c_float),
        ("image", _c.c_uint64),
        ("heading", _c.c_float),
        ("has_image", _c.c_bool),
        ("edge_marker", _c.c_bool),
        ("upright", _c.c_bool),
        ("edge_keeps_look", _c.c_bool),
        ("name", _c.c_size_t),
        ("name_length", _c.c_uint32),
        ("has_height", _c.c_bool),
        ("height", _c.c_float),
        ("priority", _c.c_uint8),
        ("show_distance", _c.c_bool),
        ("fades", _c.c_bool),
        ("has_glyph", _c.c_bool),
        ("glyph", _c.c_int32),
        ("always", _c.c_bool),
        ("has_icon_zoom", _c.c_bool),
        ("icon_zoom", ZoomRange._layout),
        ("has_name_zoom", _c.c_bool),
        ("name_zoom", ZoomRange._layout),
        ("has_text_size", _c.c_bool),
        ("text_size", _c.c_float),
        ("has_text_color", _c.c_bool),
        ("text_color", Color._layout),
        ("has_name_width", _c.c_bool),
        ("name_width", _c.c_float),
        ("in_fog", _c.c_int32),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point),
        "color": _fields.Value(Color),
        "size": _fields.Value(_c.c_float),
        "image": _fields.Optional(_c.c_uint64),
        "heading": _fields.Value(_c.c_float),
        "edge_marker": _fields.Value(_c.c_bool),
        "upright": _fields.Value(_c.c_bool),
        "edge_keeps_look": _fields.Value(_c.c_bool),
        "name": _fields.Text(_c.c_char),
        "height": _fields.Optional(_c.c_float),
        "priority": _fields.Value(_c.c_uint8),
        "show_distance": _fields.Value(_c.c_bool),
        "fades": _fields.Value(_c.c_bool),
        "glyph": _fields.Optional(MarkGlyph),
        "always": _fields.Value(_c.c_bool),
        "icon_zoom": _fields.Optional(ZoomRange),
        "name_zoom": _fields.Optional(ZoomRange),
        "text_size": _fields.Optional(_c.c_float),
        "text_color": _fields.Optional(Color),
        "name_width": _fields.Optional(_c.c_float),
        "in_fog": _fields.Value(InFog),
    }

    id: int
    position: Point
    color: Color
    size: float
    image: int | None
    heading: float
    edge_marker: bool
    upright: bool
    edge_keeps_look: bool
    #: Written beside the mark (TAG-6).
    name: str
    #: In world units. With one, the mark may get an above or below cue (TAG-5).
    height: float | None
    #: A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    priority: int
    #: Its distance from the viewer is written under the name.
    show_distance: bool
    #: False keeps it clear of the style's `fade`.
    fades: bool
    #: Drawn in place of the square, if there is no image (GLYPH-1).
    glyph: MarkGlyph | None
    #: It is above every priority, and its icon is never left out (TAG-3).
    always: bool
    #: On a map, it shows only at these zooms (TAG-20).
    icon_zoom: ZoomRange | None
    #: Where it shows, its text does only at these zooms.
    name_zoom: ZoomRange | None
    #: In place of the style's.
    text_size: float | None
    #: In place of the style's.
    text_color: Color | None
    #: The name's width over its text size, for a script that needs shaping (TAG-18).
    name_width: float | None
    #: It matters only in a scene that has a `sight` (FOG-18).
    in_fog: InFog

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            position: Point | _t.Sequence[float] = ...,
            color: Color | _t.Sequence[float] = ...,
            size: float = ...,
            image: int | None = ...,
            heading: float = ...,
            edge_marker: bool = ...,
            upright: bool = ...,
            edge_keeps_look: bool = ...,
            name: str = ...,
            height: float | None = ...,
            priority: int = ...,
            show_distance: bool = ...,
            fades: bool = ...,
            glyph: MarkGlyph | None = ...,
            always: bool = ...,
            icon_zoom: ZoomRange | _t.Sequence[float] | None = ...,
            name_zoom: ZoomRange | _t.Sequence[float] | None = ...,
            text_size: float | None = ...,
            text_color: Color | _t.Sequence[float] | None = ...,
            name_width: float | None = ...,
            in_fog: InFog = ...,
        ) -> None:
            ...


class MarkScene(_structs.Struct):
    """The marks of one frame. Give the same scene to drawing and to picking."""

    __slots__ = ()
    _defaults = "tacmap_mark_scene_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("marks", _c.c_size_t),
        ("marks_count", _c.c_uint32),
        ("marks_stride", _c.c_uint32),
        ("has_viewer", _c.c_bool),
        ("viewer", Point3._layout),
        ("style", _c.c_size_t),
        ("sight", _c.c_size_t),
    ]
    _access = {
        "marks": _fields.Many(Mark),
        "viewer": _fields.Optional(Point3),
        "style": _fields.Pointer(MarkStyle),
        "sight": _fields.StatePointer(Fog),
    }

    marks: _arrays.Items[Mark]
    #: Where distances and heights are measured from. With none, the view's centre.
    viewer: Point3 | None
    style: MarkStyle | None
    #: A mark that this fog hides is not drawn, named or picked (FOG-18).
    sight: Fog | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            marks: _t.Iterable[Mark] | _arrays.Buffer = ...,
            viewer: Point3 | _t.Sequence[float] | None = ...,
            style: MarkStyle | None = ...,
            sight: Fog | None = ...,
        ) -> None:
            ...


class ClassMarkStyle(_structs.Struct):
    """What Warcraft III's marks of all classes have in common (TAG-11)."""

    __slots__ = ()
    _defaults = "tacmap_class_mark_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("interface_unit", _c.c_float),
        ("ally_filter", _c.c_uint8),
        ("ally", Color._layout),
        ("enemy", Color._layout),
        ("creep", Color._layout),
    ]
    _access = {
        "interface_unit": _fields.Value(_c.c_float),
        "ally_filter": _fields.Value(_c.c_uint8),
        "ally": _fields.Value(Color),
        "enemy": _fields.Value(Color),
        "creep": _fields.Value(Color),
    }

    #: Logical units in one unit of Warcraft III's interface, in which the screen is 0.6 high.
    interface_unit: float
    #: The ally colour filter's state: 0 is off, and any other is on.
    ally_filter: int
    ally: Color
    enemy: Color
    creep: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            interface_unit: float = ...,
            ally_filter: int = ...,
            ally: Color | _t.Sequence[float] = ...,
            enemy: Color | _t.Sequence[float] = ...,
            creep: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class ClassMark(_structs.Struct):
    """The parts of a contact that its class decides."""

    __slots__ = ()
    _in_c = [
        ("size", _c.c_float),
        ("color", Color._layout),
        ("skin_key", _c.c_char * 64),
        ("skin_key_length", _c.c_uint32),
    ]
    _access = {
        "size": _fields.Value(_c.c_float),
        "color": _fields.Value(Color),
        "skin_key": _fields.InlineText(_c.c_char),
    }

    #: In logical units.
    size: float
    color: Color
    #: The skin's key for the icon, which you draw upright. Empty for a plain square.
    skin_key: str

    if _t.TYPE_CHECKING:
        def __init__(self, size: float = ..., color: Color | _t.Sequence[float] = ..., skin_key: str = ...) -> None:
            ...


class CompassBar(_structs.Struct):
    """Where the bar is on the screen, and where the player stands and looks this frame (BAR-4)."""

    __slots__ = ()
    _defaults = "tacmap_compass_bar_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("rect", Rect._layout),
        ("origin", Point._layout),
        ("heading", _c.c_float),
        ("arc", _c.c_float),
        ("ui_scale", _c.c_float),
        ("wrap", WrapPeriod._layout),
    ]
    _access = {
        "rect": _fields.Value(Rect),
        "origin": _fields.Value(Point),
        "heading": _fields.Value(_c.c_float),
        "arc": _fields.Value(_c.c_float),
        "ui_scale": _fields.Value(_c.c_float),
        "wrap": _fields.Value(WrapPeriod),
    }

    #: In logical units.
    rect: Rect
    #: The player's place, from which bearings are taken.
    origin: Point
    #: The bearing at the bar's middle.
    heading: float
    #: The degrees from one end to the other, at most 360.
    arc: float
    ui_scale: float
    #: Where the world wraps, bearings and distances go the shorter way round (BAR-5).
    wrap: WrapPeriod

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            rect: Rect | _t.Sequence[float] = ...,
            origin: Point | _t.Sequence[float] = ...,
            heading: float = ...,
            arc: float = ...,
            ui_scale: float = ...,
            wrap: WrapPeriod | _t.Sequence[float] = ...,
        ) -> None:
            ...

    def mark(self, point: Point | _t.Sequence[float]) -> CompassSpot:
        """A point's bearing, its distance and its place on the bar. Refuses a non-finite point (BAR-1 to BAR-3)."""
        return _calls.call(
            "tacmap_compass_bar_mark",
            _calls.pointer(CompassBar, self),
            _calls.pointer(Point, point),
            _calls.Result(CompassSpot),
        )

    def mark_all(self, points: Points, out: _arrays.Buffer | None = None) -> _arrays.Items[CompassSpot]:
        """A spot for every point."""
        return _calls.call(
            "tacmap_compass_bar_mark_all",
            _calls.pointer(CompassBar, self),
            _calls.pointer(Points, points),
            _calls.Room(CompassSpot, out),
        )

    def draw_marks(self, scene: MarkScene, output: Output, style: CompassStyle | None = None) -> None:
        """Draws the bar with the marks that the other surfaces draw too. Those with text hang in rows under it, and the
        rest stand on its top edge. Icons have the bar's `mark_size`, and text follows the scene's style (BAR-6 to
        BAR-13)."""
        _calls.call(
            "tacmap_compass_bar_draw_marks",
            _calls.pointer(CompassBar, self),
            _calls.pointer(MarkScene, scene),
            _calls.pointer_or_null(CompassStyle, style),
            _calls.state(Output, output, changed=True),
        )

    def draw(
        self,
        marks: _t.Iterable[CompassMark] | _arrays.Buffer,
        output: Output,
        style: CompassStyle | None = None,
    ) -> None:
        """The same for marks of the bar alone. Earlier ones have the first choice of row."""
        _calls.call(
            "tacmap_compass_bar_draw",
            _calls.pointer(CompassBar, self),
            _calls.array(CompassMark, marks, stride=True),
            _calls.pointer_or_null(CompassStyle, style),
            _calls.state(Output, output, changed=True),
        )


class CompassSpot(_structs.Struct):
    """Where a place in the world is on the bar."""

    __slots__ = ()
    _in_c = [
        ("valid", _c.c_bool),
        ("bearing", _c.c_float),
        ("distance", _c.c_float),
        ("x", _c.c_float),
        ("in_view", _c.c_bool),
    ]
    _access = {
        "valid": _fields.Value(_c.c_bool),
        "bearing": _fields.Value(_c.c_float),
        "distance": _fields.Value(_c.c_float),
        "x": _fields.Value(_c.c_float),
        "in_view": _fields.Value(_c.c_bool),
    }

    #: False for a point of a batch that is not finite.
    valid: bool
    #: From the player to the place, from 0 to below 360.
    bearing: float
    #: Along the ground, in world units.
    distance: float
    #: In physical pixels. Out of view, it is an end of the bar.
    x: float
    in_view: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            valid: bool = ...,
            bearing: float = ...,
            distance: float = ...,
            x: float = ...,
            in_view: bool = ...,
        ) -> None:
            ...


class CompassMark(_structs.Struct):
    """A place to show on the bar this frame, such as an objective or a teammate."""

    __slots__ = ()
    _defaults = "tacmap_compass_mark_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("position", Point._layout),
        ("color", Color._layout),
        ("glyph", _c.c_int32),
        ("has_image", _c.c_bool),
        ("image", _c.c_uint64),
        ("show_distance", _c.c_bool),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point),
        "color": _fields.Value(Color),
        "glyph": _fields.Value(MarkGlyph),
        "image": _fields.Optional(_c.c_uint64),
        "show_distance": _fields.Value(_c.c_bool),
    }

    #: Its commands carry this.
    id: int
    position: Point
    color: Color
    glyph: MarkGlyph
    #: Drawn in place of the glyph, tinted with `color`.
    image: int | None
    show_distance: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            position: Point | _t.Sequence[float] = ...,
            color: Color | _t.Sequence[float] = ...,
            glyph: MarkGlyph = ...,
            image: int | None = ...,
            show_distance: bool = ...,
        ) -> None:
            ...


class CompassName(_structs.Struct):
    """The name of a direction. An empty one is left out."""

    __slots__ = ()
    _in_c = [("text", _c.c_size_t), ("text_length", _c.c_uint32)]
    _access = {"text": _fields.Text(_c.c_char)}

    text: str

    if _t.TYPE_CHECKING:
        def __init__(self, text: str = ...) -> None:
            ...


class CompassStyle(_structs.Struct):
    """How the bar looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
    transparent (BAR-6 to BAR-11)."""

    __slots__ = ()
    _defaults = "tacmap_compass_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("background", Color._layout),
        ("tick_color", Color._layout),
        ("text_color", Color._layout),
        ("edge_color", Color._layout),
        ("tick_step", _c.c_int32),
        ("tick_width", _c.c_float),
        ("name_size", _c.c_float),
        ("number_size", _c.c_float),
        ("fade_width", _c.c_float),
        ("mark_size", _c.c_float),
        ("mark_spacing", _c.c_float),
        ("mark_rows", _c.c_int32),
        ("distance_size", _c.c_float),
        ("distance", DistanceStyle._layout),
        ("names", _c.c_size_t),
        ("names_count", _c.c_uint32),
    ]
    _access = {
        "background": _fields.Value(Color),
        "tick_color": _fields.Value(Color),
        "text_color": _fields.Value(Color),
        "edge_color": _fields.Value(Color),
        "tick_step": _fields.Value(_c.c_int32),
        "tick_width": _fields.Value(_c.c_float),
        "name_size": _fields.Value(_c.c_float),
        "number_size": _fields.Value(_c.c_float),
        "fade_width": _fields.Value(_c.c_float),
        "mark_size": _fields.Value(_c.c_float),
        "mark_spacing": _fields.Value(_c.c_float),
        "mark_rows": _fields.Value(_c.c_int32),
        "distance_size": _fields.Value(_c.c_float),
        "distance": _fields.Value(DistanceStyle),
        "names": _fields.Many(CompassName),
    }

    background: Color
    tick_color: Color
    #: For the names, the numbers and the distances.
    text_color: Color
    #: For the glyphs' outlines, and the distances' shadows.
    edge_color: Color
    #: Degrees between ticks. It must divide 360, or there are none.
    tick_step: int
    tick_width: float
    name_size: float
    #: For the bearings that are written between the names.
    number_size: float
    #: Ticks and text fade out over this much of each end.
    fade_width: float
    mark_size: float
    #: The width kept for a mark and its distance. A closer mark moves down a row.
    mark_spacing: float
    #: How many rows may hang under the bar.
    mark_rows: int
    distance_size: float
    distance: DistanceStyle
    #: Eight, clockwise from north. With none, they are N, NE, E and so on.
    names: _arrays.Items[CompassName]

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            background: Color | _t.Sequence[float] = ...,
            tick_color: Color | _t.Sequence[float] = ...,
            text_color: Color | _t.Sequence[float] = ...,
            edge_color: Color | _t.Sequence[float] = ...,
            tick_step: int = ...,
            tick_width: float = ...,
            name_size: float = ...,
            number_size: float = ...,
            fade_width: float = ...,
            mark_size: float = ...,
            mark_spacing: float = ...,
            mark_rows: int = ...,
            distance_size: float = ...,
            distance: DistanceStyle = ...,
            names: _t.Iterable[CompassName] | _arrays.Buffer = ...,
        ) -> None:
            ...


class CalloutStyle(_structs.Struct):
    """How callouts look. Their shapes and colours are their kinds'. Sizes are in logical units. A part is left out if
    its size is zero or its colour is fully transparent (SHOW-1 to SHOW-6)."""

    __slots__ = ()
    _defaults = "tacmap_callout_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("map_size", _c.c_float),
        ("screen_size", _c.c_float),
        ("text_size", _c.c_float),
        ("text_color", Color._layout),
        ("edge_color", Color._layout),
        ("pulse_ms", _c.c_int64),
        ("distance", DistanceStyle._layout),
    ]
    _access = {
        "map_size": _fields.Value(_c.c_float),
        "screen_size": _fields.Value(_c.c_float),
        "text_size": _fields.Value(_c.c_float),
        "text_color": _fields.Value(Color),
        "edge_color": _fields.Value(Color),
        "pulse_ms": _fields.Value(_c.c_int64),
        "distance": _fields.Value(DistanceStyle),
    }

    #: Of a symbol on the minimap.
    map_size: float
    #: Of a symbol over the world.
    screen_size: float
    #: Of the distance, and of the count of acknowledgements.
    text_size: float
    text_color: Color
    #: For the glyphs' outlines, and the text's shadow.
    edge_color: Color
    #: How long a ring spreads from a new or renewed callout.
    pulse_ms: int
    distance: DistanceStyle

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            map_size: float = ...,
            screen_size: float = ...,
            text_size: float = ...,
            text_color: Color | _t.Sequence[float] = ...,
            edge_color: Color | _t.Sequence[float] = ...,
            pulse_ms: int = ...,
            distance: DistanceStyle = ...,
        ) -> None:
            ...


class WheelStyle(_structs.Struct):
    """How the wheel looks. Its radius is in its settings (WHEEL-9 to WHEEL-11)."""

    __slots__ = ()
    _defaults = "tacmap_wheel_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("sector_color", Color._layout),
        ("picked_color", Color._layout),
        ("line_color", Color._layout),
        ("text_color", Color._layout),
        ("edge_color", Color._layout),
        ("symbol_size", _c.c_float),
        ("text_size", _c.c_float),
    ]
    _access = {
        "sector_color": _fields.Value(Color),
        "picked_color": _fields.Value(Color),
        "line_color": _fields.Value(Color),
        "text_color": _fields.Value(Color),
        "edge_color": _fields.Value(Color),
        "symbol_size": _fields.Value(_c.c_float),
        "text_size": _fields.Value(_c.c_float),
    }

    sector_color: Color
    picked_color: Color
    #: Between the sectors.
    line_color: Color
    text_color: Color
    #: For the glyphs' outlines, and the text's shadow.
    edge_color: Color
    symbol_size: float
    text_size: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            sector_color: Color | _t.Sequence[float] = ...,
            picked_color: Color | _t.Sequence[float] = ...,
            line_color: Color | _t.Sequence[float] = ...,
            text_color: Color | _t.Sequence[float] = ...,
            edge_color: Color | _t.Sequence[float] = ...,
            symbol_size: float = ...,
            text_size: float = ...,
        ) -> None:
            ...


class Grid(_structs.Struct):
    """Bounds divided into equal columns and as many rows. A cell is column * divisions + row, from the north-west."""

    __slots__ = ()
    _defaults = "tacmap_grid_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("bounds", Bounds._layout),
        ("divisions", _c.c_int32),
        ("last_column", _c.c_int32),
    ]
    _access = {
        "bounds": _fields.Value(Bounds),
        "divisions": _fields.Value(_c.c_int32),
        "last_column": _fields.Value(LastColumn),
    }

    bounds: Bounds
    #: From 1 to 25.
    divisions: int
    last_column: LastColumn

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            bounds: Bounds | _t.Sequence[float] = ...,
            divisions: int = ...,
            last_column: LastColumn = ...,
        ) -> None:
            ...

    def cell_at(self, point: Point | _t.Sequence[float]) -> int:
        """The cell nearest a finite point, which need not be on the map (GRID-2)."""
        return _calls.call(
            "tacmap_grid_cell_at",
            _calls.pointer(Grid, self),
            _calls.pointer(Point, point),
            _calls.Result(_c.c_int32),
        )

    def cells_at(self, points: Points, out: _arrays.Buffer | None = None) -> _arrays.Items[int]:
        """The cell of every point, or TACMAP_NO_CELL for one that is not finite."""
        return _calls.call(
            "tacmap_grid_cells_at",
            _calls.pointer(Grid, self),
            _calls.pointer(Points, points),
            _calls.Room(_c.c_int32, out),
        )

    def admits(self, point: Point | _t.Sequence[float]) -> bool:
        """Says whether a point is on the map, edges included (GRID-3)."""
        return _calls.call(
            "tacmap_grid_admits",
            _calls.pointer(Grid, self),
            _calls.pointer(Point, point),
            _calls.Result(_c.c_bool),
        )

    def corner(self, cell: int) -> Point:
        """A cell's north-west corner (GRID-8)."""
        return _calls.call(
            "tacmap_grid_corner",
            _calls.pointer(Grid, self),
            _calls.value(_c.c_int32, cell),
            _calls.Result(Point),
        )

    def center(self, cell: int) -> Point:
        """A cell's centre (GRID-9)."""
        return _calls.call(
            "tacmap_grid_center",
            _calls.pointer(Grid, self),
            _calls.value(_c.c_int32, cell),
            _calls.Result(Point),
        )


class PlanePoint(_structs.Struct):
    """A place on the plane on which World of Tanks lays out its minimap: u right, v down."""

    __slots__ = ()
    _in_c = [("u", _c.c_float), ("v", _c.c_float)]
    _access = {"u": _fields.Value(_c.c_float), "v": _fields.Value(_c.c_float)}

    u: float
    v: float

    if _t.TYPE_CHECKING:
        def __init__(self, u: float = ..., v: float = ...) -> None:
            ...


class GridStyle(_structs.Struct):
    """How the grid over a view's bounds looks. Sizes are in logical units (DRAW-5)."""

    __slots__ = ()
    _defaults = "tacmap_grid_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("divisions", _c.c_int32),
        ("labels", _c.c_int32),
        ("line_color", Color._layout),
        ("label_color", Color._layout),
        ("label_size", _c.c_float),
        ("line_width", _c.c_float),
        ("last_column", _c.c_int32),
        ("label_edge_color", Color._layout),
    ]
    _access = {
        "divisions": _fields.Value(_c.c_int32),
        "labels": _fields.Value(GridLabels),
        "line_color": _fields.Value(Color),
        "label_color": _fields.Value(Color),
        "label_size": _fields.Value(_c.c_float),
        "line_width": _fields.Value(_c.c_float),
        "last_column": _fields.Value(LastColumn),
        "label_edge_color": _fields.Value(Color),
    }

    divisions: int
    labels: GridLabels
    line_color: Color
    label_color: Color
    label_size: float
    line_width: float
    last_column: LastColumn
    #: A shadow under each label, for a pale map. By default there is none.
    label_edge_color: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            divisions: int = ...,
            labels: GridLabels = ...,
            line_color: Color | _t.Sequence[float] = ...,
            label_color: Color | _t.Sequence[float] = ...,
            label_size: float = ...,
            line_width: float = ...,
            last_column: LastColumn = ...,
            label_edge_color: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Sheet(_structs.Struct):
    """Another game's grid: square cells from the north-west of the bounds, with keypads in each (SHEET-1 to
    SHEET-3)."""

    __slots__ = ()
    _defaults = "tacmap_sheet_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("bounds", Bounds._layout),
        ("cell", _c.c_float),
        ("letters", _c.c_int32),
        ("skip_i", _c.c_bool),
        ("first_number", _c.c_int32),
        ("digits", _c.c_int32),
        ("keypads", _c.c_int32),
        ("whole_columns", _c.c_bool),
    ]
    _access = {
        "bounds": _fields.Value(Bounds),
        "cell": _fields.Value(_c.c_float),
        "letters": _fields.Value(SheetLetters),
        "skip_i": _fields.Value(_c.c_bool),
        "first_number": _fields.Value(_c.c_int32),
        "digits": _fields.Value(_c.c_int32),
        "keypads": _fields.Value(_c.c_int32),
        "whole_columns": _fields.Value(_c.c_bool),
    }

    bounds: Bounds
    #: The side of a cell, in world units.
    cell: float
    letters: SheetLetters
    #: The letters go from H to J.
    skip_i: bool
    #: The number of the first row or column.
    first_number: int
    #: Numbers are padded with zeros to this many digits.
    digits: int
    #: How many times a cell is split in nine, from 0 to 3.
    keypads: int
    #: The cells grow until a whole number of them spans the width (SHEET-13).
    whole_columns: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            bounds: Bounds | _t.Sequence[float] = ...,
            cell: float = ...,
            letters: SheetLetters = ...,
            skip_i: bool = ...,
            first_number: int = ...,
            digits: int = ...,
            keypads: int = ...,
            whole_columns: bool = ...,
        ) -> None:
            ...

    def divisions(self) -> tuple[int, int]:
        """How many columns and rows there are, counting one that is cut short. Returns (columns, rows)."""
        return _calls.call(
            "tacmap_sheet_divisions",
            _calls.pointer(Sheet, self),
            _calls.Result(_c.c_int32),
            _calls.Result(_c.c_int32),
        )

    def label_at(self, point: Point | _t.Sequence[float]) -> str:
        """A point's label, such as F06-5-5, in at most 20 bytes. It is empty off the bounds (SHEET-4)."""
        return _calls.call(
            "tacmap_sheet_label_at",
            _calls.pointer(Sheet, self),
            _calls.pointer(Point, point),
            _calls.Room(_c.c_char, None),
        )

    def parse(self, text: str) -> Point:
        """The centre of the cell or keypad square that a player typed, or of its part within the bounds (SHEET-5)."""
        return _calls.call("tacmap_sheet_parse", _calls.pointer(Sheet, self), _calls.text(text), _calls.Result(Point))


class SheetStyle(_structs.Struct):
    """How a sheet looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
    transparent (SHEET-7 to SHEET-11)."""

    __slots__ = ()
    _defaults = "tacmap_sheet_style_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("labels", _c.c_int32),
        ("line_color", Color._layout),
        ("keypad_color", Color._layout),
        ("label_color", Color._layout),
        ("keypad_label_color", Color._layout),
        ("label_size", _c.c_float),
        ("line_width", _c.c_float),
        ("least_spacing", _c.c_float),
        ("label_edge_color", Color._layout),
    ]
    _access = {
        "labels": _fields.Value(GridLabels),
        "line_color": _fields.Value(Color),
        "keypad_color": _fields.Value(Color),
        "label_color": _fields.Value(Color),
        "keypad_label_color": _fields.Value(Color),
        "label_size": _fields.Value(_c.c_float),
        "line_width": _fields.Value(_c.c_float),
        "least_spacing": _fields.Value(_c.c_float),
        "label_edge_color": _fields.Value(Color),
    }

    labels: GridLabels
    line_color: Color
    #: For the lines within a cell.
    keypad_color: Color
    label_color: Color
    keypad_label_color: Color
    label_size: float
    line_width: float
    #: Lines are never closer than this. Zoomed out, keypads go, and then every other line.
    least_spacing: float
    #: A shadow under each label, for a pale map. By default there is none.
    label_edge_color: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            labels: GridLabels = ...,
            line_color: Color | _t.Sequence[float] = ...,
            keypad_color: Color | _t.Sequence[float] = ...,
            label_color: Color | _t.Sequence[float] = ...,
            keypad_label_color: Color | _t.Sequence[float] = ...,
            label_size: float = ...,
            line_width: float = ...,
            least_spacing: float = ...,
            label_edge_color: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class LayoutSettings(_structs.Struct):
    """How a layout behaves (LAY-1)."""

    __slots__ = ()
    _defaults = "tacmap_layout_settings_defaults"
    _in_c = [("struct_size", _c.c_uint32), ("cluster", _c.c_bool), ("spacing", _c.c_float), ("fade_ms", _c.c_int64)]
    _access = {
        "cluster": _fields.Value(_c.c_bool),
        "spacing": _fields.Value(_c.c_float),
        "fade_ms": _fields.Value(_c.c_int64),
    }

    #: An icon also stands for the marks that gave way to it, and shows their number (LAY-11).
    cluster: bool
    #: The least gap between two marks' icons or names, in logical units, from 0 to 64.
    spacing: float
    #: How long a change takes, from 0 to 300.
    fade_ms: int

    if _t.TYPE_CHECKING:
        def __init__(self, cluster: bool = ..., spacing: float = ..., fade_ms: int = ...) -> None:
            ...


class LayoutReport(_structs.Struct):
    """What an update could not do as it was asked. Both are zero when all is well."""

    __slots__ = ()
    _in_c = [("left_out", _c.c_uint32), ("repeated_ids", _c.c_uint32)]
    _access = {"left_out": _fields.Value(_c.c_uint32), "repeated_ids": _fields.Value(_c.c_uint32)}

    #: Marks in or near the view that there was no capacity for: the lowest (LAY-13).
    left_out: int
    #: Marks with the id of an earlier one. They are laid out, but may blink (LAY-9).
    repeated_ids: int

    if _t.TYPE_CHECKING:
        def __init__(self, left_out: int = ..., repeated_ids: int = ...) -> None:
            ...


class PlacedMark(_structs.Struct):
    """Where a mark stands, and how much of it shows. Rectangles are physical pixels (LAY-10)."""

    __slots__ = ()
    _in_c = [
        ("id", _c.c_uint64),
        ("icon", Rect._layout),
        ("icon_opacity", _c.c_float),
        ("has_text", _c.c_bool),
        ("text", Rect._layout),
        ("text_opacity", _c.c_float),
        ("count", _c.c_uint32),
        ("bounds", Bounds._layout),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "icon": _fields.Value(Rect),
        "icon_opacity": _fields.Value(_c.c_float),
        "text": _fields.Optional(Rect),
        "text_opacity": _fields.Value(_c.c_float),
        "count": _fields.Value(_c.c_uint32),
        "bounds": _fields.Value(Bounds),
    }

    id: int
    #: Its symbol, unturned. It has no width or height for a name with no icon.
    icon: Rect
    icon_opacity: float
    #: Its name and distance.
    text: Rect | None
    text_opacity: float
    #: How many marks it stands for, itself included.
    count: int
    #: The least that hold those marks' places.
    bounds: Bounds

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            icon: Rect | _t.Sequence[float] = ...,
            icon_opacity: float = ...,
            text: Rect | _t.Sequence[float] | None = ...,
            text_opacity: float = ...,
            count: int = ...,
            bounds: Bounds | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Entry(_structs.Struct):
    """A mark that a minimap keeps. Its position and heading are snapshots unless it has keys for them (DRAW-7,
    ENTRY-4)."""

    __slots__ = ()
    _defaults = "tacmap_entry_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("kind", _c.c_int32),
        ("owner", _c.c_uint64),
        ("position", Point._layout),
        ("heading", _c.c_float),
        ("has_position_key", _c.c_bool),
        ("position_key", _c.c_uint64),
        ("has_heading_key", _c.c_bool),
        ("heading_key", _c.c_uint64),
        ("radius", _c.c_float),
        ("arc", _c.c_float),
        ("color", Color._layout),
        ("size", _c.c_float),
        ("has_image", _c.c_bool),
        ("image", _c.c_uint64),
        ("visible", _c.c_bool),
        ("upright", _c.c_bool),
        ("edge_marker", _c.c_bool),
        ("edge_keeps_look", _c.c_bool),
        ("priority", _c.c_uint8),
        ("in_fog", _c.c_int32),
    ]
    _access = {
        "kind": _fields.Value(EntryKind),
        "owner": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point),
        "heading": _fields.Value(_c.c_float),
        "position_key": _fields.Optional(_c.c_uint64),
        "heading_key": _fields.Optional(_c.c_uint64),
        "radius": _fields.Value(_c.c_float),
        "arc": _fields.Value(_c.c_float),
        "color": _fields.Value(Color),
        "size": _fields.Value(_c.c_float),
        "image": _fields.Optional(_c.c_uint64),
        "visible": _fields.Value(_c.c_bool),
        "upright": _fields.Value(_c.c_bool),
        "edge_marker": _fields.Value(_c.c_bool),
        "edge_keeps_look": _fields.Value(_c.c_bool),
        "priority": _fields.Value(_c.c_uint8),
        "in_fog": _fields.Value(InFog),
    }

    kind: EntryKind
    #: The feature that added it.
    owner: int
    position: Point
    #: Degrees clockwise from north.
    heading: float
    #: Whose position it follows.
    position_key: int | None
    #: Whose heading it follows.
    heading_key: int | None
    #: In world units.
    radius: float
    #: Degrees, from 0 to 360.
    arc: float
    color: Color
    #: An icon's side or a line's width, in logical units.
    size: float
    image: int | None
    visible: bool
    #: An icon's sprite ignores the heading and the map's turn.
    upright: bool
    #: An icon that leaves the frame stays at the edge, as an arrow (ENTRY-10).
    edge_marker: bool
    #: It stays there as its own square or sprite instead.
    edge_keeps_look: bool
    #: An entry with a higher one is drawn later, and so on top (ENTRY-11).
    priority: int
    #: It matters only in a scene that has a `sight` (FOG-18).
    in_fog: InFog

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            kind: EntryKind = ...,
            owner: int = ...,
            position: Point | _t.Sequence[float] = ...,
            heading: float = ...,
            position_key: int | None = ...,
            heading_key: int | None = ...,
            radius: float = ...,
            arc: float = ...,
            color: Color | _t.Sequence[float] = ...,
            size: float = ...,
            image: int | None = ...,
            visible: bool = ...,
            upright: bool = ...,
            edge_marker: bool = ...,
            edge_keeps_look: bool = ...,
            priority: int = ...,
            in_fog: InFog = ...,
        ) -> None:
            ...


class EntryHandle(_structs.Struct):
    """Names one entry for as long as it lives. A handle of zeros names none (ENTRY-1)."""

    __slots__ = ()
    _in_c = [("index", _c.c_uint32), ("generation", _c.c_uint64)]
    _access = {"index": _fields.Value(_c.c_uint32), "generation": _fields.Value(_c.c_uint64)}

    index: int
    generation: int

    if _t.TYPE_CHECKING:
        def __init__(self, index: int = ..., generation: int = ...) -> None:
            ...


class LiveKey(_structs.Struct):
    """Where something that entries follow is this frame. An entry whose key gives nothing is not drawn (ENTRY-4)."""

    __slots__ = ()
    _in_c = [
        ("key", _c.c_uint64),
        ("has_position", _c.c_bool),
        ("position", Point._layout),
        ("has_heading", _c.c_bool),
        ("heading", _c.c_float),
    ]
    _access = {
        "key": _fields.Value(_c.c_uint64),
        "position": _fields.Optional(Point),
        "heading": _fields.Optional(_c.c_float),
    }

    key: int
    position: Point | None
    heading: float | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            key: int = ...,
            position: Point | _t.Sequence[float] | None = ...,
            heading: float | None = ...,
        ) -> None:
            ...


class ArenaToken(_structs.Struct):
    """Goes with deferred work, to say which world it was meant for."""

    __slots__ = ()
    _in_c = [("generation", _c.c_uint64), ("space", _c.c_uint64)]
    _access = {"generation": _fields.Value(_c.c_uint64), "space": _fields.Value(_c.c_uint64)}

    generation: int
    space: int

    if _t.TYPE_CHECKING:
        def __init__(self, generation: int = ..., space: int = ...) -> None:
            ...


class EntityState(_structs.Struct):
    """What the host knows of an entity when the deferred work comes due."""

    __slots__ = ()
    _in_c = [("generation", _c.c_uint64), ("space", _c.c_uint64), ("ready", _c.c_bool)]
    _access = {
        "generation": _fields.Value(_c.c_uint64),
        "space": _fields.Value(_c.c_uint64),
        "ready": _fields.Value(_c.c_bool),
    }

    generation: int
    space: int
    #: Its appearance has loaded.
    ready: bool

    if _t.TYPE_CHECKING:
        def __init__(self, generation: int = ..., space: int = ..., ready: bool = ...) -> None:
            ...


class GroundSegment(_structs.Struct):
    """The directed segment that the host tests against its static geometry."""

    __slots__ = ()
    _in_c = [("start", Point3._layout), ("end", Point3._layout), ("skip_flags", _c.c_uint32)]
    _access = {"start": _fields.Value(Point3), "end": _fields.Value(Point3), "skip_flags": _fields.Value(_c.c_uint32)}

    start: Point3
    end: Point3
    skip_flags: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            start: Point3 | _t.Sequence[float] = ...,
            end: Point3 | _t.Sequence[float] = ...,
            skip_flags: int = ...,
        ) -> None:
            ...


class GroundHit(_structs.Struct):
    """The first surface on a segment."""

    __slots__ = ()
    _in_c = [("point", Point3._layout), ("normal", Point3._layout), ("material", _c.c_uint32)]
    _access = {"point": _fields.Value(Point3), "normal": _fields.Value(Point3), "material": _fields.Value(_c.c_uint32)}

    point: Point3
    normal: Point3
    material: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            point: Point3 | _t.Sequence[float] = ...,
            normal: Point3 | _t.Sequence[float] = ...,
            material: int = ...,
        ) -> None:
            ...


class GroundHeight(_structs.Struct):
    """A height, and whether it was measured."""

    __slots__ = ()
    _in_c = [("height", _c.c_float), ("is_fallback", _c.c_bool)]
    _access = {"height": _fields.Value(_c.c_float), "is_fallback": _fields.Value(_c.c_bool)}

    height: float
    is_fallback: bool

    if _t.TYPE_CHECKING:
        def __init__(self, height: float = ..., is_fallback: bool = ...) -> None:
            ...


class AreaTriangle(_structs.Struct):
    """One piece of an area, as three indices into its points."""

    __slots__ = ()
    _in_c = [("a", _c.c_uint16), ("b", _c.c_uint16), ("c", _c.c_uint16)]
    _access = {"a": _fields.Value(_c.c_uint16), "b": _fields.Value(_c.c_uint16), "c": _fields.Value(_c.c_uint16)}

    a: int
    b: int
    c: int

    if _t.TYPE_CHECKING:
        def __init__(self, a: int = ..., b: int = ..., c: int = ...) -> None:
            ...


class Shape(_structs.Struct):
    """A shape in world units. A draw skips one that has a non-finite number. A negative radius counts as zero (SHAPE-1,
    SHAPE-2)."""

    __slots__ = ()
    _defaults = "tacmap_shape_defaults"
    _in_c = [
        ("kind", _c.c_int32),
        ("has_id", _c.c_bool),
        ("id", _c.c_uint64),
        ("has_fill", _c.c_bool),
        ("fill", Color._layout),
        ("has_line", _c.c_bool),
        ("line", Color._layout),
        ("width", _c.c_float),
        ("points", _c.c_size_t),
        ("points_count", _c.c_uint32),
        ("triangles", _c.c_size_t),
        ("triangles_count", _c.c_uint32),
        ("center", Point._layout),
        ("radius", _c.c_float),
        ("outside", _c.c_bool),
        ("hole_starts", _c.c_size_t),
        ("hole_starts_count", _c.c_uint32),
        ("has_casing", _c.c_bool),
        ("casing", Color._layout),
        ("casing_width", _c.c_float),
        ("dash", _c.c_float),
        ("gap", _c.c_float),
        ("travelled", _c.c_float),
    ]
    _access = {
        "kind": _fields.Value(ShapeKind),
        "id": _fields.Optional(_c.c_uint64),
        "fill": _fields.Optional(Color),
        "line": _fields.Optional(Color),
        "width": _fields.Value(_c.c_float),
        "points": _fields.Many(Point),
        "triangles": _fields.Many(AreaTriangle),
        "center": _fields.Value(Point),
        "radius": _fields.Value(_c.c_float),
        "outside": _fields.Value(_c.c_bool),
        "hole_starts": _fields.Many(_c.c_uint32),
        "casing": _fields.Optional(Color),
        "casing_width": _fields.Value(_c.c_float),
        "dash": _fields.Value(_c.c_float),
        "gap": _fields.Value(_c.c_float),
        "travelled": _fields.Value(_c.c_float),
    }

    kind: ShapeKind
    #: Each of its commands carries this.
    id: int | None
    #: A route is never filled.
    fill: Color | None
    line: Color | None
    #: The line's, in logical units.
    width: float
    points: _arrays.Items[Point]
    #: From split_area(). An area with none is skipped.
    triangles: _arrays.Items[AreaTriangle]
    #: A zone's.
    center: Point
    radius: float
    #: A zone's fill covers the rest of the map, and not the disc.
    outside: bool
    #: For an area with holes, the index in `points` at which each begins.
    hole_starts: _arrays.Items[int]
    #: A wider line under a route's own (ROUTE-1).
    casing: Color | None
    #: How far that shows on each side, in logical units.
    casing_width: float
    #: With this and `gap` above zero, a route is dashed. They are logical units (ROUTE-2).
    dash: float
    gap: float
    #: So many world units at a route's start are left out (ROUTE-3).
    travelled: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            kind: ShapeKind = ...,
            id: int | None = ...,
            fill: Color | _t.Sequence[float] | None = ...,
            line: Color | _t.Sequence[float] | None = ...,
            width: float = ...,
            points: _t.Iterable[Point | _t.Sequence[float]] | _arrays.Buffer = ...,
            triangles: _t.Iterable[AreaTriangle | _t.Sequence[float]] | _arrays.Buffer = ...,
            center: Point | _t.Sequence[float] = ...,
            radius: float = ...,
            outside: bool = ...,
            hole_starts: _t.Iterable[int] | _arrays.Buffer = ...,
            casing: Color | _t.Sequence[float] | None = ...,
            casing_width: float = ...,
            dash: float = ...,
            gap: float = ...,
            travelled: float = ...,
        ) -> None:
            ...


class MapImage(_structs.Struct):
    """A texture that lies flat on a rectangle of the world, with north at its top."""

    __slots__ = ()
    _defaults = "tacmap_map_image_defaults"
    _in_c = [("bounds", Bounds._layout), ("image", _c.c_uint64), ("color", Color._layout)]
    _access = {"bounds": _fields.Value(Bounds), "image": _fields.Value(_c.c_uint64), "color": _fields.Value(Color)}

    bounds: Bounds
    image: int
    #: Multiplies the image.
    color: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            bounds: Bounds | _t.Sequence[float] = ...,
            image: int = ...,
            color: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class MapTile(_structs.Struct):
    """One tile, numbered as web maps number them (TILE-1)."""

    __slots__ = ()
    _in_c = [("level", _c.c_uint32), ("column", _c.c_uint32), ("row", _c.c_uint32)]
    _access = {
        "level": _fields.Value(_c.c_uint32),
        "column": _fields.Value(_c.c_uint32),
        "row": _fields.Value(_c.c_uint32),
    }

    level: int
    #: From the west.
    column: int
    #: From the north.
    row: int

    if _t.TYPE_CHECKING:
        def __init__(self, level: int = ..., column: int = ..., row: int = ...) -> None:
            ...


class LoadedTile(_structs.Struct):
    """A tile that you have loaded, and its texture."""

    __slots__ = ()
    _in_c = [("tile", MapTile._layout), ("image", _c.c_uint64)]
    _access = {"tile": _fields.Value(MapTile), "image": _fields.Value(_c.c_uint64)}

    tile: MapTile
    image: int

    if _t.TYPE_CHECKING:
        def __init__(self, tile: MapTile | _t.Sequence[float] = ..., image: int = ...) -> None:
            ...


class TilePyramid(_structs.Struct):
    """The map's picture, cut into square tiles at several levels of detail."""

    __slots__ = ()
    _defaults = "tacmap_tile_pyramid_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("tile_pixels", _c.c_uint32),
        ("levels", _c.c_uint32),
        ("loaded", _c.c_size_t),
        ("loaded_count", _c.c_uint32),
        ("loaded_stride", _c.c_uint32),
        ("color", Color._layout),
    ]
    _access = {
        "tile_pixels": _fields.Value(_c.c_uint32),
        "levels": _fields.Value(_c.c_uint32),
        "loaded": _fields.Many(LoadedTile),
        "color": _fields.Value(Color),
    }

    #: The texels along a tile's side.
    tile_pixels: int
    levels: int
    #: In any order. If a tile is listed twice, the first counts. A draw searches the list for each tile in view.
    loaded: _arrays.Items[LoadedTile]
    #: Multiplies the images.
    color: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            tile_pixels: int = ...,
            levels: int = ...,
            loaded: _t.Iterable[LoadedTile] | _arrays.Buffer = ...,
            color: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class Building(_structs.Struct):
    """The floors of a building, a cave or a ship."""

    __slots__ = ()
    _defaults = "tacmap_building_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("heights", _c.c_size_t),
        ("heights_count", _c.c_uint32),
        ("has_footprint", _c.c_bool),
        ("footprint", Bounds._layout),
        ("up_at", _c.c_float),
        ("down_at", _c.c_float),
    ]
    _access = {
        "heights": _fields.Many(_c.c_float),
        "footprint": _fields.Optional(Bounds),
        "up_at": _fields.Value(_c.c_float),
        "down_at": _fields.Value(_c.c_float),
    }

    #: The height at which one stands on each floor, from the lowest up.
    heights: _arrays.Items[float]
    #: The ground that it covers. With none, its floors span the whole world.
    footprint: Bounds | None
    #: On the way up, the floor changes this far from one floor's height to the next.
    up_at: float
    #: On the way down, it changes below this.
    down_at: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            heights: _t.Iterable[float] | _arrays.Buffer = ...,
            footprint: Bounds | _t.Sequence[float] | None = ...,
            up_at: float = ...,
            down_at: float = ...,
        ) -> None:
            ...


class MinimapSettings(_structs.Struct):
    """These may change at any time, and a clear keeps them."""

    __slots__ = ()
    _defaults = "tacmap_minimap_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("has_camera_bounds", _c.c_bool),
        ("camera_bounds", Bounds._layout),
        ("precedence", _c.c_int32),
        ("drag_off_map", _c.c_int32),
    ]
    _access = {
        "camera_bounds": _fields.Optional(Bounds),
        "precedence": _fields.Value(RecallPrecedence),
        "drag_off_map": _fields.Value(DragOffMap),
    }

    #: Every camera request is clamped to these (RECALL-1).
    camera_bounds: Bounds | None
    precedence: RecallPrecedence
    drag_off_map: DragOffMap

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            camera_bounds: Bounds | _t.Sequence[float] | None = ...,
            precedence: RecallPrecedence = ...,
            drag_off_map: DragOffMap = ...,
        ) -> None:
            ...


class Surface(_structs.Struct):
    """A texture with north at the top, or a plain colour."""

    __slots__ = ()
    _defaults = "tacmap_surface_defaults"
    _in_c = [("has_image", _c.c_bool), ("image", _c.c_uint64), ("color", Color._layout)]
    _access = {"image": _fields.Optional(_c.c_uint64), "color": _fields.Value(Color)}

    image: int | None
    #: Multiplies the image.
    color: Color

    if _t.TYPE_CHECKING:
        def __init__(self, image: int | None = ..., color: Color | _t.Sequence[float] = ...) -> None:
            ...


class MapScene(_structs.Struct):
    """What the host shows this frame. Every part may be left out."""

    __slots__ = ()
    _defaults = "tacmap_map_scene_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("has_background", _c.c_bool),
        ("background", Color._layout),
        ("has_terrain", _c.c_bool),
        ("terrain", Surface._layout),
        ("terrain_cover", _c.c_int32),
        ("has_fog", _c.c_bool),
        ("fog", Surface._layout),
        ("grid", _c.c_size_t),
        ("sheet", _c.c_size_t),
        ("sheet_style", _c.c_size_t),
        ("shapes", _c.c_size_t),
        ("shapes_count", _c.c_uint32),
        ("shapes_stride", _c.c_uint32),
        ("contacts", _c.c_size_t),
        ("contacts_count", _c.c_uint32),
        ("contacts_stride", _c.c_uint32),
        ("marks", _c.c_size_t),
        ("viewer", _c.c_int32),
        ("live", _c.c_size_t),
        ("live_count", _c.c_uint32),
        ("camera", _c.c_size_t),
        ("ground_height", _c.c_float),
        ("outline_color", Color._layout),
        ("outline_width", _c.c_float),
        ("ping_marker_scale", _c.c_float),
        ("ping_model_size", _c.c_float),
        ("ping_tint_model", _c.c_bool),
        ("has_ping_edge_inset", _c.c_bool),
        ("ping_edge_inset", _c.c_float),
        ("callouts", _c.c_size_t),
        ("has_player", _c.c_bool),
        ("player", Point._layout),
        ("callout_style", _c.c_size_t),
        ("sight", _c.c_size_t),
        ("ghosts", _c.c_size_t),
        ("ghosts_count", _c.c_uint32),
        ("ghosts_stride", _c.c_uint32),
        ("tiles", _c.c_size_t),
        ("images", _c.c_size_t),
        ("images_count", _c.c_uint32),
        ("images_stride", _c.c_uint32),
        ("layout", _c.c_size_t),
        ("border", _c.c_size_t),
        ("scale_bar", _c.c_size_t),
        ("ping_ring_radius", _c.c_float),
        ("ping_ring_width", _c.c_float),
        ("ping_ring_ms", _c.c_int64),
    ]
    _access = {
        "background": _fields.Optional(Color),
        "terrain": _fields.Optional(Surface),
        "terrain_cover": _fields.Value(TerrainCover),
        "fog": _fields.Optional(Surface),
        "grid": _fields.Pointer(GridStyle),
        "sheet": _fields.Pointer(Sheet),
        "sheet_style": _fields.Pointer(SheetStyle),
        "shapes": _fields.Many(Shape),
        "contacts": _fields.Many(Contact),
        "marks": _fields.Pointer(MarkScene),
        "viewer": _fields.Value(ViewerState),
        "live": _fields.Many(LiveKey),
        "camera": _fields.Pointer(Camera),
        "ground_height": _fields.Value(_c.c_float),
        "outline_color": _fields.Value(Color),
        "outline_width": _fields.Value(_c.c_float),
        "ping_marker_scale": _fields.Value(_c.c_float),
        "ping_model_size": _fields.Value(_c.c_float),
        "ping_tint_model": _fields.Value(_c.c_bool),
        "ping_edge_inset": _fields.Optional(_c.c_float),
        "callouts": _fields.StatePointer(CalloutClient),
        "player": _fields.Optional(Point),
        "callout_style": _fields.Pointer(CalloutStyle),
        "sight": _fields.StatePointer(Fog),
        "ghosts": _fields.Many(Contact),
        "tiles": _fields.Pointer(TilePyramid),
        "images": _fields.Many(MapImage),
        "layout": _fields.StatePointer(Layout),
        "border": _fields.Pointer(BorderStyle),
        "scale_bar": _fields.Pointer(ScaleBarStyle),
        "ping_ring_radius": _fields.Value(_c.c_float),
        "ping_ring_width": _fields.Value(_c.c_float),
        "ping_ring_ms": _fields.Value(_c.c_int64),
    }

    #: Fills the frame's shape under the terrain.
    background: Color | None
    terrain: Surface | None
    terrain_cover: TerrainCover
    fog: Surface | None
    grid: GridStyle | None
    sheet: Sheet | None
    sheet_style: SheetStyle | None
    shapes: _arrays.Items[Shape]
    contacts: _arrays.Items[Contact]
    marks: MarkScene | None
    viewer: ViewerState
    #: If a key is listed twice, the first counts.
    live: _arrays.Items[LiveKey]
    #: For the outline. A bad camera draws none.
    camera: Camera | None
    ground_height: float
    outline_color: Color
    outline_width: float
    #: Enlarges the generic marker.
    ping_marker_scale: float
    #: In logical units.
    ping_model_size: float
    #: The model takes the ping's colour.
    ping_tint_model: bool
    #: With it, a ping that is out of view keeps its bearing, this far in from the frame's edge.
    ping_edge_inset: float | None
    #: Drawn over everything else. Other texts keep clear of them (SCENE-2).
    callouts: CalloutClient | None
    #: Where the callouts' distances are measured from. With none, no distance is written.
    player: Point | None
    callout_style: CalloutStyle | None
    #: Hides the contacts, marks, entries and following callouts that are out of sight. It stands in for the marks' own
    #: `sight`. Pings, shapes and ghosts always show (FOG-18 to FOG-20).
    sight: Fog | None
    #: From Ghosts.out_of_sight(). Drawn just under the contacts.
    ghosts: _arrays.Items[Contact]
    #: Drawn over the terrain.
    tiles: TilePyramid | None
    #: Drawn over the tiles, and under the fog.
    images: _arrays.Items[MapImage]
    #: With one, `marks` are drawn as it has placed them (LAY-14).
    layout: Layout | None
    #: Drawn over all of the map's lines, and under the pings.
    border: BorderStyle | None
    scale_bar: ScaleBarStyle | None
    #: If above zero, a ring in a ping's colour spreads from it to this radius, again and again (RIPPLE-1).
    ping_ring_radius: float
    ping_ring_width: float
    #: How long each ring takes to spread and fade.
    ping_ring_ms: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            background: Color | _t.Sequence[float] | None = ...,
            terrain: Surface | None = ...,
            terrain_cover: TerrainCover = ...,
            fog: Surface | None = ...,
            grid: GridStyle | None = ...,
            sheet: Sheet | None = ...,
            sheet_style: SheetStyle | None = ...,
            shapes: _t.Iterable[Shape] | _arrays.Buffer = ...,
            contacts: _t.Iterable[Contact] | _arrays.Buffer = ...,
            marks: MarkScene | None = ...,
            viewer: ViewerState = ...,
            live: _t.Iterable[LiveKey] | _arrays.Buffer = ...,
            camera: Camera | None = ...,
            ground_height: float = ...,
            outline_color: Color | _t.Sequence[float] = ...,
            outline_width: float = ...,
            ping_marker_scale: float = ...,
            ping_model_size: float = ...,
            ping_tint_model: bool = ...,
            ping_edge_inset: float | None = ...,
            callouts: CalloutClient | None = ...,
            player: Point | _t.Sequence[float] | None = ...,
            callout_style: CalloutStyle | None = ...,
            sight: Fog | None = ...,
            ghosts: _t.Iterable[Contact] | _arrays.Buffer = ...,
            tiles: TilePyramid | None = ...,
            images: _t.Iterable[MapImage] | _arrays.Buffer = ...,
            layout: Layout | None = ...,
            border: BorderStyle | None = ...,
            scale_bar: ScaleBarStyle | None = ...,
            ping_ring_radius: float = ...,
            ping_ring_width: float = ...,
            ping_ring_ms: int = ...,
        ) -> None:
            ...

    def contact_under(self, view: MapView, cursor: Pixel | _t.Sequence[float], reach: float) -> int | None:
        """Like MapView.contact_under(). It finds the scene's contacts that its `sight` shows, and its ghosts
        (FOG-21)."""
        return _calls.call(
            "tacmap_map_scene_contact_under",
            _calls.pointer(MapScene, self),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, cursor),
            _calls.value(_c.c_float, reach),
            _calls.Maybe(_c.c_uint64),
        )

    def contacts_in_box(
        self,
        view: MapView,
        start: Pixel | _t.Sequence[float],
        end: Pixel | _t.Sequence[float],
        out: _arrays.Buffer | None = None,
    ) -> _arrays.Items[int]:
        """Like MapView.contacts_in_box(), in the same way. The ghosts come first."""
        return _calls.call(
            "tacmap_map_scene_contacts_in_box",
            _calls.pointer(MapScene, self),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, start),
            _calls.pointer(Pixel, end),
            _calls.Room(_c.c_uint64, out),
        )

    def mark_under(self, view: MapView, cursor: Pixel | _t.Sequence[float], reach: float) -> int | None:
        """Like MapView.mark_under(). It finds the scene's marks that its `sight` and its layout show (FOG-21,
        LAY-15)."""
        return _calls.call(
            "tacmap_map_scene_mark_under",
            _calls.pointer(MapScene, self),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, cursor),
            _calls.value(_c.c_float, reach),
            _calls.Maybe(_c.c_uint64),
        )

    def marks_in_box(
        self,
        view: MapView,
        start: Pixel | _t.Sequence[float],
        end: Pixel | _t.Sequence[float],
        out: _arrays.Buffer | None = None,
    ) -> _arrays.Items[int]:
        """Like MapView.marks_in_box(), in the same way."""
        return _calls.call(
            "tacmap_map_scene_marks_in_box",
            _calls.pointer(MapScene, self),
            _calls.pointer(MapView, view),
            _calls.pointer(Pixel, start),
            _calls.pointer(Pixel, end),
            _calls.Room(_c.c_uint64, out),
        )


class ActivePing(_structs.Struct):
    """A ping that is showing."""

    __slots__ = ()
    _in_c = [("ping", Ping._layout), ("arrived", _c.c_int64), ("serial", _c.c_uint32)]
    _access = {"ping": _fields.Value(Ping), "arrived": _fields.Value(_c.c_int64), "serial": _fields.Value(_c.c_uint32)}

    ping: Ping
    arrived: int
    #: 1 for the first ping, and one more for each later one.
    serial: int

    if _t.TYPE_CHECKING:
        def __init__(self, ping: Ping = ..., arrived: int = ..., serial: int = ...) -> None:
            ...


class ModelChoice(_structs.Struct):
    """What came of naming a ping model."""

    __slots__ = ()
    _in_c = [("authored", _c.c_bool), ("warn", _c.c_bool)]
    _access = {"authored": _fields.Value(_c.c_bool), "warn": _fields.Value(_c.c_bool)}

    #: Pings are now drawn as the model.
    authored: bool
    #: The model did not load, and you have not yet been told.
    warn: bool

    if _t.TYPE_CHECKING:
        def __init__(self, authored: bool = ..., warn: bool = ...) -> None:
            ...


class Recall(_structs.Struct):
    """What a press of the recall key asks of the host."""

    __slots__ = ()
    _in_c = [
        ("consumed", _c.c_bool),
        ("has_camera", _c.c_bool),
        ("camera", Point._layout),
        ("has_index", _c.c_bool),
        ("index", _c.c_uint32),
    ]
    _access = {
        "consumed": _fields.Value(_c.c_bool),
        "camera": _fields.Optional(Point),
        "index": _fields.Optional(_c.c_uint32),
    }

    #: If not, the key goes on to the host's own binding.
    consumed: bool
    #: Where to move the camera.
    camera: Point | None
    #: Which of the history's places that is.
    index: int | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            consumed: bool = ...,
            camera: Point | _t.Sequence[float] | None = ...,
            index: int | None = ...,
        ) -> None:
            ...


class PointerResult(_structs.Struct):
    """What a click or a motion asks of the host."""

    __slots__ = ()
    _in_c = [
        ("consumed", _c.c_bool),
        ("has_camera", _c.c_bool),
        ("camera", Point._layout),
        ("has_signal", _c.c_bool),
        ("signal", Point._layout),
    ]
    _access = {
        "consumed": _fields.Value(_c.c_bool),
        "camera": _fields.Optional(Point),
        "signal": _fields.Optional(Point),
    }

    #: If not, the event goes on to the game.
    consumed: bool
    #: Move the camera here.
    camera: Point | None
    #: Ask the server to signal here.
    signal: Point | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            consumed: bool = ...,
            camera: Point | _t.Sequence[float] | None = ...,
            signal: Point | _t.Sequence[float] | None = ...,
        ) -> None:
            ...


class MinimapStatus(_structs.Struct):
    """What a minimap is in the middle of."""

    __slots__ = ()
    _in_c = [
        ("dragging", _c.c_bool),
        ("signal_cursor", _c.c_bool),
        ("generation", _c.c_uint64),
        ("entries", _c.c_uint32),
    ]
    _access = {
        "dragging": _fields.Value(_c.c_bool),
        "signal_cursor": _fields.Value(_c.c_bool),
        "generation": _fields.Value(_c.c_uint64),
        "entries": _fields.Value(_c.c_uint32),
    }

    dragging: bool
    #: The next click will signal.
    signal_cursor: bool
    generation: int
    #: How many entries it has.
    entries: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            dragging: bool = ...,
            signal_cursor: bool = ...,
            generation: int = ...,
            entries: int = ...,
        ) -> None:
            ...


class PadInput(_structs.Struct):
    """How a gamepad is held. Each number is from -1 to 1 (MOVE-7)."""

    __slots__ = ()
    _in_c = [("right", _c.c_float), ("up", _c.c_float), ("zoom", _c.c_float)]
    _access = {"right": _fields.Value(_c.c_float), "up": _fields.Value(_c.c_float), "zoom": _fields.Value(_c.c_float)}

    #: The stick's tilt.
    right: float
    #: SDL and browsers count a stick's y downwards, so negate theirs.
    up: float
    #: The right trigger less the left. Above 0 zooms in.
    zoom: float

    if _t.TYPE_CHECKING:
        def __init__(self, right: float = ..., up: float = ..., zoom: float = ...) -> None:
            ...


class Reticle(_structs.Struct):
    """What a gamepad points at (MOVE-8)."""

    __slots__ = ()
    _in_c = [("pixel", Pixel._layout), ("place", Point._layout), ("has_mark", _c.c_bool), ("mark", _c.c_uint64)]
    _access = {"pixel": _fields.Value(Pixel), "place": _fields.Value(Point), "mark": _fields.Optional(_c.c_uint64)}

    #: The frame's centre, unless the view has met its limit.
    pixel: Pixel
    #: It is always on the map.
    place: Point
    #: The mark that it rests on, or is on its way to.
    mark: int | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            pixel: Pixel | _t.Sequence[float] = ...,
            place: Point | _t.Sequence[float] = ...,
            mark: int | None = ...,
        ) -> None:
            ...


class RadarSettings(_structs.Struct):
    """The defaults are Asheron's Call's (RADAR-8)."""

    __slots__ = ()
    _defaults = "tacmap_radar_settings_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("center", Pixel._layout),
        ("radius", _c.c_float),
        ("outdoor_range", _c.c_float),
        ("indoor_range", _c.c_float),
        ("dim_height", _c.c_float),
        ("wrap", WrapPeriod._layout),
    ]
    _access = {
        "center": _fields.Value(Pixel),
        "radius": _fields.Value(_c.c_float),
        "outdoor_range": _fields.Value(_c.c_float),
        "indoor_range": _fields.Value(_c.c_float),
        "dim_height": _fields.Value(_c.c_float),
        "wrap": _fields.Value(WrapPeriod),
    }

    #: In the panel's own pixels.
    center: Pixel
    #: The pixels that the range stands for.
    radius: float
    #: In world units.
    outdoor_range: float
    indoor_range: float
    #: A thing this far above or below, or more, is dim.
    dim_height: float
    #: Where the world wraps, each thing is shown the shorter way round (RADAR-11).
    wrap: WrapPeriod

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            center: Pixel | _t.Sequence[float] = ...,
            radius: float = ...,
            outdoor_range: float = ...,
            indoor_range: float = ...,
            dim_height: float = ...,
            wrap: WrapPeriod | _t.Sequence[float] = ...,
        ) -> None:
            ...


class RadarViewer(_structs.Struct):
    """The player whose radar it is. Every call refuses a non-finite one (RADAR-7)."""

    __slots__ = ()
    _defaults = "tacmap_radar_viewer_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("position", Point3._layout),
        ("heading", _c.c_float),
        ("outdoors", _c.c_bool),
        ("has_id", _c.c_bool),
        ("id", _c.c_uint64),
        ("flags", _c.c_uint32),
        ("monarch", _c.c_uint64),
    ]
    _access = {
        "position": _fields.Value(Point3),
        "heading": _fields.Value(_c.c_float),
        "outdoors": _fields.Value(_c.c_bool),
        "id": _fields.Optional(_c.c_uint64),
        "flags": _fields.Value(_c.c_uint32),
        "monarch": _fields.Value(_c.c_uint64),
    }

    position: Point3
    #: The body's, in degrees clockwise from north.
    heading: float
    outdoors: bool
    id: int | None
    #: Its description bits.
    flags: int
    #: As on the wire, 0 is nobody.
    monarch: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            position: Point3 | _t.Sequence[float] = ...,
            heading: float = ...,
            outdoors: bool = ...,
            id: int | None = ...,
            flags: int = ...,
            monarch: int = ...,
        ) -> None:
            ...


class RadarOffset(_structs.Struct):
    """A place as the viewer sees it."""

    __slots__ = ()
    _in_c = [("right", _c.c_float), ("forward", _c.c_float), ("up", _c.c_float)]
    _access = {
        "right": _fields.Value(_c.c_float),
        "forward": _fields.Value(_c.c_float),
        "up": _fields.Value(_c.c_float),
    }

    right: float
    forward: float
    up: float

    if _t.TYPE_CHECKING:
        def __init__(self, right: float = ..., forward: float = ..., up: float = ...) -> None:
            ...


class RadarBlip(_structs.Struct):
    """A thing that is on the radar."""

    __slots__ = ()
    _in_c = [("index", _c.c_uint32), ("pixel", WholePixel._layout), ("dim", _c.c_bool)]
    _access = {"index": _fields.Value(_c.c_uint32), "pixel": _fields.Value(WholePixel), "dim": _fields.Value(_c.c_bool)}

    #: Its place among the points of a sweep.
    index: int
    #: In the panel's own pixels.
    pixel: WholePixel
    #: It is well above or below the viewer.
    dim: bool

    if _t.TYPE_CHECKING:
        def __init__(self, index: int = ..., pixel: WholePixel | _t.Sequence[float] = ..., dim: bool = ...) -> None:
            ...


class RadarContact(_structs.Struct):
    """A thing that the radar shows when it is in range."""

    __slots__ = ()
    _defaults = "tacmap_radar_contact_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("position", Point3._layout),
        ("color", Color._layout),
        ("has_dim_color", _c.c_bool),
        ("dim_color", Color._layout),
        ("glyph", _c.c_int32),
        ("pixels", _c.c_size_t),
        ("pixels_count", _c.c_uint32),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point3),
        "color": _fields.Value(Color),
        "dim_color": _fields.Optional(Color),
        "glyph": _fields.Value(RadarGlyph),
        "pixels": _fields.Many(WholePixel),
    }

    id: int
    position: Point3
    color: Color
    #: With none, it is `color` dimmed.
    dim_color: Color | None
    glyph: RadarGlyph
    #: Offsets of your own, in place of the glyph's if there are any.
    pixels: _arrays.Items[WholePixel]

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            position: Point3 | _t.Sequence[float] = ...,
            color: Color | _t.Sequence[float] = ...,
            dim_color: Color | _t.Sequence[float] | None = ...,
            glyph: RadarGlyph = ...,
            pixels: _t.Iterable[WholePixel | _t.Sequence[float]] | _arrays.Buffer = ...,
        ) -> None:
            ...


class RadarObject(_structs.Struct):
    """What an Asheron's Call client knows of an object."""

    __slots__ = ()
    _defaults = "tacmap_radar_object_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("position", Point3._layout),
        ("has_behavior", _c.c_bool),
        ("behavior", _c.c_uint8),
        ("has_physics", _c.c_bool),
        ("item_type", _c.c_uint32),
        ("flags", _c.c_uint32),
        ("has_color_override", _c.c_bool),
        ("color_override", _c.c_uint8),
        ("fellowship", _c.c_int32),
        ("monarch", _c.c_uint64),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point3),
        "behavior": _fields.Optional(_c.c_uint8),
        "has_physics": _fields.Value(_c.c_bool),
        "item_type": _fields.Value(_c.c_uint32),
        "flags": _fields.Value(_c.c_uint32),
        "color_override": _fields.Optional(_c.c_uint8),
        "fellowship": _fields.Value(Fellowship),
        "monarch": _fields.Value(_c.c_uint64),
    }

    id: int
    position: Point3
    behavior: int | None
    has_physics: bool
    item_type: int
    flags: int
    color_override: int | None
    fellowship: Fellowship
    #: As on the wire, 0 is nobody.
    monarch: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            position: Point3 | _t.Sequence[float] = ...,
            behavior: int | None = ...,
            has_physics: bool = ...,
            item_type: int = ...,
            flags: int = ...,
            color_override: int | None = ...,
            fellowship: Fellowship = ...,
            monarch: int = ...,
        ) -> None:
            ...


class RadarLook(_structs.Struct):
    """What Asheron's Call's rules make of an object."""

    __slots__ = ()
    _in_c = [("showable", _c.c_bool), ("color", _c.c_int32), ("glyph", _c.c_int32)]
    _access = {
        "showable": _fields.Value(_c.c_bool),
        "color": _fields.Value(RadarColor),
        "glyph": _fields.Value(RadarGlyph),
    }

    showable: bool
    color: RadarColor
    glyph: RadarGlyph

    if _t.TYPE_CHECKING:
        def __init__(self, showable: bool = ..., color: RadarColor = ..., glyph: RadarGlyph = ...) -> None:
            ...


class RadarFields(_structs.Struct):
    """The two radar bytes of a PublicWeenieDesc. Absent is not zero (WIRE-2)."""

    __slots__ = ()
    _in_c = [
        ("has_color_override", _c.c_bool),
        ("color_override", _c.c_uint8),
        ("has_behavior", _c.c_bool),
        ("behavior", _c.c_uint8),
    ]
    _access = {"color_override": _fields.Optional(_c.c_uint8), "behavior": _fields.Optional(_c.c_uint8)}

    color_override: int | None
    behavior: int | None

    if _t.TYPE_CHECKING:
        def __init__(self, color_override: int | None = ..., behavior: int | None = ...) -> None:
            ...


class CompassLayout(_structs.Struct):
    """The size of the four letters, and how far the middle of each is from the radar's centre (COMPASS-3)."""

    __slots__ = ()
    _defaults = "tacmap_compass_layout_defaults"
    _in_c = [
        ("token", WholeSize._layout),
        ("north_radius", _c.c_float),
        ("east_radius", _c.c_float),
        ("south_radius", _c.c_float),
        ("west_radius", _c.c_float),
    ]
    _access = {
        "token": _fields.Value(WholeSize),
        "north_radius": _fields.Value(_c.c_float),
        "east_radius": _fields.Value(_c.c_float),
        "south_radius": _fields.Value(_c.c_float),
        "west_radius": _fields.Value(_c.c_float),
    }

    token: WholeSize
    north_radius: float
    east_radius: float
    south_radius: float
    west_radius: float

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            token: WholeSize | _t.Sequence[float] = ...,
            north_radius: float = ...,
            east_radius: float = ...,
            south_radius: float = ...,
            west_radius: float = ...,
        ) -> None:
            ...


class Compass(_structs.Struct):
    """The top-left pixel of each letter."""

    __slots__ = ()
    _in_c = [
        ("north", WholePixel._layout),
        ("east", WholePixel._layout),
        ("south", WholePixel._layout),
        ("west", WholePixel._layout),
    ]
    _access = {
        "north": _fields.Value(WholePixel),
        "east": _fields.Value(WholePixel),
        "south": _fields.Value(WholePixel),
        "west": _fields.Value(WholePixel),
    }

    north: WholePixel
    east: WholePixel
    south: WholePixel
    west: WholePixel

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            north: WholePixel | _t.Sequence[float] = ...,
            east: WholePixel | _t.Sequence[float] = ...,
            south: WholePixel | _t.Sequence[float] = ...,
            west: WholePixel | _t.Sequence[float] = ...,
        ) -> None:
            ...


class RadarLayout(_structs.Struct):
    """The places of the panel's parts, in logical pixels from its top-left corner (PANEL-13)."""

    __slots__ = ()
    _defaults = "tacmap_radar_layout_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("size", WholeSize._layout),
        ("face", Rect._layout),
        ("footer", Rect._layout),
        ("lock", Rect._layout),
        ("handle", Rect._layout),
        ("compass", CompassLayout._layout),
        ("has_buttons", _c.c_bool),
    ]
    _access = {
        "size": _fields.Value(WholeSize),
        "face": _fields.Value(Rect),
        "footer": _fields.Value(Rect),
        "lock": _fields.Value(Rect),
        "handle": _fields.Value(Rect),
        "compass": _fields.Value(CompassLayout),
        "has_buttons": _fields.Value(_c.c_bool),
    }

    size: WholeSize
    #: The disc behind the blips.
    face: Rect
    #: The strip that holds the coordinates.
    footer: Rect
    #: The button that locks the panel in place.
    lock: Rect
    #: Where a press starts a drag.
    handle: Rect
    compass: CompassLayout
    #: False for a radar that is fixed in the interface.
    has_buttons: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            size: WholeSize | _t.Sequence[float] = ...,
            face: Rect | _t.Sequence[float] = ...,
            footer: Rect | _t.Sequence[float] = ...,
            lock: Rect | _t.Sequence[float] = ...,
            handle: Rect | _t.Sequence[float] = ...,
            compass: CompassLayout = ...,
            has_buttons: bool = ...,
        ) -> None:
            ...

    def settings(self) -> RadarSettings:
        """Settings that put the viewer in the middle of a layout's face (PANEL-15)."""
        return _calls.call(
            "tacmap_radar_layout_settings",
            _calls.pointer(RadarLayout, self),
            _calls.Result(RadarSettings),
        )


class RadarSkin(_structs.Struct):
    """The host's images for the panel's parts. The defaults are Asheron's Call's RenderSurface ids (PANEL-17)."""

    __slots__ = ()
    _defaults = "tacmap_radar_skin_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("face", _c.c_uint64),
        ("footer", _c.c_uint64),
        ("north", _c.c_uint64),
        ("east", _c.c_uint64),
        ("south", _c.c_uint64),
        ("west", _c.c_uint64),
        ("locked", _c.c_uint64),
        ("unlocked", _c.c_uint64),
        ("handle", _c.c_uint64),
    ]
    _access = {
        "face": _fields.Value(_c.c_uint64),
        "footer": _fields.Value(_c.c_uint64),
        "north": _fields.Value(_c.c_uint64),
        "east": _fields.Value(_c.c_uint64),
        "south": _fields.Value(_c.c_uint64),
        "west": _fields.Value(_c.c_uint64),
        "locked": _fields.Value(_c.c_uint64),
        "unlocked": _fields.Value(_c.c_uint64),
        "handle": _fields.Value(_c.c_uint64),
    }

    face: int
    footer: int
    north: int
    east: int
    south: int
    west: int
    locked: int
    unlocked: int
    handle: int

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            face: int = ...,
            footer: int = ...,
            north: int = ...,
            east: int = ...,
            south: int = ...,
            west: int = ...,
            locked: int = ...,
            unlocked: int = ...,
            handle: int = ...,
        ) -> None:
            ...


class RadarStyle(_structs.Struct):
    """The colours of a panel that has no skin. `text` is the coordinates' colour with a skin too."""

    __slots__ = ()
    _defaults = "tacmap_radar_style_defaults"
    _in_c = [("face", Color._layout), ("lines", Color._layout), ("text", Color._layout)]
    _access = {"face": _fields.Value(Color), "lines": _fields.Value(Color), "text": _fields.Value(Color)}

    face: Color
    lines: Color
    text: Color

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            face: Color | _t.Sequence[float] = ...,
            lines: Color | _t.Sequence[float] = ...,
            text: Color | _t.Sequence[float] = ...,
        ) -> None:
            ...


class RadarMark(_structs.Struct):
    """A blip with more to show. It is drawn over the plain blips, and is hovered and selected like those. The fields up
    to `pixels` are as in a RadarContact (TAG-12 to TAG-14)."""

    __slots__ = ()
    _defaults = "tacmap_radar_mark_defaults"
    _in_c = [
        ("id", _c.c_uint64),
        ("position", Point3._layout),
        ("color", Color._layout),
        ("has_dim_color", _c.c_bool),
        ("dim_color", Color._layout),
        ("glyph", _c.c_int32),
        ("pixels", _c.c_size_t),
        ("pixels_count", _c.c_uint32),
        ("name", _c.c_size_t),
        ("name_length", _c.c_uint32),
        ("has_image", _c.c_bool),
        ("image", _c.c_uint64),
        ("size", _c.c_float),
        ("priority", _c.c_uint8),
        ("edge_marker", _c.c_bool),
        ("show_height", _c.c_bool),
        ("show_distance", _c.c_bool),
        ("fades", _c.c_bool),
    ]
    _access = {
        "id": _fields.Value(_c.c_uint64),
        "position": _fields.Value(Point3),
        "color": _fields.Value(Color),
        "dim_color": _fields.Optional(Color),
        "glyph": _fields.Value(RadarGlyph),
        "pixels": _fields.Many(WholePixel),
        "name": _fields.Text(_c.c_char),
        "image": _fields.Optional(_c.c_uint64),
        "size": _fields.Value(_c.c_float),
        "priority": _fields.Value(_c.c_uint8),
        "edge_marker": _fields.Value(_c.c_bool),
        "show_height": _fields.Value(_c.c_bool),
        "show_distance": _fields.Value(_c.c_bool),
        "fades": _fields.Value(_c.c_bool),
    }

    id: int
    position: Point3
    color: Color
    dim_color: Color | None
    glyph: RadarGlyph
    pixels: _arrays.Items[WholePixel]
    #: Written beside the mark (TAG-6).
    name: str
    #: An upright sprite in place of the glyph, tinted with `color`.
    image: int | None
    #: The side of the sprite or the glyph, in logical pixels.
    size: float
    #: A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    priority: int
    #: Out of range, it stays on the radar's ring in its direction.
    edge_marker: bool
    #: It gets a cue when it is well above or below the viewer (TAG-5).
    show_height: bool
    #: Its distance from the viewer is written under the name.
    show_distance: bool
    #: False keeps it clear of the style's `fade`.
    fades: bool

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            id: int = ...,
            position: Point3 | _t.Sequence[float] = ...,
            color: Color | _t.Sequence[float] = ...,
            dim_color: Color | _t.Sequence[float] | None = ...,
            glyph: RadarGlyph = ...,
            pixels: _t.Iterable[WholePixel | _t.Sequence[float]] | _arrays.Buffer = ...,
            name: str = ...,
            image: int | None = ...,
            size: float = ...,
            priority: int = ...,
            edge_marker: bool = ...,
            show_height: bool = ...,
            show_distance: bool = ...,
            fades: bool = ...,
        ) -> None:
            ...


class RadarScene(_structs.Struct):
    """What the host passes to the panel each frame. Every part may be left out."""

    __slots__ = ()
    _defaults = "tacmap_radar_scene_defaults"
    _in_c = [
        ("struct_size", _c.c_uint32),
        ("contacts", _c.c_size_t),
        ("contacts_count", _c.c_uint32),
        ("contacts_stride", _c.c_uint32),
        ("has_cell", _c.c_bool),
        ("cell", _c.c_uint32),
        ("show_coordinates", _c.c_bool),
        ("skin", _c.c_size_t),
        ("style", RadarStyle._layout),
        ("footer_text", _c.c_size_t),
        ("footer_text_length", _c.c_uint32),
        ("marks", _c.c_size_t),
        ("marks_count", _c.c_uint32),
        ("marks_stride", _c.c_uint32),
        ("mark_style", _c.c_size_t),
        ("map_marks", _c.c_size_t),
        ("map_marks_count", _c.c_uint32),
        ("map_marks_stride", _c.c_uint32),
        ("sight", _c.c_size_t),
    ]
    _access = {
        "contacts": _fields.Many(RadarContact),
        "cell": _fields.Optional(_c.c_uint32),
        "show_coordinates": _fields.Value(_c.c_bool),
        "skin": _fields.Pointer(RadarSkin),
        "style": _fields.Value(RadarStyle),
        "footer_text": _fields.Text(_c.c_char),
        "marks": _fields.Many(RadarMark),
        "mark_style": _fields.Pointer(MarkStyle),
        "map_marks": _fields.Many(Mark),
        "sight": _fields.StatePointer(Fog),
    }

    #: Without the viewer.
    contacts: _arrays.Items[RadarContact]
    #: The viewer's, for the coordinates.
    cell: int | None
    show_coordinates: bool
    #: With none, the panel is drawn from plain shapes.
    skin: RadarSkin | None
    style: RadarStyle
    #: If not empty, the footer shows this and not the coordinates.
    footer_text: str
    marks: _arrays.Items[RadarMark]
    mark_style: MarkStyle | None
    #: The marks that the other surfaces draw too. They count as later `marks`.
    map_marks: _arrays.Items[Mark]
    #: What this fog hides is not drawn, named, hovered or selected. Contacts and `marks` show only while they are in
    #: sight, and `map_marks` follow their `in_fog` (FOG-22).
    sight: Fog | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            contacts: _t.Iterable[RadarContact] | _arrays.Buffer = ...,
            cell: int | None = ...,
            show_coordinates: bool = ...,
            skin: RadarSkin | None = ...,
            style: RadarStyle = ...,
            footer_text: str = ...,
            marks: _t.Iterable[RadarMark] | _arrays.Buffer = ...,
            mark_style: MarkStyle | None = ...,
            map_marks: _t.Iterable[Mark] | _arrays.Buffer = ...,
            sight: Fog | None = ...,
        ) -> None:
            ...


class PanelResult(_structs.Struct):
    """What a pointer event asks of the host."""

    __slots__ = ()
    _in_c = [
        ("consumed", _c.c_bool),
        ("has_selected", _c.c_bool),
        ("selected", _c.c_uint64),
        ("has_moved", _c.c_bool),
        ("moved", WholePixel._layout),
        ("has_locked", _c.c_bool),
        ("locked", _c.c_bool),
    ]
    _access = {
        "consumed": _fields.Value(_c.c_bool),
        "selected": _fields.Optional(_c.c_uint64),
        "moved": _fields.Optional(WholePixel),
        "locked": _fields.Optional(_c.c_bool),
    }

    #: If not, the event goes on to the game.
    consumed: bool
    #: The object that this press selected.
    selected: int | None
    #: A finished move: store it, and restore it later.
    moved: WholePixel | None
    #: The lock button was pressed: its new state, to store as well.
    locked: bool | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            consumed: bool = ...,
            selected: int | None = ...,
            moved: WholePixel | _t.Sequence[float] | None = ...,
            locked: bool | None = ...,
        ) -> None:
            ...


class PanelStatus(_structs.Struct):
    """Where a panel is, and what it is in the middle of."""

    __slots__ = ()
    _in_c = [
        ("position", WholePixel._layout),
        ("locked", _c.c_bool),
        ("dragging", _c.c_bool),
        ("has_hovered", _c.c_bool),
        ("hovered", _c.c_uint64),
        ("has_selected", _c.c_bool),
        ("selected", _c.c_uint64),
    ]
    _access = {
        "position": _fields.Value(WholePixel),
        "locked": _fields.Value(_c.c_bool),
        "dragging": _fields.Value(_c.c_bool),
        "hovered": _fields.Optional(_c.c_uint64),
        "selected": _fields.Optional(_c.c_uint64),
    }

    position: WholePixel
    locked: bool
    dragging: bool
    #: The object whose name is the tooltip.
    hovered: int | None
    selected: int | None

    if _t.TYPE_CHECKING:
        def __init__(
            self,
            position: WholePixel | _t.Sequence[float] = ...,
            locked: bool = ...,
            dragging: bool = ...,
            hovered: int | None = ...,
            selected: int | None = ...,
        ) -> None:
            ...


def status_text(status: Status) -> str:
    """A sentence that names the cause of a status, for a log. It is always shorter than 256 bytes."""
    return _calls.call("tacmap_status_text", _calls.value(Status, status), _calls.Room(_c.c_char, None))


def status_kind(status: Status) -> ErrorKind:
    """The class of a refusal, for a host that handles them broadly."""
    return _calls.call("tacmap_status_kind", _calls.value(Status, status), _calls.Result(ErrorKind))


def library_version() -> Version:
    """The release that the library was built from."""
    return _calls.call("tacmap_library_version", _calls.Result(Version))


def library_capacities() -> Capacities:
    """The capacities that the library was built with."""
    return _calls.call("tacmap_library_capacities", _calls.Result(Capacities))


def nearest_copy(
    point: Point | _t.Sequence[float],
    viewer: Point | _t.Sequence[float],
    wrap: WrapPeriod | _t.Sequence[float],
) -> Point:
    """The copy of `point` that is nearest to `viewer`, in a world that wraps. It may be outside the map (VIEW-9)."""
    return _calls.call(
        "tacmap_nearest_copy",
        _calls.pointer(Point, point),
        _calls.pointer(Point, viewer),
        _calls.pointer(WrapPeriod, wrap),
        _calls.Result(Point),
    )


def axes_of(engine: Engine) -> Axes:
    """An engine's axes."""
    return _calls.call("tacmap_axes_of", _calls.value(Engine, engine), _calls.Result(Axes))


def to_millis(seconds: float) -> int:
    """Seconds as whole milliseconds. NaN, zero and less give 0 (TIME-2)."""
    return _calls.call("tacmap_to_millis", _calls.value(_c.c_float, seconds), _calls.Result(_c.c_int64))


def ping_decode(bytes: _t.Iterable[int] | _arrays.Buffer) -> tuple[Ping, int]:
    """Reads one ping from the start of untrusted bytes. `consumed` is set for refused bytes too (PING-4, PING-5).
    Returns (ping, consumed)."""
    return _calls.call(
        "tacmap_ping_decode",
        _calls.array(_c.c_uint8, bytes),
        _calls.Result(Ping),
        _calls.Consumed(_c.c_uint32),
    )


def ping_marker(
    center: Pixel | _t.Sequence[float],
    elapsed_ms: int,
    extra_effects: bool,
    ui_scale: float,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[Rect]:
    """The generic marker's rectangles, of which there are at most six (MARK-1, MARK-3, MARK-4)."""
    return _calls.call(
        "tacmap_ping_marker",
        _calls.pointer(Pixel, center),
        _calls.value(_c.c_int64, elapsed_ms),
        _calls.value(_c.c_bool, extra_effects),
        _calls.value(_c.c_float, ui_scale),
        _calls.Room(Rect, out),
    )


def advisor_text(alert_class: AlertClass, owner_name: str, strings: AdvisorStrings) -> str:
    """The text of an alert about the named player's things, for a client that looks it up itself. It is empty if the
    host has none."""
    return _calls.call(
        "tacmap_advisor_text",
        _calls.value(AlertClass, alert_class),
        _calls.text(owner_name),
        _calls.pointer(AdvisorStrings, strings),
        _calls.Room(_c.c_char, None),
    )


def text_key(alert_class: AlertClass) -> str:
    """The key under which the host's strings have an alert's text, in fewer than 32 bytes (ATTACK-7)."""
    return _calls.call("tacmap_text_key", _calls.value(AlertClass, alert_class), _calls.Room(_c.c_char, None))


def sound_key(alert_class: AlertClass) -> str:
    """The key under which the recipient's skin has an alert's sound, in fewer than 32 bytes (ATTACK-7)."""
    return _calls.call("tacmap_sound_key", _calls.value(AlertClass, alert_class), _calls.Room(_c.c_char, None))


def text_duration_ms(bytes: int) -> int:
    """How long a text of this many bytes stays on the screen, where the settings have no `fixed_ms` (GUESS-6)."""
    return _calls.call("tacmap_text_duration_ms", _calls.value(_c.c_uint32, bytes), _calls.Result(_c.c_int64))


def send_completion(
    completion: Completion,
    roster: Roster,
    settings: CompletionSettings | None = None,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[PingDelivery]:
    """Sends the owner a remembered ping, with no range test or cooldown (PROD-2)."""
    return _calls.call(
        "tacmap_send_completion",
        _calls.pointer(Completion, completion),
        _calls.pointer(Roster, roster),
        _calls.pointer_or_null(CompletionSettings, settings),
        _calls.Room(PingDelivery, out),
    )


def send_script_ping(
    script: ScriptPing,
    roster: Roster,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[PingDelivery]:
    """Sends a script's ping, which is not remembered (PROD-4, PROD-5)."""
    return _calls.call(
        "tacmap_send_script_ping",
        _calls.pointer(ScriptPing, script),
        _calls.pointer(Roster, roster),
        _calls.Room(PingDelivery, out),
    )


def send_signal(
    sender: int,
    position: Point | _t.Sequence[float],
    roster: Roster,
    now: int,
    limiter: Limiter | None = None,
    out: _arrays.Buffer | None = None,
) -> tuple[_arrays.Items[PingDelivery], int]:
    """Sends a remembered ping to the sender and their allies. `wait_ms` is above zero if the limiter held it back
    (PROD-6, PROD-8). Returns (sent, wait_ms)."""
    return _calls.call(
        "tacmap_send_signal",
        _calls.value(_c.c_uint64, sender),
        _calls.pointer(Point, position),
        _calls.pointer(Roster, roster),
        _calls.state(Limiter, limiter, changed=True, nullable=True),
        _calls.value(_c.c_int64, now),
        _calls.Room(PingDelivery, out),
        _calls.Result(_c.c_int64),
    )


def with_contact_class(effects: int, contact_class: ContactClass) -> int:
    """An entity's effect field with bits 13 to 15 set to a class."""
    return _calls.call(
        "tacmap_with_contact_class",
        _calls.value(_c.c_uint16, effects),
        _calls.value(ContactClass, contact_class),
        _calls.Result(_c.c_uint16),
    )


def contact_class_of(effects: int) -> ContactClass:
    """The class in bits 13 to 15 of an effect field."""
    return _calls.call("tacmap_contact_class_of", _calls.value(_c.c_uint16, effects), _calls.Result(ContactClass))


def camera_from_matrix(
    matrix: _t.Iterable[float] | _arrays.Buffer,
    axes: Axes,
    origin: Vector | _t.Sequence[float] | None = None,
) -> Camera:
    """A camera from the 16 doubles of the host's matrix. In a huge world, pass the origin that you subtract from
    positions (CAM-7). Refuses any other number of doubles."""
    return _calls.call(
        "tacmap_camera_from_matrix",
        _calls.array(_c.c_double, matrix),
        _calls.pointer(Axes, axes),
        _calls.pointer_or_null(Vector, origin),
        _calls.Result(Camera),
    )


def camera_visible_ground(
    camera: Camera | None,
    bounds: Bounds | _t.Sequence[float],
    ground_height: float,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[Point]:
    """The part of the bounds that the camera sees on flat ground, as a convex polygon of up to ten corners. Refuses a
    missing or bad camera, bad bounds and a non-finite height (CAM-1 to CAM-9)."""
    return _calls.call(
        "tacmap_camera_visible_ground",
        _calls.pointer_or_null(Camera, camera),
        _calls.pointer(Bounds, bounds),
        _calls.value(_c.c_float, ground_height),
        _calls.Room(Point, out),
    )


def camera_outline(
    camera: Camera | None,
    bounds: Bounds | _t.Sequence[float],
    ground_height: float,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[Point]:
    """The same polygon in at most eight corners, as the minimap draws it."""
    return _calls.call(
        "tacmap_camera_outline",
        _calls.pointer_or_null(Camera, camera),
        _calls.pointer(Bounds, bounds),
        _calls.value(_c.c_float, ground_height),
        _calls.Room(Point, out),
    )


def draw_outline(
    view: MapView,
    corners: _t.Iterable[Point | _t.Sequence[float]] | _arrays.Buffer,
    color: Color | _t.Sequence[float],
    width: float,
    output: Output,
) -> None:
    """Draws a line around a convex polygon of your own, as the camera's is drawn. `width` is in logical units. Refuses
    more than eight corners, and draws nothing if one is not finite (DRAW-9)."""
    _calls.call(
        "tacmap_draw_outline",
        _calls.pointer(MapView, view),
        _calls.array(Point, corners),
        _calls.pointer(Color, color),
        _calls.value(_c.c_float, width),
        _calls.state(Output, output, changed=True),
    )


def screen_project(camera: Camera | None, view: ScreenView, point: Point3 | _t.Sequence[float]) -> ScreenMarker:
    """Where to mark a point of east, north and up. Refuses a missing or bad camera, a bad view and a non-finite point
    (SCREEN-1 to SCREEN-7)."""
    return _calls.call(
        "tacmap_screen_project",
        _calls.pointer_or_null(Camera, camera),
        _calls.pointer(ScreenView, view),
        _calls.pointer(Point3, point),
        _calls.Result(ScreenMarker),
    )


def screen_project_all(
    camera: Camera | None,
    view: ScreenView,
    points: Points,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[ScreenMarker]:
    """A marker for every point (SCREEN-8)."""
    return _calls.call(
        "tacmap_screen_project_all",
        _calls.pointer_or_null(Camera, camera),
        _calls.pointer(ScreenView, view),
        _calls.pointer(Points, points),
        _calls.Room(ScreenMarker, out),
    )


def draw_contacts(view: MapView, contacts: _t.Iterable[Contact] | _arrays.Buffer, output: Output) -> None:
    """Draws each contact that shows, in list order (DRAW-6). In C, the array is read where it lies."""
    _calls.call(
        "tacmap_draw_contacts",
        _calls.pointer(MapView, view),
        _calls.array(Contact, contacts, stride=True),
        _calls.state(Output, output, changed=True),
    )


def draw_border(view: MapView, output: Output, style: BorderStyle | None = None) -> None:
    """Draws a border along the edge of the frame's shape. It lies mostly outside the frame, so set no scissor for
    it."""
    _calls.call(
        "tacmap_draw_border",
        _calls.pointer(MapView, view),
        _calls.pointer_or_null(BorderStyle, style),
        _calls.state(Output, output, changed=True),
    )


def draw_scale_bar(view: MapView, output: Output, style: ScaleBarStyle | None = None) -> None:
    """Draws a scale bar in the frame. It holds for distances across the screen."""
    _calls.call(
        "tacmap_draw_scale_bar",
        _calls.pointer(MapView, view),
        _calls.pointer_or_null(ScaleBarStyle, style),
        _calls.state(Output, output, changed=True),
    )


def draw_marks(view: MapView, scene: MarkScene, output: Output) -> None:
    """Draws each mark that shows, with its cue and its text (TAG-2 to TAG-7)."""
    _calls.call(
        "tacmap_draw_marks",
        _calls.pointer(MapView, view),
        _calls.pointer(MarkScene, scene),
        _calls.state(Output, output, changed=True),
    )


def draw_marks_on_screen(camera: Camera | None, view: ScreenView, scene: MarkScene, output: Output) -> None:
    """Draws marks over the game's own view, each at its `height`. One with `edge_marker` that is out of view stays in
    the safe area, and points the way. It draws nothing if the camera is missing or bad, or the view is bad (TAG-21)."""
    _calls.call(
        "tacmap_draw_marks_on_screen",
        _calls.pointer_or_null(Camera, camera),
        _calls.pointer(ScreenView, view),
        _calls.pointer(MarkScene, scene),
        _calls.state(Output, output, changed=True),
    )


def class_mark_of(
    contact_class: ContactClass,
    allegiance: Allegiance,
    team_color: Color | _t.Sequence[float],
    style: ClassMarkStyle | None = None,
) -> ClassMark | None:
    """The size, colour and icon that Warcraft III gives a contact whose owner has `team_color`. There is none for the
    class NONE, or if the style's `interface_unit` is not a finite number above zero (TAG-10, TAG-11)."""
    return _calls.call(
        "tacmap_class_mark_of",
        _calls.value(ContactClass, contact_class),
        _calls.value(Allegiance, allegiance),
        _calls.pointer(Color, team_color),
        _calls.pointer_or_null(ClassMarkStyle, style),
        _calls.Maybe(ClassMark),
    )


def cell_label(cell: int, divisions: int, last_column: LastColumn) -> str:
    """A cell's label, such as E6. It has at most 3 bytes (GRID-4)."""
    return _calls.call(
        "tacmap_cell_label",
        _calls.value(_c.c_int32, cell),
        _calls.value(_c.c_int32, divisions),
        _calls.value(LastColumn, last_column),
        _calls.Room(_c.c_char, None),
    )


def parse_cell(text: str, divisions: int) -> int:
    """The cell that a player typed. The status says what is wrong with the text (GRID-10, GRID-13)."""
    return _calls.call(
        "tacmap_parse_cell",
        _calls.text(text),
        _calls.value(_c.c_int32, divisions),
        _calls.Result(_c.c_int32),
    )


def normalize(bounds: Bounds | _t.Sequence[float], point: Point | _t.Sequence[float]) -> Point:
    """A point as a fraction of the bounds, from (0, 0) in the south-west to (1, 1) in the north-east (GRID-1)."""
    return _calls.call(
        "tacmap_normalize",
        _calls.pointer(Bounds, bounds),
        _calls.pointer(Point, point),
        _calls.Result(Point),
    )


def plane_to_offset(bounds: Bounds | _t.Sequence[float], local: PlanePoint | _t.Sequence[float]) -> Point:
    """A plane point's offset from the middle of the bounds (GRID-11)."""
    return _calls.call(
        "tacmap_plane_to_offset",
        _calls.pointer(Bounds, bounds),
        _calls.pointer(PlanePoint, local),
        _calls.Result(Point),
    )


def plane_to_world(bounds: Bounds | _t.Sequence[float], local: PlanePoint | _t.Sequence[float]) -> Point:
    """A plane point's world position (GRID-11)."""
    return _calls.call(
        "tacmap_plane_to_world",
        _calls.pointer(Bounds, bounds),
        _calls.pointer(PlanePoint, local),
        _calls.Result(Point),
    )


def world_to_plane(bounds: Bounds | _t.Sequence[float], point: Point | _t.Sequence[float]) -> PlanePoint:
    """A world position's place on the plane (GRID-12)."""
    return _calls.call(
        "tacmap_world_to_plane",
        _calls.pointer(Bounds, bounds),
        _calls.pointer(Point, point),
        _calls.Result(PlanePoint),
    )


def draw_grid(view: MapView, style: GridStyle, output: Output) -> None:
    """Draws the grid's inner lines, and then the labels that are in view (DRAW-5)."""
    _calls.call(
        "tacmap_draw_grid",
        _calls.pointer(MapView, view),
        _calls.pointer(GridStyle, style),
        _calls.state(Output, output, changed=True),
    )


def sheet_of(game: SheetGame, bounds: Bounds | _t.Sequence[float]) -> Sheet:
    """A game's sheet over your bounds."""
    return _calls.call(
        "tacmap_sheet_of",
        _calls.value(SheetGame, game),
        _calls.pointer(Bounds, bounds),
        _calls.Result(Sheet),
    )


def draw_sheet(view: MapView, sheet: Sheet, output: Output, style: SheetStyle | None = None) -> None:
    """Draws the part of a sheet that is on the map and in view (SHEET-7 to SHEET-11)."""
    _calls.call(
        "tacmap_draw_sheet",
        _calls.pointer(MapView, view),
        _calls.pointer(Sheet, sheet),
        _calls.pointer_or_null(SheetStyle, style),
        _calls.state(Output, output, changed=True),
    )


def check_token(token: ArenaToken | _t.Sequence[float], generation: int, entity: EntityState | None = None) -> None:
    """Refuses a token from another generation. With an entity, also refuses one that is stale, not ready or in another
    space (GEN-3, GEN-4)."""
    _calls.call(
        "tacmap_check_token",
        _calls.pointer(ArenaToken, token),
        _calls.pointer_or_null(EntityState, entity),
        _calls.value(_c.c_uint64, generation),
    )


def ground_segment_at(origin: Point3 | _t.Sequence[float], distance: float, skip_flags: int) -> GroundSegment:
    """The first half of a ground probe: the segment to test, from `distance` above the origin to as far below
    (PROBE-1)."""
    return _calls.call(
        "tacmap_ground_segment_at",
        _calls.pointer(Point3, origin),
        _calls.value(_c.c_float, distance),
        _calls.value(_c.c_uint32, skip_flags),
        _calls.Result(GroundSegment),
    )


def ground_height_of(hit: GroundHit | None, fallback: float) -> GroundHeight:
    """The second half: the height of what you hit, or the fallback if you missed. Refuses a non-finite hit (PROBE-3,
    PROBE-4)."""
    return _calls.call(
        "tacmap_ground_height_of",
        _calls.pointer_or_null(GroundHit, hit),
        _calls.value(_c.c_float, fallback),
        _calls.Result(GroundHeight),
    )


def split_area(
    points: _t.Iterable[Point | _t.Sequence[float]] | _arrays.Buffer,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[AreaTriangle]:
    """Checks that the points are the corners of a polygon, and splits it into triangles. Split an area once, and draw
    it every frame. `triangles` needs room for one for each point (AREA-1, AREA-2)."""
    return _calls.call("tacmap_split_area", _calls.array(Point, points), _calls.Room(AreaTriangle, out))


def split_area_with_holes(
    points: _t.Iterable[Point | _t.Sequence[float]] | _arrays.Buffer,
    hole_starts: _t.Iterable[int] | _arrays.Buffer,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[AreaTriangle]:
    """The same for an area with holes. `points` has the corners of its edge and then those of each hole, and
    `hole_starts` the index at which each hole begins. `triangles` needs room for two more for each hole (AREA-3)."""
    return _calls.call(
        "tacmap_split_area_with_holes",
        _calls.array(Point, points),
        _calls.array(_c.c_uint32, hole_starts),
        _calls.Room(AreaTriangle, out),
    )


def travelled_along(
    points: _t.Iterable[Point | _t.Sequence[float]] | _arrays.Buffer,
    position: Point | _t.Sequence[float],
    so_far: float,
    look_ahead: float,
    wrap: WrapPeriod | _t.Sequence[float],
) -> float:
    """The distance along a route of its point that is nearest to `position`: a shape's `travelled`. It is not below
    `so_far`, nor more than `look_ahead` beyond that, unless `look_ahead` is zero (ROUTE-4)."""
    return _calls.call(
        "tacmap_travelled_along",
        _calls.array(Point, points),
        _calls.pointer(Point, position),
        _calls.value(_c.c_float, so_far),
        _calls.value(_c.c_float, look_ahead),
        _calls.pointer(WrapPeriod, wrap),
        _calls.Result(_c.c_float),
    )


def draw_shapes(view: MapView, shapes: _t.Iterable[Shape] | _arrays.Buffer, output: Output) -> None:
    """Draws the shapes in list order, each one's fill and then its line (SHAPE-1, SHAPE-2)."""
    _calls.call(
        "tacmap_draw_shapes",
        _calls.pointer(MapView, view),
        _calls.array(Shape, shapes, stride=True),
        _calls.state(Output, output, changed=True),
    )


def draw_images(view: MapView, images: _t.Iterable[MapImage] | _arrays.Buffer, output: Output) -> None:
    """Draws the images in list order. They turn and wrap as the terrain does, and are cut to the frame's shape and to
    the map. One whose bounds are empty or not finite is skipped (IMAGE-1, IMAGE-2)."""
    _calls.call(
        "tacmap_draw_images",
        _calls.pointer(MapView, view),
        _calls.array(MapImage, images, stride=True),
        _calls.state(Output, output, changed=True),
    )


def tiles_in_view(view: MapView, pyramid: TilePyramid, out: _arrays.Buffer | None = None) -> _arrays.Items[MapTile]:
    """The tiles that show in the frame, nearest the view's centre first, so load them in that order (TILE-2 to
    TILE-4)."""
    return _calls.call(
        "tacmap_tiles_in_view",
        _calls.pointer(MapView, view),
        _calls.pointer(TilePyramid, pyramid),
        _calls.Room(MapTile, out),
    )


def tile_bounds(map: Bounds | _t.Sequence[float], tile: MapTile | _t.Sequence[float]) -> Bounds | None:
    """The square of the world that a tile covers on a map. There is none for a tile that no pyramid has (TILE-1)."""
    return _calls.call(
        "tacmap_tile_bounds",
        _calls.pointer(Bounds, map),
        _calls.pointer(MapTile, tile),
        _calls.Maybe(Bounds),
    )


def draw_tiles(view: MapView, pyramid: TilePyramid, output: Output) -> None:
    """Draws each tile in view, or while it is not loaded, the right part of its nearest loaded ancestor (TILE-5)."""
    _calls.call(
        "tacmap_draw_tiles",
        _calls.pointer(MapView, view),
        _calls.pointer(TilePyramid, pyramid),
        _calls.state(Output, output, changed=True),
    )


def floor_at(building: Building, height: float, last: Floor | None = None) -> Floor:
    """The floor that a viewer at `height` is on. Pass what it gave the frame before, so that the floor does not flicker
    on a staircase (FLOOR-1, FLOOR-2)."""
    return _calls.call(
        "tacmap_floor_at",
        _calls.pointer(Building, building),
        _calls.value(_c.c_float, height),
        _calls.pointer_or_null(Floor, last),
        _calls.Result(Floor),
    )


def signal_cursor_color(team_colors: _t.Iterable[Color | _t.Sequence[float]] | _arrays.Buffer, index: int) -> Color:
    """The signal cursor's colour for a player's colour index, which wraps. Refuses an empty table (SIGNAL-5)."""
    return _calls.call(
        "tacmap_signal_cursor_color",
        _calls.array(Color, team_colors),
        _calls.value(_c.c_uint32, index),
        _calls.Result(Color),
    )


def radar_offset_of(
    viewer: RadarViewer,
    point: Point3 | _t.Sequence[float],
    settings: RadarSettings | None = None,
) -> RadarOffset:
    """A world point in the viewer's frame (RADAR-3)."""
    return _calls.call(
        "tacmap_radar_offset_of",
        _calls.pointer(RadarViewer, viewer),
        _calls.pointer_or_null(RadarSettings, settings),
        _calls.pointer(Point3, point),
        _calls.Result(RadarOffset),
    )


def radar_project(
    viewer: RadarViewer,
    point: Point3 | _t.Sequence[float],
    settings: RadarSettings | None = None,
) -> RadarBlip | None:
    """The blip of a point. There is none if it is out of range or not finite (RADAR-4)."""
    return _calls.call(
        "tacmap_radar_project",
        _calls.pointer(RadarViewer, viewer),
        _calls.pointer_or_null(RadarSettings, settings),
        _calls.pointer(Point3, point),
        _calls.Maybe(RadarBlip),
    )


def radar_project_offset(
    viewer: RadarViewer,
    offset: RadarOffset | _t.Sequence[float],
    settings: RadarSettings | None = None,
) -> RadarBlip | None:
    """The same for a point that is already in the viewer's frame."""
    return _calls.call(
        "tacmap_radar_project_offset",
        _calls.pointer(RadarViewer, viewer),
        _calls.pointer_or_null(RadarSettings, settings),
        _calls.pointer(RadarOffset, offset),
        _calls.Maybe(RadarBlip),
    )


def radar_sweep(
    viewer: RadarViewer,
    points: Points,
    settings: RadarSettings | None = None,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[RadarBlip]:
    """The blips of the points that are in range, in order. `blips` needs room for one for each point (RADAR-9)."""
    return _calls.call(
        "tacmap_radar_sweep",
        _calls.pointer(RadarViewer, viewer),
        _calls.pointer_or_null(RadarSettings, settings),
        _calls.pointer(Points, points),
        _calls.Room(RadarBlip, out),
    )


def radar_nearest_blip(
    blips: _t.Iterable[WholePixel | _t.Sequence[float]] | _arrays.Buffer,
    cursor: WholePixel | _t.Sequence[float],
) -> int | None:
    """The index of the pixel that is nearest the cursor, within six pixels (PANEL-2)."""
    return _calls.call(
        "tacmap_radar_nearest_blip",
        _calls.array(WholePixel, blips),
        _calls.pointer(WholePixel, cursor),
        _calls.Maybe(_c.c_uint32),
    )


def radar_rgb(name: RadarColor, dim: bool) -> Color:
    """A named colour's bytes (BLIP-2)."""
    return _calls.call(
        "tacmap_radar_rgb",
        _calls.value(RadarColor, name),
        _calls.value(_c.c_bool, dim),
        _calls.Result(Color),
    )


def radar_dimmed(bright: Color | _t.Sequence[float]) -> Color:
    """Any colour as it is on a dim blip (BLIP-2)."""
    return _calls.call("tacmap_radar_dimmed", _calls.pointer(Color, bright), _calls.Result(Color))


def radar_glyph_pixels(glyph: RadarGlyph, out: _arrays.Buffer | None = None) -> _arrays.Items[WholePixel]:
    """A glyph's offsets from its blip (BLIP-5)."""
    return _calls.call("tacmap_radar_glyph_pixels", _calls.value(RadarGlyph, glyph), _calls.Room(WholePixel, out))


def radar_classify(
    objects: _t.Iterable[RadarObject] | _arrays.Buffer,
    viewer: RadarViewer,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[RadarLook]:
    """Whether each object may be on the radar, and in what colour and shape (RADAR-1, BLIP-3, BLIP-4)."""
    return _calls.call(
        "tacmap_radar_classify",
        _calls.array(RadarObject, objects, stride=True),
        _calls.pointer(RadarViewer, viewer),
        _calls.Room(RadarLook, out),
    )


def radar_contacts_of(
    objects: _t.Iterable[RadarObject] | _arrays.Buffer,
    viewer: RadarViewer,
    out: _arrays.Buffer | None = None,
) -> _arrays.Items[RadarContact]:
    """The contacts of the objects that may be on the radar, without the viewer itself. `contacts` needs room for one
    for each object."""
    return _calls.call(
        "tacmap_radar_contacts_of",
        _calls.array(RadarObject, objects, stride=True),
        _calls.pointer(RadarViewer, viewer),
        _calls.Room(RadarContact, out, stride=True),
    )


def radar_decode_fields(header_flags: int, bytes: _t.Iterable[int] | _arrays.Buffer) -> tuple[RadarFields, int]:
    """Reads the bytes that follow the priority field. `consumed` is set for refused bytes too (WIRE-1, WIRE-3). Returns
    (fields, consumed)."""
    return _calls.call(
        "tacmap_radar_decode_fields",
        _calls.value(_c.c_uint32, header_flags),
        _calls.array(_c.c_uint8, bytes),
        _calls.Result(RadarFields),
        _calls.Consumed(_c.c_uint32),
    )


def radar_is_outdoors(cell: int) -> bool:
    """Says whether a cell is under the sky (COORD-1)."""
    return _calls.call("tacmap_radar_is_outdoors", _calls.value(_c.c_uint32, cell), _calls.Result(_c.c_bool))


def radar_coordinates(cell: int) -> str:
    """A cell's coordinates, such as 42.1N,33.6E, in at most 15 bytes. They are empty indoors and off the world
    (COORD-2)."""
    return _calls.call("tacmap_radar_coordinates", _calls.value(_c.c_uint32, cell), _calls.Room(_c.c_char, None))


def radar_compass(
    heading: float,
    layout: CompassLayout | None = None,
    center: Pixel | _t.Sequence[float] | None = None,
) -> Compass:
    """Places the four letters for a viewer who faces `heading` (COMPASS-1 to COMPASS-3)."""
    return _calls.call(
        "tacmap_radar_compass",
        _calls.value(_c.c_float, heading),
        _calls.pointer_or_null(CompassLayout, layout),
        _calls.pointer_or_null(Pixel, center),
        _calls.Result(Compass),
    )


def radar_layout_with_diameter(diameter: int) -> RadarLayout:
    """The default layout, rearranged around a face that is `diameter` across instead of 120 (PANEL-15)."""
    return _calls.call(
        "tacmap_radar_layout_with_diameter",
        _calls.value(_c.c_int16, diameter),
        _calls.Result(RadarLayout),
    )


def radar_contact_under(
    viewer: RadarViewer,
    scene: RadarScene,
    cursor: WholePixel | _t.Sequence[float],
    settings: RadarSettings | None = None,
) -> int | None:
    """The contact that a cursor, in the panel's own pixels, hovers over. Marks do not count (PANEL-2)."""
    return _calls.call(
        "tacmap_radar_contact_under",
        _calls.pointer(RadarViewer, viewer),
        _calls.pointer_or_null(RadarSettings, settings),
        _calls.pointer(RadarScene, scene),
        _calls.pointer(WholePixel, cursor),
        _calls.Maybe(_c.c_uint64),
    )

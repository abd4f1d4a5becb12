// Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit.
import type { Columns, DrawList, Id, Mesh, Points } from "../tacmap.js";

/** The version of the structs' layouts, which is also the shared library's soname, and the alignment that state needs.
 * */
export const ABI_VERSION: 2;
export const STATE_ALIGNMENT: 8;

/** A ping's two flags, and the number of its bytes on the wire. A remembered ping enters the recall key's history. */
export const PING_REMEMBER: 1;
export const PING_EXTRA_EFFECTS: 2;
export const PING_PAYLOAD_SIZE: 17;

/** The most bytes in a message or a request, the most kinds in a table, and the most kinds on a wheel. */
export const LONGEST_CALLOUT_MESSAGE: 128;
export const MOST_CALLOUT_KINDS: 32;
export const MOST_WHEEL_SECTORS: 12;

/** The places of the default kinds in their table (CALL-2). */
export const CALLOUT_LOOK: 0;
export const CALLOUT_ENEMY: 1;
export const CALLOUT_DANGER: 2;
export const CALLOUT_GOING: 3;
export const CALLOUT_DEFEND: 4;
export const CALLOUT_NEED_HELP: 5;

/** The most columns, and the most rows, that a fog can have. */
export const MOST_FOG_CELLS_A_SIDE: 16384;

/** The cell of a non-finite point in a batch, the most divisions of a grid, and the side of World of Tanks' plane. */
export const NO_CELL: -1;
export const MOST_DIVISIONS: 25;
export const PLANE_SIZE: 210;

/** The most columns, and the most rows, that a sheet may have. */
export const MOST_SHEET_DIVISIONS: 10000000;

/** The most points that an area and its holes may have, not counting each ring's last if it repeats its first (AREA-2).
 * */
export const MOST_AREA_CORNERS: 4096;

/** The most levels that a pyramid may have. */
export const MOST_TILE_LEVELS: 32;

/** The bits of an object's description that the radar reads. */
export const OBJECT_FLAG_PLAYER: 8;
export const OBJECT_FLAG_ATTACKABLE: 16;
export const OBJECT_FLAG_PLAYER_KILLER: 32;
export const OBJECT_FLAG_HIDDEN_ADMIN: 64;
export const OBJECT_FLAG_HIDDEN: 128;
export const OBJECT_FLAG_VENDOR: 512;
export const OBJECT_FLAG_PORTAL: 262144;
export const OBJECT_FLAG_ADMIN: 1048576;
export const OBJECT_FLAG_FREE_PLAYER_KILLER: 2097152;
export const OBJECT_FLAG_PLAYER_KILLER_LITE: 33554432;

/** The bit of an item type that makes it a creature, and the header flags that announce the two radar bytes. */
export const CREATURE_ITEM_TYPE: 16;
export const HEADER_HAS_BLIP_COLOR: 1048576;
export const HEADER_HAS_RADAR_BEHAVIOR: 8388608;

/** The server's word on whether an object shows. The wire may carry other values, which do not. */
export const RADAR_BEHAVIOR_UNDEFINED: 0;
export const RADAR_BEHAVIOR_SHOW_NEVER: 1;
export const RADAR_BEHAVIOR_SHOW_MOVEMENT: 2;
export const RADAR_BEHAVIOR_SHOW_ATTACKING: 3;
export const RADAR_BEHAVIOR_SHOW_ALWAYS: 4;

/** Retail's ids for the layout, its elements and its properties, for a host that reads the data files. */
export const RADAR_ELEMENT_LAYOUT: 553648244;
export const RADAR_ELEMENT_ROOT_CLASS: 268435472;
export const RADAR_ELEMENT_RADIUS_PROPERTY: 268435501;
export const RADAR_ELEMENT_CENTER_PROPERTY: 268435502;
export const RADAR_ELEMENT_CENTER_X_PROPERTY: 268435503;
export const RADAR_ELEMENT_CENTER_Y_PROPERTY: 268435504;
export const RADAR_ELEMENT_FOOTER: 268435518;
export const RADAR_ELEMENT_FACE: 268435519;
export const RADAR_ELEMENT_NORTH: 268435520;
export const RADAR_ELEMENT_EAST: 268435521;
export const RADAR_ELEMENT_SOUTH: 268435522;
export const RADAR_ELEMENT_WEST: 268435523;
export const RADAR_ELEMENT_LOCK: 268437017;
export const RADAR_ELEMENT_HANDLE: 268437155;

/** What came of a call. Zero is success. statusText() has a sentence for each of the others. */
export type Status = "ok" | "null_pointer" | "misaligned" | "unknown_struct_size" | "not_initialised" | "output_full" |
  "wrong_count" | "point_not_finite" | "heading_not_finite" | "bad_axes" | "bad_bounds" | "bad_frame" | "bad_zoom" |
  "bad_ui_scale" | "bad_inset" | "out_of_float_range" | "ping_truncated" | "bad_lifetime" | "bad_limit" |
  "too_many_senders" | "unknown_player" | "too_many_players" | "bad_attack_settings" | "no_team_colors" | "no_camera" |
  "camera_not_finite" | "bad_divisions" | "cell_outside_grid" | "label_malformed" | "label_row_is_i" |
  "label_row_outside_grid" | "label_column_outside_grid" | "bad_entry" | "too_many_entries" | "stale_handle" |
  "generation_reused" | "stale_token" | "stale_entity" | "entity_not_ready" | "wrong_space" | "bad_probe_distance" |
  "ground_hit_not_finite" | "bad_radar_settings" | "bad_panel_layout" | "radar_fields_truncated" | "bad_enum" |
  "bad_wrap" | "bad_squash" | "bad_zoom_range" | "bad_span" | "bad_reach" | "bad_controller_settings" | "bad_mark_style"
  | "area_too_few_corners" | "area_too_many_corners" | "area_crosses_itself" | "buffer_too_small" | "bad_safe_area" |
  "bad_camera_direction" | "bad_max_depth" | "bad_arc" | "bad_sheet" | "sheet_label_malformed" | "label_letter_skipped"
  | "label_outside_sheet" | "label_too_many_keypads" | "bad_callout_settings" | "bad_wheel" | "unknown_callout_kind" |
  "unknown_callout_version" | "callout_truncated" | "bad_callout_message" | "stale_callout" | "not_own_callout" |
  "cannot_acknowledge" | "too_many_callouts" | "too_many_muted" | "callout_of_other_match" | "callout_beyond_client" |
  "bad_zoom_step" | "label_bad_keypad" | "label_number_too_high" | "bad_fog_cell" | "fog_too_large" | "fog_of_other_map"
  | "not_a_saved_fog" | "unknown_fog_version" | "saved_fog_truncated" | "saved_fog_damaged" | "too_many_ghosts" |
  "bad_flight" | "stick_not_finite" | "bad_hole" | "bad_tile_pyramid" | "bad_building" | "bad_layout_settings";
export const Status: Readonly<Record<Status, number>>;

/** What a scene's fog does to a thing whose place is out of sight (FOG-18). */
export type InFog = "hidden" | "shown_if_explored" | "shown";
export const InFog: Readonly<Record<InFog, number>>;

/** The broad class of a refusal (ERR-1). */
export type ErrorKind = "invalid" | "truncated" | "full" | "stale" | "not_ready";
export const ErrorKind: Readonly<Record<ErrorKind, number>>;

/** One of the host's axes, with a direction. */
export type Axis = "plus_x" | "minus_x" | "plus_y" | "minus_y" | "plus_z" | "minus_z";
export const Axis: Readonly<Record<Axis, number>>;

/** The engines whose axes tacmap knows. Warcraft III and Asheron's Call are Z_UP, and World of Tanks is UNITY. */
export type Engine = "z_up" | "unity" | "godot" | "unreal" | "three_js";
export const Engine: Readonly<Record<Engine, number>>;

/** What the alert range is measured from (GUESS-1, GUESS-7, GUESS-13). */
export type RangeRule = "from_camera" | "from_recent_alerts" | "from_both";
export const RangeRule: Readonly<Record<RangeRule, number>>;

/** Which of a recipient's alerts wait for each other (GUESS-2, GUESS-8). */
export type CooldownScope = "shared" | "per_class";
export const CooldownScope: Readonly<Record<CooldownScope, number>>;

/** Whether a hit's `building` or its `town` says that it is a town (GUESS-3, GUESS-9). */
export type TownRule = "any_building" | "host_decides";
export const TownRule: Readonly<Record<TownRule, number>>;

/** A moment in an attack. A swing or a launch may yet miss. */
export type AttackPhase = "resolved_hit" | "swing" | "launch";
export const AttackPhase: Readonly<Record<AttackPhase, number>>;

/** What dealt the damage. Only a primary weapon alerts (ATTACK-1). */
export type DamageSource = "weapon" | "spell" | "dot" | "splash" | "script";
export const DamageSource: Readonly<Record<DamageSource, number>>;

/** Whose things are attacked, and what they are. */
export type AlertClass = "own_unit" | "own_town" | "ally_unit" | "ally_town";
export const AlertClass: Readonly<Record<AlertClass, number>>;

/** Whether a hit is an attack that anybody might hear of, and if not, the first reason (ATTACK-2). */
export type HitVerdict = "attack" | "unknown_victim" | "not_a_weapon" | "other_phase" | "not_hostile";
export const HitVerdict: Readonly<Record<HitVerdict, number>>;

/** What a player was waiting for. */
export type CompletionKind = "construction" | "training" | "research" | "hero_revival" | "morph";
export const CompletionKind: Readonly<Record<CompletionKind, number>>;

/** What kind of dot a Warcraft III entity is (PROD-9). */
export type ContactClass = "none" | "unit" | "building" | "hero" | "gold_mine" | "entangled_mine" | "haunted_mine" |
  "neutral_building";
export const ContactClass: Readonly<Record<ContactClass, number>>;

/** What a command is part of. Draw commands in their order: a layer's value is not its depth (DRAW-1). */
export type Layer = "terrain" | "fog" | "grid" | "contacts" | "entries" | "outline" | "pings" | "shapes" | "callouts" |
  "compass" | "wheel" | "border";
export const Layer: Readonly<Record<Layer, number>>;

/** What a command draws. Ignore kinds that you do not know. */
export type DrawKind = "rect" | "polyline" | "polygon" | "text" | "sprite";
export const DrawKind: Readonly<Record<DrawKind, number>>;

/** The kinds of thing that tacmap keeps from one frame to the next. */
export type SourceKind = "none" | "entry" | "ping" | "callout";
export const SourceKind: Readonly<Record<SourceKind, number>>;

/** The whole frame, or the largest circle that is centred in it (MAP-12). */
export type FrameShape = "rect" | "circle";
export const FrameShape: Readonly<Record<FrameShape, number>>;

/** CONTAIN keeps the map's aspect and leaves margins. STRETCH fills the frame. TURNED keeps the aspect, and shrinks the
 * map until its turned corners are in the frame (MAP-1, MAP-13, VIEW-2). */
export type MapFit = "contain" | "stretch" | "turned";
export const MapFit: Readonly<Record<MapFit, number>>;

/** Which edges of the map join the opposite one, as on a globe (VIEW-3). */
export type MapWrap = "none" | "east_west" | "both";
export const MapWrap: Readonly<Record<MapWrap, number>>;

/** Where a point is, as the camera sees it. */
export type ScreenState = "on_screen" | "off_screen" | "behind";
export const ScreenState: Readonly<Record<ScreenState, number>>;

/** The shape that stands for a mark or a callout that has no image (GLYPH-1). */
export type MarkGlyph = "dot" | "diamond" | "warning" | "arrow" | "shield" | "cross";
export const MarkGlyph: Readonly<Record<MarkGlyph, number>>;

/** What the server made of a request. One that is held back met the rate limit, and one that is ignored was a duplicate
 * or late. */
export type CalloutVerdict = "placed" | "renewed" | "cancelled" | "acknowledged" | "held_back" | "ignored";
export const CalloutVerdict: Readonly<Record<CalloutVerdict, number>>;

/** What there is to announce. */
export type CalloutEvent = "placed" | "renewed" | "acknowledged";
export const CalloutEvent: Readonly<Record<CalloutEvent, number>>;

/** What a player knows of a cell. */
export type FogState = "unseen" | "explored" | "visible";
export const FogState: Readonly<Record<FogState, number>>;

/** How far a controller lets the view stray. With REACH, the default, it goes as far as zooming in on the map's edge
 * takes it. With FRAME, the frame shows nothing but map. With CENTER, the centre stays on the map (CTRL-2, CTRL-8). */
export type PanLimit = "frame" | "center" | "none" | "reach";
export const PanLimit: Readonly<Record<PanLimit, number>>;

/** What the pointers on a map are doing. One that is PRESSED may still turn out to be a click. */
export type GestureState = "idle" | "pressed" | "dragging" | "pinching";
export const GestureState: Readonly<Record<GestureState, number>>;

/** How a contact's owner stands to the person at the screen. CREEP is any of the neutral players. */
export type Allegiance = "own" | "ally" | "enemy" | "creep";
export const Allegiance: Readonly<Record<Allegiance, number>>;

/** What the last column is called: A1 A2 A3 A0 as in World of Tanks, or A1 A2 A3 A4 (GRID-14). */
export type LastColumn = "zero" | "counted";
export const LastColumn: Readonly<Record<LastColumn, number>>;

/** Where a grid's labels are drawn: nowhere, along the north and west edges, or in each cell. */
export type GridLabels = "none" | "edges" | "cells";
export const GridLabels: Readonly<Record<GridLabels, number>>;

/** What a sheet's letters name. Its numbers name the other. */
export type SheetLetters = "columns" | "rows";
export const SheetLetters: Readonly<Record<SheetLetters, number>>;

/** The games whose sheets tacmap knows. Their cells are in metres. */
export type SheetGame = "squad" | "rust";
export const SheetGame: Readonly<Record<SheetGame, number>>;

/** A square or a sprite; a circle; a line along the heading; or a filled sector about the heading. */
export type EntryKind = "icon" | "range_ring" | "direction" | "sweep";
export const EntryKind: Readonly<Record<EntryKind, number>>;

/** What the person at the screen is doing. Entries show only while they are playing (ENTRY-5). */
export type ViewerState = "playing" | "observer" | "postmortem";
export const ViewerState: Readonly<Record<ViewerState, number>>;

/** An open line through the points, the polygon whose corners they are, or a disc (SHAPE-3 to SHAPE-5). */
export type ShapeKind = "route" | "area" | "zone";
export const ShapeKind: Readonly<Record<ShapeKind, number>>;

/** What the recall key prefers when there is both a history and a quick position. */
export type RecallPrecedence = "history" | "quick_position";
export const RecallPrecedence: Readonly<Record<RecallPrecedence, number>>;

/** What a drag does while the pointer is off the map (INPUT-5). */
export type DragOffMap = "pauses" | "follows_edge";
export const DragOffMap: Readonly<Record<DragOffMap, number>>;

/** What the terrain's texture shows: just the map, or the centred square on its longer side (DRAW-3). */
export type TerrainCover = "bounds" | "square";
export const TerrainCover: Readonly<Record<TerrainCover, number>>;

/** Asheron's Call's ten colours, with their numbers on the wire (BLIP-1). */
export type RadarColor = "blue" | "gold" | "white" | "purple" | "red" | "pink" | "green" | "yellow" | "cyan" |
  "bright_green";
export const RadarColor: Readonly<Record<RadarColor, number>>;

/** Asheron's Call's shapes, with the selection's outline and the viewer's own marker. */
export type RadarGlyph = "none" | "point" | "box" | "x" | "plus" | "triangle" | "inverted_triangle" | "xbox" |
  "selection" | "player";
export const RadarGlyph: Readonly<Record<RadarGlyph, number>>;

/** An object's place in the viewer's fellowship. */
export type Fellowship = "none" | "member" | "leader";
export const Fellowship: Readonly<Record<Fellowship, number>>;

/** A release of tacmap. */
export interface Version {
  majorNumber: number;
  minorNumber: number;
  patchNumber: number;
}
export type VersionLike = Version | ArrayLike<number>;

/** How much the library's state has room for. Macros in the implementation's file set these. */
export interface Capacities {
  /** Pings that a minimap shows at once. */
  pings: number;
  /** Places in a minimap's history. */
  alerts: number;
  /** Entries of a minimap. */
  entries: number;
  /** Players whom an attack policy, a limiter or the callouts keep track of. */
  players: number;
  /** Players in the roster that is passed to a call. */
  roster: number;
  /** The highest count of a limiter's limit. */
  limiterCount: number;
  calloutsPerSender: number;
  /** Marks that a layout has in or near its view at once. */
  layoutMarks: number;
}
/** How much the library's state has room for. Macros in the implementation's file set these. */
export interface CapacitiesLike {
  /** Pings that a minimap shows at once. */
  pings?: number;
  /** Places in a minimap's history. */
  alerts?: number;
  /** Entries of a minimap. */
  entries?: number;
  /** Players whom an attack policy, a limiter or the callouts keep track of. */
  players?: number;
  /** Players in the roster that is passed to a call. */
  roster?: number;
  /** The highest count of a limiter's limit. */
  limiterCount?: number;
  calloutsPerSender?: number;
  /** Marks that a layout has in or near its view at once. */
  layoutMarks?: number;
}

/** A place on the ground, in world units: x east, y north. */
export interface Point {
  x: number;
  y: number;
}
export type PointLike = Point | ArrayLike<number>;

/** A place or a direction in the world: x east, y north, z up. */
export interface Point3 {
  x: number;
  y: number;
  z: number;
}
export type Point3Like = Omit<Point3, "z"> & { z?: number } | ArrayLike<number>;

/** A place or a direction in the host's own axes. */
export interface Vector {
  x: number;
  y: number;
  z: number;
}
export type VectorLike = Omit<Vector, "z"> & { z?: number } | ArrayLike<number>;

/** A place on the screen: x right, y down. */
export interface Pixel {
  x: number;
  y: number;
}
export type PixelLike = Pixel | ArrayLike<number>;

/** A pixel, or an offset, in whole numbers. */
export interface WholePixel {
  x: number;
  y: number;
}
export type WholePixelLike = WholePixel | ArrayLike<number>;

/** A width and a height in whole pixels. */
export interface WholeSize {
  width: number;
  height: number;
}
export type WholeSizeLike = WholeSize | ArrayLike<number>;

/** A rectangle on the screen, from its top-left corner. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
export type RectLike = Rect | ArrayLike<number>;

/** A rectangle on the ground, in world units. */
export interface Bounds {
  west: number;
  south: number;
  east: number;
  north: number;
}
export type BoundsLike = Bounds | ArrayLike<number>;

/** Red, green, blue and straight (not premultiplied) alpha. */
export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}
export type ColorLike = Omit<Color, "a"> & { a?: number } | ArrayLike<number>;

/** How far one travels along each axis before coming back to the same place. Zero means that the axis does not wrap. */
export interface WrapPeriod {
  x: number;
  y: number;
}
export type WrapPeriodLike = WrapPeriod | ArrayLike<number>;

/** Which of the host's axes are east, north and up. They must be three different axes (AXES-1). */
export interface Axes {
  east: Axis;
  north: Axis;
  up: Axis;
}
/** Which of the host's axes are east, north and up. They must be three different axes (AXES-1). */
export interface AxesLike {
  east?: Axis;
  north?: Axis;
  up?: Axis;
}

/** A call for attention at a place. Calls refuse a non-finite position and a lifetime that is not above zero (PING-3).
 * */
export interface Ping {
  position: Point;
  seconds: number;
  color: Color;
  flags: number;
}
/** A call for attention at a place. Calls refuse a non-finite position and a lifetime that is not above zero (PING-3).
 * */
export interface PingLike {
  position?: PointLike;
  seconds?: number;
  color?: ColorLike;
  flags?: number;
}

/** How a producer's pings look. */
export interface PingStyle {
  color: Color;
  seconds: number;
}
/** How a producer's pings look. */
export interface PingStyleLike {
  color?: ColorLike;
  seconds?: number;
}

/** A limiter's answer. */
export interface Admission {
  admitted: boolean;
  /** How long until this sender would be admitted. */
  waitMs: number;
}
/** A limiter's answer. */
export interface AdmissionLike {
  admitted?: boolean;
  /** How long until this sender would be admitted. */
  waitMs?: number;
}

/** Somebody who can be alerted. */
export interface Player {
  id: Id;
  /** For allies' advisor text. */
  name: string;
  /** What the player's camera is aimed at. */
  camera: Point | null;
  connected: boolean;
  /** Who is behind the id, if you give ids out again. With 0, the name tells (CALL-37). */
  account: Id;
}
/** Somebody who can be alerted. */
export interface PlayerLike {
  id?: Id;
  /** For allies' advisor text. */
  name?: string;
  /** What the player's camera is aimed at. */
  camera?: PointLike | null;
  connected?: boolean;
  /** Who is behind the id, if you give ids out again. With 0, the name tells (CALL-37). */
  account?: Id;
}

/** What one player grants another. It need not be mutual. */
export interface Alliance {
  fromPlayer: Id;
  toPlayer: Id;
  /** Does not attack the other, and shares signals with it. */
  passive: boolean;
  /** With `passive`: the other hears when this one is attacked. */
  helpRequest: boolean;
}
/** What one player grants another. It need not be mutual. */
export interface AllianceLike {
  fromPlayer?: Id;
  toPlayer?: Id;
  /** Does not attack the other, and shares signals with it. */
  passive?: boolean;
  /** With `passive`: the other hears when this one is attacked. */
  helpRequest?: boolean;
}

/** The players as they are at the moment of a call. If a player or a pair is listed twice, the first counts. */
export interface Roster {
  players: Player[];
  /** A pair that is not listed grants nothing. */
  alliances: Alliance[];
}
/** The players as they are at the moment of a call. If a player or a pair is listed twice, the first counts. */
export interface RosterLike {
  players?: readonly PlayerLike[] | Columns<PlayerLike>;
  /** A pair that is not listed grants nothing. */
  alliances?: readonly AllianceLike[] | Columns<AllianceLike>;
}

/** One of the host's strings. */
export interface String {
  /** "AdvisorStrings" or "Errors". A trigger string has none. */
  section: string;
  key: string;
  value: string;
}
/** One of the host's strings. */
export interface StringLike {
  /** "AdvisorStrings" or "Errors". A trigger string has none. */
  section?: string;
  key?: string;
  value?: string;
}

/** The strings that alerts' texts are made from (TEXT-1 to TEXT-4). */
export interface AdvisorStrings {
  strings: String[];
  /** What values such as "TRIGSTR_7" stand for. */
  triggerStrings: String[];
}
/** The strings that alerts' texts are made from (TEXT-1 to TEXT-4). */
export interface AdvisorStringsLike {
  strings?: readonly StringLike[] | Columns<StringLike>;
  /** What values such as "TRIGSTR_7" stand for. */
  triggerStrings?: readonly StringLike[] | Columns<StringLike>;
}

/** The defaults are Warcraft III's stock values, and OpenRealm's guesses where its rule is unknown (ATTACK-6). */
export interface AttackSettings {
  /** The least time between a recipient's alerts. */
  delaySeconds: number;
  /** A hit nearer than this, in world units, is silent. */
  range: number;
  wrap: WrapPeriod;
  rangeRule: RangeRule;
  cooldownScope: CooldownScope;
  townRule: TownRule;
  /** The alert's ping. */
  signalStyle: PingStyle;
  /** The one phase that alerts. */
  trigger: AttackPhase;
  /** How long a text stays. With none, bytes / 6 + 5 seconds. */
  fixedMs: number | null;
  fadeMs: number;
}
/** The defaults are Warcraft III's stock values, and OpenRealm's guesses where its rule is unknown (ATTACK-6). */
export interface AttackSettingsLike {
  /** The least time between a recipient's alerts. */
  delaySeconds?: number;
  /** A hit nearer than this, in world units, is silent. */
  range?: number;
  wrap?: WrapPeriodLike;
  rangeRule?: RangeRule;
  cooldownScope?: CooldownScope;
  townRule?: TownRule;
  /** The alert's ping. */
  signalStyle?: PingStyleLike;
  /** The one phase that alerts. */
  trigger?: AttackPhase;
  /** How long a text stays. With none, bytes / 6 + 5 seconds. */
  fixedMs?: number | null;
  fadeMs?: number;
}

/** An attack on a unit or a building. Report it before applying the damage. */
export interface Hit {
  victimOwner: Id;
  attackerOwner: Id;
  /** The victim's. */
  position: Point;
  building: boolean;
  /** Read only under TACMAP_TOWN_RULE_HOST_DECIDES. */
  town: boolean;
  source: DamageSource;
  phase: AttackPhase;
}
/** An attack on a unit or a building. Report it before applying the damage. */
export interface HitLike {
  victimOwner?: Id;
  attackerOwner?: Id;
  /** The victim's. */
  position?: PointLike;
  building?: boolean;
  /** Read only under TACMAP_TOWN_RULE_HOST_DECIDES. */
  town?: boolean;
  source?: DamageSource;
  phase?: AttackPhase;
}

/** What the host delivers to one player (ATTACK-7). */
export interface AttackAlert {
  recipient: Id;
  alertClass: AlertClass;
  ping: Ping;
  textKey: string;
  soundKey: string;
  modelKey: string;
  /** Empty if the host has no string for it. */
  text: string;
  textMs: number;
  fadeMs: number;
}
/** What the host delivers to one player (ATTACK-7). */
export interface AttackAlertLike {
  recipient?: Id;
  alertClass?: AlertClass;
  ping?: PingLike;
  textKey?: string;
  soundKey?: string;
  modelKey?: string;
  /** Empty if the host has no string for it. */
  text?: string;
  textMs?: number;
  fadeMs?: number;
}

/** What came of a hit, and why a connected owner or ally heard nothing. */
export interface HitOutcome {
  verdict: HitVerdict;
  /** Recipients whose camera was within the range. */
  watching: number;
  /** Recipients who were alerted within the delay. */
  cooling: number;
}
/** What came of a hit, and why a connected owner or ally heard nothing. */
export interface HitOutcomeLike {
  verdict?: HitVerdict;
  /** Recipients whose camera was within the range. */
  watching?: number;
  /** Recipients who were alerted within the delay. */
  cooling?: number;
}

/** A ping for the host to send to one player. Each call that gives these needs room for one for each player in the
 * roster. It refuses a bad ping and an unknown player (PROD-1, PROD-7). */
export interface PingDelivery {
  recipient: Id;
  ping: Ping;
  modelKey: string;
}
/** A ping for the host to send to one player. Each call that gives these needs room for one for each player in the
 * roster. It refuses a bad ping and an unknown player (PROD-1, PROD-7). */
export interface PingDeliveryLike {
  recipient?: Id;
  ping?: PingLike;
  modelKey?: string;
}

/** Something that a player was waiting for is done. */
export interface Completion {
  kind: CompletionKind;
  owner: Id;
  position: Point;
}
/** Something that a player was waiting for is done. */
export interface CompletionLike {
  kind?: CompletionKind;
  owner?: Id;
  position?: PointLike;
}

/** How completions' pings look (PROD-3). */
export interface CompletionSettings {
  /** For construction, training and research. */
  seconds: number;
  /** With none, nothing is sent. */
  heroRevival: PingStyle | null;
  /** With none, nothing is sent. */
  morph: PingStyle | null;
}
/** How completions' pings look (PROD-3). */
export interface CompletionSettingsLike {
  /** For construction, training and research. */
  seconds?: number;
  /** With none, nothing is sent. */
  heroRevival?: PingStyleLike | null;
  /** With none, nothing is sent. */
  morph?: PingStyleLike | null;
}

/** The arguments of a map script's PingMinimap and PingMinimapEx. Each channel is clamped to 0..255. */
export interface ScriptPing {
  position: Point;
  seconds: number;
  /** With none, everybody sees it. */
  localPlayer: Id | null;
  red: number;
  green: number;
  blue: number;
  extraEffects: boolean;
}
/** The arguments of a map script's PingMinimap and PingMinimapEx. Each channel is clamped to 0..255. */
export interface ScriptPingLike {
  position?: PointLike;
  seconds?: number;
  /** With none, everybody sees it. */
  localPlayer?: Id | null;
  red?: number;
  green?: number;
  blue?: number;
  extraEffects?: boolean;
}

/** From (0, 0) at an image's top-left to (1, 1) at its bottom-right. */
export interface Uv {
  u: number;
  v: number;
}
export type UvLike = Uv | ArrayLike<number>;

/** Which entry, ping or callout a command shows. Use it to keep a model or an animation for each (DRAW-11). */
export interface DrawSource {
  kind: SourceKind;
  /** An entry's index. */
  index: number;
  /** An entry's generation, a ping's serial or a callout's id. */
  serial: Id;
}
/** Which entry, ping or callout a command shows. Use it to keep a model or an animation for each (DRAW-11). */
export interface DrawSourceLike {
  kind?: SourceKind;
  /** An entry's index. */
  index?: number;
  /** An entry's generation, a ping's serial or a callout's id. */
  serial?: Id;
}

/** One thing to draw, in physical pixels. A field that its kind does not use is zero. tacmap has clipped rectangles,
 * lines and polygons; you clip sprites and text (LIST-1). */
export interface Command {
  kind: DrawKind;
  layer: Layer;
  /** A sprite has a tint. One without has white as its colour. */
  tinted: boolean;
  /** A polyline's last point joins its first. */
  closed: boolean;
  color: Color;
  /** A rectangle's top-left corner, a sprite's centre, or where a text is anchored. */
  pixel: Pixel;
  /** Of a rectangle, a sprite or a polyline. */
  width: number;
  /** Of a rectangle, a sprite or a text's font. */
  height: number;
  /** A sprite's, in degrees clockwise. */
  turn: number;
  /** The fraction of a text's width that lies left of `pixel`. */
  anchorX: number;
  /** The fraction of its height that lies above. */
  anchorY: number;
  /** Where its points, or its text, begin in their buffer. */
  first: number;
  /** How many points or bytes it has. A zero byte follows a text. */
  count: number;
  /** Where a polygon's texture coordinates begin. */
  firstUv: number;
  /** The host's thing that it shows. */
  id: Id | null;
  /** A sprite, or a polygon with texture coordinates. */
  image: Id | null;
  /** For a ping's model: how far into its animation it is. */
  elapsedMs: number;
  /** For a ping's model: when it will go. */
  lifetimeMs: number;
  source: DrawSource;
}
/** One thing to draw, in physical pixels. A field that its kind does not use is zero. tacmap has clipped rectangles,
 * lines and polygons; you clip sprites and text (LIST-1). */
export interface CommandLike {
  kind?: DrawKind;
  layer?: Layer;
  /** A sprite has a tint. One without has white as its colour. */
  tinted?: boolean;
  /** A polyline's last point joins its first. */
  closed?: boolean;
  color?: ColorLike;
  /** A rectangle's top-left corner, a sprite's centre, or where a text is anchored. */
  pixel?: PixelLike;
  /** Of a rectangle, a sprite or a polyline. */
  width?: number;
  /** Of a rectangle, a sprite or a text's font. */
  height?: number;
  /** A sprite's, in degrees clockwise. */
  turn?: number;
  /** The fraction of a text's width that lies left of `pixel`. */
  anchorX?: number;
  /** The fraction of its height that lies above. */
  anchorY?: number;
  /** Where its points, or its text, begin in their buffer. */
  first?: number;
  /** How many points or bytes it has. A zero byte follows a text. */
  count?: number;
  /** Where a polygon's texture coordinates begin. */
  firstUv?: number;
  /** The host's thing that it shows. */
  id?: Id | null;
  /** A sprite, or a polygon with texture coordinates. */
  image?: Id | null;
  /** For a ping's model: how far into its animation it is. */
  elapsedMs?: number;
  /** For a ping's model: when it will go. */
  lifetimeMs?: number;
  source?: DrawSourceLike;
}

/** A corner of a triangle, laid out as Dear ImGui's ImDrawVert. */
export interface Vertex {
  position: Pixel;
  uv: Uv;
  /** Multiplies the texture. */
  color: Color;
}
/** A corner of a triangle, laid out as Dear ImGui's ImDrawVert. */
export interface VertexLike {
  position?: PixelLike;
  uv?: UvLike;
  /** Multiplies the texture. */
  color?: ColorLike;
}

/** One draw call of a mesh: triangles that share a texture, and then the commands that lie over them (MESH-1). */
export interface Batch {
  /** The texture. Without one, the triangles are flat colour. */
  image: Id | null;
  firstVertex: number;
  vertexCount: number;
  firstIndex: number;
  /** Three for each triangle. By default an index counts from `firstVertex`. */
  indexCount: number;
  firstCommand: number;
  commandCount: number;
}
/** One draw call of a mesh: triangles that share a texture, and then the commands that lie over them (MESH-1). */
export interface BatchLike {
  /** The texture. Without one, the triangles are flat colour. */
  image?: Id | null;
  firstVertex?: number;
  vertexCount?: number;
  firstIndex?: number;
  /** Three for each triangle. By default an index counts from `firstVertex`. */
  indexCount?: number;
  firstCommand?: number;
  commandCount?: number;
}

/** The rectangle of a texture that holds an image. */
export interface AtlasEntry {
  /** As contacts, entries and surfaces name it. */
  image: Id;
  /** As batches will name it. */
  texture: Id;
  topLeft: Uv;
  bottomRight: Uv;
}
/** The rectangle of a texture that holds an image. */
export interface AtlasEntryLike {
  /** As contacts, entries and surfaces name it. */
  image?: Id;
  /** As batches will name it. */
  texture?: Id;
  topLeft?: UvLike;
  bottomRight?: UvLike;
}

/** A spot in a texture that is opaque white. */
export interface WhiteTexel {
  texture: Id;
  uv: Uv;
}
/** A spot in a texture that is opaque white. */
export interface WhiteTexelLike {
  texture?: Id;
  uv?: UvLike;
}

/** One character of a font. Its lengths are in the pixels of the font's `size`. */
export interface FontGlyph {
  codePoint: number;
  /** How far the pen moves on after it. */
  advance: number;
  /** Where its image goes, from the pen, with y running down. A space has an empty one. */
  box: Rect;
  /** Where that image is in the font's texture. */
  topLeft: Uv;
  bottomRight: Uv;
}
/** One character of a font. Its lengths are in the pixels of the font's `size`. */
export interface FontGlyphLike {
  codePoint?: number;
  /** How far the pen moves on after it. */
  advance?: number;
  /** Where its image goes, from the pen, with y running down. A space has an empty one. */
  box?: RectLike;
  /** Where that image is in the font's texture. */
  topLeft?: UvLike;
  bottomRight?: UvLike;
}

/** A table of glyphs, as stb_truetype, BMFont and Dear ImGui give one. It is scaled to each text's size (FONT-1). A
 * text with a character that it lacks is left to you (FONT-2). */
export interface Font {
  /** Any order will do, but a large table is searched much faster in rising order of code point. */
  glyphs: FontGlyph[];
  /** As batches will name it. Its glyphs are white, with their shape in the alpha. */
  texture: Id;
  /** The height of a line in the table's pixels. Unless it is above zero, the font is unused. */
  size: number;
  /** How far the pen is below the top of the line: the ascent for stb_truetype, and 0 for BMFont and Dear ImGui. */
  baseline: number;
  /** A text starts on a whole pixel, which keeps it sharp (FONT-3). */
  wholePixels: boolean;
}
/** A table of glyphs, as stb_truetype, BMFont and Dear ImGui give one. It is scaled to each text's size (FONT-1). A
 * text with a character that it lacks is left to you (FONT-2). */
export interface FontLike {
  /** Any order will do, but a large table is searched much faster in rising order of code point. */
  glyphs?: readonly FontGlyphLike[] | Columns<FontGlyphLike>;
  /** As batches will name it. Its glyphs are white, with their shape in the alpha. */
  texture?: Id;
  /** The height of a line in the table's pixels. Unless it is above zero, the font is unused. */
  size?: number;
  /** How far the pen is below the top of the line: the ascent for stb_truetype, and 0 for BMFont and Dear ImGui. */
  baseline?: number;
  /** A text starts on a whole pixel, which keeps it sharp (FONT-3). */
  wholePixels?: boolean;
}

export interface ListSettings {
  /** May be null. With it, texts are placed by their exact widths. The list goes on using its glyphs (FONT-6). */
  font?: FontLike | null;
}

export interface MeshSettings {
  /** An image that is not listed is a whole texture of its own (MESH-4). */
  atlas?: readonly AtlasEntryLike[] | Columns<AtlasEntryLike>;
  /** With it, flat colour shares a batch with that texture's sprites. */
  white?: WhiteTexelLike | null;
  /** May be null. With it, texts are measured exactly and become triangles. The mesh goes on using its glyphs. */
  font?: FontLike | null;
  /** Lines, glyphs and the rim of a round frame fade out over one pixel (MESH-10 to MESH-12). */
  smooth?: boolean;
}

/** A number of items for each buffer of a list or a mesh. */
export interface OutputCounts {
  commands: number;
  points: number;
  uvs: number;
  text: number;
  vertices: number;
  indices: number;
  batches: number;
}
/** A number of items for each buffer of a list or a mesh. */
export interface OutputCountsLike {
  commands?: number;
  points?: number;
  uvs?: number;
  text?: number;
  vertices?: number;
  indices?: number;
  batches?: number;
}

/** Which part of the world a minimap shows, and where. With only `frame` and `bounds` set, it shows the whole map,
 * north up. Every call that takes a view refuses a bad one (MAP-4). */
export interface MapView {
  /** In logical units. */
  frame: Rect;
  /** The map's extent. */
  bounds: Bounds;
  /** What is at the frame's centre. With none, the map's middle. */
  center: Point | null;
  /** Above zero; 2 shows half as far. */
  zoom: number;
  /** The compass direction that points up, in degrees. */
  heading: number;
  shape: FrameShape;
  fit: MapFit;
  /** Physical pixels in a logical unit. Every pixel in and out is physical. */
  uiScale: number;
  /** Scales the turned map's height. 0.5 with a heading of 45 is the isometric diamond. */
  squash: number;
  wrap: MapWrap;
}
/** Which part of the world a minimap shows, and where. With only `frame` and `bounds` set, it shows the whole map,
 * north up. Every call that takes a view refuses a bad one (MAP-4). */
export interface MapViewLike {
  /** In logical units. */
  frame?: RectLike;
  /** The map's extent. */
  bounds?: BoundsLike;
  /** What is at the frame's centre. With none, the map's middle. */
  center?: PointLike | null;
  /** Above zero; 2 shows half as far. */
  zoom?: number;
  /** The compass direction that points up, in degrees. */
  heading?: number;
  shape?: FrameShape;
  fit?: MapFit;
  /** Physical pixels in a logical unit. Every pixel in and out is physical. */
  uiScale?: number;
  /** Scales the turned map's height. 0.5 with a heading of 45 is the isometric diamond. */
  squash?: number;
  wrap?: MapWrap;
}

/** Where a world point is on the minimap. */
export interface MapSpot {
  /** Never clamped. */
  pixel: Pixel;
  /** Within the bounds and the frame's shape. */
  inside: boolean;
  /** Clamped to the bounds and the shape: where a ping goes. */
  pinned: Pixel;
  /** Drawn in along its bearing: where an edge marker goes. */
  rim: Pixel;
}
/** Where a world point is on the minimap. */
export interface MapSpotLike {
  /** Never clamped. */
  pixel?: PixelLike;
  /** Within the bounds and the frame's shape. */
  inside?: boolean;
  /** Clamped to the bounds and the shape: where a ping goes. */
  pinned?: PixelLike;
  /** Drawn in along its bearing: where an edge marker goes. */
  rim?: PixelLike;
}

/** Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy), for a shader (MAP-16). */
export interface Affine {
  xx: number;
  xy: number;
  dx: number;
  yx: number;
  yy: number;
  dy: number;
}
/** Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy), for a shader (MAP-16). */
export interface AffineLike {
  xx?: number;
  xy?: number;
  dx?: number;
  yx?: number;
  yy?: number;
  dy?: number;
}

/** One point at each stage from the world to the screen. */
export interface PointTrace {
  source: Point;
  normalized: Point;
  contentRect: Rect;
  uiScale: number;
  pixel: Pixel;
}
/** One point at each stage from the world to the screen. */
export interface PointTraceLike {
  source?: PointLike;
  normalized?: PointLike;
  contentRect?: RectLike;
  uiScale?: number;
  pixel?: PixelLike;
}

/** The game's camera as it is this frame. */
export interface Camera {
  /** Column-major, in the host's axes, with clip y up. Any depth convention works. */
  viewProjection: Float32Array;
  axes: Axes;
  /** A portrait or another view of no world has no outline. */
  hasWorld: boolean;
  /** A view without frustum culling has no outline either. */
  frustumCulled: boolean;
  /** Where the camera is, as east, north and up. Set both this and `forward`, or neither. An orthographic camera needs
   * them (CAM-5). */
  eye: Point3 | null;
  forward: Point3 | null;
  /** Cuts the outline this far ahead of the eye (CAM-6). */
  maxDepth: number | null;
}
/** The game's camera as it is this frame. */
export interface CameraLike {
  /** Column-major, in the host's axes, with clip y up. Any depth convention works. */
  viewProjection?: ArrayLike<number>;
  axes?: AxesLike;
  /** A portrait or another view of no world has no outline. */
  hasWorld?: boolean;
  /** A view without frustum culling has no outline either. */
  frustumCulled?: boolean;
  /** Where the camera is, as east, north and up. Set both this and `forward`, or neither. An orthographic camera needs
   * them (CAM-5). */
  eye?: Point3Like | null;
  forward?: Point3Like | null;
  /** Cuts the outline this far ahead of the eye (CAM-6). */
  maxDepth?: number | null;
}

/** How much of each side of the viewport markers keep out of, in logical units. */
export interface SafeArea {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
export type SafeAreaLike = SafeArea | ArrayLike<number>;

/** Where the camera's picture is. */
export interface ScreenView {
  /** In logical units. */
  viewport: Rect;
  /** How far inside the viewport's edge the edge markers stand. */
  inset: number;
  uiScale: number;
  /** Used in place of `inset`. It holds on-screen markers too (SCREEN-6). */
  safeArea: SafeArea | null;
  /** Where the world wraps, each point is its copy nearest the camera (SCREEN-9). */
  wrap: WrapPeriod;
}
/** Where the camera's picture is. */
export interface ScreenViewLike {
  /** In logical units. */
  viewport?: RectLike;
  /** How far inside the viewport's edge the edge markers stand. */
  inset?: number;
  uiScale?: number;
  /** Used in place of `inset`. It holds on-screen markers too (SCREEN-6). */
  safeArea?: SafeAreaLike | null;
  /** Where the world wraps, each point is its copy nearest the camera (SCREEN-9). */
  wrap?: WrapPeriodLike;
}

/** Where to mark a point. */
export interface ScreenMarker {
  /** False for a point of a batch that is not finite. */
  valid: boolean;
  state: ScreenState;
  /** At the edge, it is on the side to turn to. */
  pixel: Pixel;
  /** For an arrow: degrees clockwise from up. */
  turn: number;
  /** It is held at the edge, so show the arrow. */
  atEdge: boolean;
}
/** Where to mark a point. */
export interface ScreenMarkerLike {
  /** False for a point of a batch that is not finite. */
  valid?: boolean;
  state?: ScreenState;
  /** At the edge, it is on the side to turn to. */
  pixel?: PixelLike;
  /** For an arrow: degrees clockwise from up. */
  turn?: number;
  /** It is held at the edge, so show the arrow. */
  atEdge?: boolean;
}

/** A unit or building as the minimap shows it (DRAW-6). */
export interface Contact {
  id: Id;
  position: Point;
  color: Color;
  /** The side of its square or sprite, in logical units. */
  size: number;
  /** A sprite in place of the square, tinted with `color`. */
  image: Id | null;
  /** Turns the sprite: degrees clockwise from north. */
  heading: number;
  /** Once it leaves the frame, it is an arrow at the edge. */
  edgeMarker: boolean;
  /** The sprite ignores `heading` and the map's turn. */
  upright: boolean;
  /** An edge marker stays its own square or sprite, and is no arrow (TAG-9). */
  edgeKeepsLook: boolean;
  /** It matters only in a scene that has a `sight` (FOG-18). */
  inFog: InFog;
}
/** A unit or building as the minimap shows it (DRAW-6). */
export interface ContactLike {
  id?: Id;
  position?: PointLike;
  color?: ColorLike;
  /** The side of its square or sprite, in logical units. */
  size?: number;
  /** A sprite in place of the square, tinted with `color`. */
  image?: Id | null;
  /** Turns the sprite: degrees clockwise from north. */
  heading?: number;
  /** Once it leaves the frame, it is an arrow at the edge. */
  edgeMarker?: boolean;
  /** The sprite ignores `heading` and the map's turn. */
  upright?: boolean;
  /** An edge marker stays its own square or sprite, and is no arrow (TAG-9). */
  edgeKeepsLook?: boolean;
  /** It matters only in a scene that has a `sight` (FOG-18). */
  inFog?: InFog;
}

/** How a distance is written: 120 m, or 7.6 km for a long one (TAG-1). */
export interface DistanceStyle {
  /** World units in one written unit: 100 for metres in a world of centimetres. */
  unit: number;
  suffix: string;
  /** Written units in one larger unit, which takes over from there. Zero is none. */
  largeUnit: number;
  /** If it is empty, m gives way to km, and any other suffix has no larger unit. */
  largeSuffix: string;
  decimalMark: string;
}
/** How a distance is written: 120 m, or 7.6 km for a long one (TAG-1). */
export interface DistanceStyleLike {
  /** World units in one written unit: 100 for metres in a world of centimetres. */
  unit?: number;
  suffix?: string;
  /** Written units in one larger unit, which takes over from there. Zero is none. */
  largeUnit?: number;
  /** If it is empty, m gives way to km, and any other suffix has no larger unit. */
  largeSuffix?: string;
  decimalMark?: string;
}

/** Shrinks and fades marks as they get farther from the viewer. The default one changes nothing (TAG-4). */
export interface DistanceFade {
  /** Up to this distance, in world units, a mark is as it was given. */
  start: number;
  /** From this distance on, `scale` and `alpha` apply in full. */
  end: number;
  /** Multiplies a far mark's size. */
  scale: number;
  /** Multiplies a far mark's opacity, from 0 to 1. */
  alpha: number;
}
/** Shrinks and fades marks as they get farther from the viewer. The default one changes nothing (TAG-4). */
export interface DistanceFadeLike {
  /** Up to this distance, in world units, a mark is as it was given. */
  start?: number;
  /** From this distance on, `scale` and `alpha` apply in full. */
  end?: number;
  /** Multiplies a far mark's size. */
  scale?: number;
  /** Multiplies a far mark's opacity, from 0 to 1. */
  alpha?: number;
}

/** The viewer's floor, as floorAt() gives it. */
export interface Floor {
  /** Counts from the building's lowest floor. */
  index: number;
  /** A mark is on this floor from this height, up to but not including `top` (FLOOR-3). */
  bottom: number;
  top: number;
  /** A mark outside it is left as it is. */
  footprint: Bounds | null;
}
/** The viewer's floor, as floorAt() gives it. */
export interface FloorLike {
  /** Counts from the building's lowest floor. */
  index?: number;
  /** A mark is on this floor from this height, up to but not including `top` (FLOOR-3). */
  bottom?: number;
  top?: number;
  /** A mark outside it is left as it is. */
  footprint?: BoundsLike | null;
}

/** What all the marks of one scene have in common. Sizes are in logical units. */
export interface MarkStyle {
  /** The height of names and distances. Zero draws none. */
  textSize: number;
  textColor: Color;
  distance: DistanceStyle;
  /** A mark that is this far above or below the viewer, or more, has a cue (TAG-5). */
  heightThreshold: number;
  /** The width and height of that cue. Zero draws none. */
  cueSize: number;
  fade: DistanceFade;
  /** For the shadow of text, and the outline of a glyph. Transparent draws none. */
  edgeColor: Color;
  /** May be null. It measures names in place of the output's font, which picking and a layout do not have (FONT-6). */
  font: Font | null;
  /** A mark on another floor is dimmed, and yields to those on this one (FLOOR-4). */
  floor: Floor | null;
  /** Multiplies such a mark's opacity, from 0 to 1. At 0, it is hidden. */
  otherFloorAlpha: number;
}
/** What all the marks of one scene have in common. Sizes are in logical units. */
export interface MarkStyleLike {
  /** The height of names and distances. Zero draws none. */
  textSize?: number;
  textColor?: ColorLike;
  distance?: DistanceStyleLike;
  /** A mark that is this far above or below the viewer, or more, has a cue (TAG-5). */
  heightThreshold?: number;
  /** The width and height of that cue. Zero draws none. */
  cueSize?: number;
  fade?: DistanceFadeLike;
  /** For the shadow of text, and the outline of a glyph. Transparent draws none. */
  edgeColor?: ColorLike;
  /** May be null. It measures names in place of the output's font, which picking and a layout do not have (FONT-6). */
  font?: FontLike | null;
  /** A mark on another floor is dimmed, and yields to those on this one (FLOOR-4). */
  floor?: FloorLike | null;
  /** Multiplies such a mark's opacity, from 0 to 1. At 0, it is hidden. */
  otherFloorAlpha?: number;
}

/** A band round the frame, with badges for N, E, S and W. Sizes are in logical units (BORDER-1, BORDER-2). */
export interface BorderStyle {
  /** Of the band, and of the ring round a badge. */
  color: Color;
  width: number;
  /** Of a strip on each side of the band, and of a badge. */
  casing: Color;
  casingWidth: number;
  /** How much of the border lies over the map. The rest is outside the frame. */
  inset: number;
  /** A badge's diameter. With zero, there are none. */
  badgeSize: number;
  /** Of north's badge. */
  northColor: Color;
  textSize: number;
  textColor: Color;
  /** An empty one has no badge. */
  north: string;
  east: string;
  south: string;
  west: string;
}
/** A band round the frame, with badges for N, E, S and W. Sizes are in logical units (BORDER-1, BORDER-2). */
export interface BorderStyleLike {
  /** Of the band, and of the ring round a badge. */
  color?: ColorLike;
  width?: number;
  /** Of a strip on each side of the band, and of a badge. */
  casing?: ColorLike;
  casingWidth?: number;
  /** How much of the border lies over the map. The rest is outside the frame. */
  inset?: number;
  /** A badge's diameter. With zero, there are none. */
  badgeSize?: number;
  /** Of north's badge. */
  northColor?: ColorLike;
  textSize?: number;
  textColor?: ColorLike;
  /** An empty one has no badge. */
  north?: string;
  east?: string;
  south?: string;
  west?: string;
}

/** A bar that shows a round distance, such as 500 m or 2 km. Sizes are in logical units (SCALE-1, SCALE-2). */
export interface ScaleBarStyle {
  /** The bar is the longest round distance that fits in this, and in the frame. */
  longest: number;
  distance: DistanceStyle;
  /** Where it stands, from 0 at the frame's left to 1 at its right. */
  anchorX: number;
  /** From 0 at the top to 1 at the bottom. */
  anchorY: number;
  /** Between it and the frame's edge. */
  margin: number;
  textSize: number;
  color: Color;
  /** Round the bar and the text. Transparent draws none. */
  edgeColor: Color;
}
/** A bar that shows a round distance, such as 500 m or 2 km. Sizes are in logical units (SCALE-1, SCALE-2). */
export interface ScaleBarStyleLike {
  /** The bar is the longest round distance that fits in this, and in the frame. */
  longest?: number;
  distance?: DistanceStyleLike;
  /** Where it stands, from 0 at the frame's left to 1 at its right. */
  anchorX?: number;
  /** From 0 at the top to 1 at the bottom. */
  anchorY?: number;
  /** Between it and the frame's edge. */
  margin?: number;
  textSize?: number;
  color?: ColorLike;
  /** Round the bar and the text. Transparent draws none. */
  edgeColor?: ColorLike;
}

/** One thing that a callout can mean. Everywhere else, a kind is known by its place in the table, from 0. */
export interface CalloutKind {
  /** For the wheel and for announcements. At most 63 bytes. */
  name: string;
  /** What the host should play. At most 63 bytes. */
  soundKey: string;
  color: Color;
  glyph: MarkGlyph;
  /** With none, the callout stays until it is cancelled. */
  lifetimeMs: number | null;
  /** How many one sender may have. */
  mostLive: number;
  /** Drawn in place of the glyph, tinted with `color`. */
  image: Id | null;
}
/** One thing that a callout can mean. Everywhere else, a kind is known by its place in the table, from 0. */
export interface CalloutKindLike {
  /** For the wheel and for announcements. At most 63 bytes. */
  name?: string;
  /** What the host should play. At most 63 bytes. */
  soundKey?: string;
  color?: ColorLike;
  glyph?: MarkGlyph;
  /** With none, the callout stays until it is cancelled. */
  lifetimeMs?: number | null;
  /** How many one sender may have. */
  mostLive?: number;
  /** Drawn in place of the glyph, tinted with `color`. */
  image?: Id | null;
}

/** A kind as a client keeps it. */
export interface KeptKind {
  name: string;
  soundKey: string;
  color: Color;
  glyph: MarkGlyph;
  lifetimeMs: number | null;
  mostLive: number;
  image: Id | null;
}
/** A kind as a client keeps it. */
export interface KeptKindLike {
  name?: string;
  soundKey?: string;
  color?: ColorLike;
  glyph?: MarkGlyph;
  lifetimeMs?: number | null;
  mostLive?: number;
  image?: Id | null;
}

/** How fast one sender may place callouts. Going over starts a lock-out, which doubles each time (CALL-10, CALL-11). */
export interface CalloutLimit {
  /** How many in any window, at most 16. 0 is no limit. */
  count: number;
  windowMs: number;
  /** The first lock-out. */
  lockoutMs: number;
  /** Where the doubling stops. */
  longestLockoutMs: number;
  /** This long after a lock-out, the next is a first one again. */
  forgiveMs: number;
}
/** How fast one sender may place callouts. Going over starts a lock-out, which doubles each time (CALL-10, CALL-11). */
export interface CalloutLimitLike {
  /** How many in any window, at most 16. 0 is no limit. */
  count?: number;
  windowMs?: number;
  /** The first lock-out. */
  lockoutMs?: number;
  /** Where the doubling stops. */
  longestLockoutMs?: number;
  /** This long after a lock-out, the next is a first one again. */
  forgiveMs?: number;
}

/** Give the same settings to the server and to each client. They copy what they need (CALL-1). */
export interface CalloutSettings {
  /** A number that differs from the last match's (CALL-18). */
  match: number;
  /** A null pointer stands for the six default kinds. */
  kinds: CalloutKind[];
  /** Placing a kind again this near renews the callout. */
  renewRadius: number;
  limit: CalloutLimit;
  /** The least time between two reports of a moving target. */
  followIntervalMs: number;
  /** A callout that is older when it arrives appears silently. */
  announceMs: number;
}
/** Give the same settings to the server and to each client. They copy what they need (CALL-1). */
export interface CalloutSettingsLike {
  /** A number that differs from the last match's (CALL-18). */
  match?: number;
  /** A null pointer stands for the six default kinds. */
  kinds?: readonly CalloutKindLike[] | Columns<CalloutKindLike>;
  /** Placing a kind again this near renews the callout. */
  renewRadius?: number;
  limit?: CalloutLimitLike;
  /** The least time between two reports of a moving target. */
  followIntervalMs?: number;
  /** A callout that is older when it arrives appears silently. */
  announceMs?: number;
}

/** What a player points at, and what they mean by it. */
export interface CalloutPlacement {
  kind: number;
  position: Point3;
  /** The unit or object to follow. */
  target: Id | null;
}
/** What a player points at, and what they mean by it. */
export interface CalloutPlacementLike {
  kind?: number;
  position?: Point3Like;
  /** The unit or object to follow. */
  target?: Id | null;
}

/** A live callout at one moment. */
export interface Callout {
  id: Id;
  sender: Id;
  kind: number;
  position: Point3;
  /** What it follows, until its sender loses sight of that. */
  target: Id | null;
  /** Since it was placed or last renewed. */
  ageMs: number;
  acknowledgements: number;
  /** The latest teammate to acknowledge it. */
  acknowledgedBy: Id | null;
  /** On a client: this player has acknowledged it. */
  acknowledged: boolean;
}
/** A live callout at one moment. */
export interface CalloutLike {
  id?: Id;
  sender?: Id;
  kind?: number;
  position?: Point3Like;
  /** What it follows, until its sender loses sight of that. */
  target?: Id | null;
  /** Since it was placed or last renewed. */
  ageMs?: number;
  acknowledgements?: number;
  /** The latest teammate to acknowledge it. */
  acknowledgedBy?: Id | null;
  /** On a client: this player has acknowledged it. */
  acknowledged?: boolean;
}

/** Where a player sees a target now. Leave out what is hidden from them or gone. */
export interface Sighting {
  /** The player who sees it. A client does not read this. */
  sender: Id;
  target: Id;
  position: Point3;
}
/** Where a player sees a target now. Leave out what is hidden from them or gone. */
export interface SightingLike {
  /** The player who sees it. A client does not read this. */
  sender?: Id;
  target?: Id;
  position?: Point3Like;
}

/** The server's answer to a request, for the host's logs and bots. */
export interface CalloutOutcome {
  verdict: CalloutVerdict;
  id: Id | null;
  /** When held back: how long the player must wait. */
  waitMs: number;
}
/** The server's answer to a request, for the host's logs and bots. */
export interface CalloutOutcomeLike {
  verdict?: CalloutVerdict;
  id?: Id | null;
  /** When held back: how long the player must wait. */
  waitMs?: number;
}

/** Something to play a sound for and to write in the chat. Each comes once (CALL-21). */
export interface CalloutNotice {
  event: CalloutEvent;
  /** The sender, or the teammate who acknowledged. */
  player: Id;
  callout: Callout;
  name: string;
  soundKey: string;
}
/** Something to play a sound for and to write in the chat. Each comes once (CALL-21). */
export interface CalloutNoticeLike {
  event?: CalloutEvent;
  /** The sender, or the teammate who acknowledged. */
  player?: Id;
  callout?: CalloutLike;
  name?: string;
  soundKey?: string;
}

/** What is on a wheel, and how far the player must move to pick it (WHEEL-1). */
export interface WheelSettings {
  /** One for each sector, clockwise from the top. A null pointer stands for the default kinds. */
  kinds: Uint8Array;
  /** What a plain click gives. */
  clickKind: number | null;
  /** In logical units. */
  radius: number;
  /** The radius of the middle, where nothing is picked. */
  deadZone: number;
  /** How far a stick must be tilted to pick, below 1. */
  stickDeadZone: number;
  /** How long a still press lasts before the wheel shows. */
  showAfterMs: number;
}
/** What is on a wheel, and how far the player must move to pick it (WHEEL-1). */
export interface WheelSettingsLike {
  /** One for each sector, clockwise from the top. A null pointer stands for the default kinds. */
  kinds?: ArrayLike<number> | ArrayBuffer;
  /** What a plain click gives. */
  clickKind?: number | null;
  /** In logical units. */
  radius?: number;
  /** The radius of the middle, where nothing is picked. */
  deadZone?: number;
  /** How far a stick must be tilted to pick, below 1. */
  stickDeadZone?: number;
  /** How long a still press lasts before the wheel shows. */
  showAfterMs?: number;
}

/** A wheel that is open, as it is at one moment. Its sizes are in physical pixels. */
export interface OpenWheel {
  center: Pixel;
  radius: number;
  deadZone: number;
  uiScale: number;
  /** One for each sector. */
  kinds: Uint8Array;
  /** The one that is picked. */
  sector: number | null;
  /** What a release would give. */
  kind: number | null;
  visible: boolean;
}
/** A wheel that is open, as it is at one moment. Its sizes are in physical pixels. */
export interface OpenWheelLike {
  center?: PixelLike;
  radius?: number;
  deadZone?: number;
  uiScale?: number;
  /** One for each sector. */
  kinds?: ArrayLike<number> | ArrayBuffer;
  /** The one that is picked. */
  sector?: number | null;
  /** What a release would give. */
  kind?: number | null;
  visible?: boolean;
}

/** Divides the map into square cells, from its north-west corner. Columns run east and rows run south (FOG-1). */
export interface FogSettings {
  bounds: Bounds;
  /** The side of a cell, in world units. */
  cell: number;
  wrap: MapWrap;
}
/** Divides the map into square cells, from its north-west corner. Columns run east and rows run south (FOG-1). */
export interface FogSettingsLike {
  bounds?: BoundsLike;
  /** The side of a cell, in world units. */
  cell?: number;
  wrap?: MapWrap;
}

/** A rectangle of whole pixels or cells, from its top-left corner. */
export interface WholeRect {
  x: number;
  y: number;
  width: number;
  height: number;
}
export type WholeRectLike = WholeRect | ArrayLike<number>;

/** How the fog's image looks. The default shades are the opacity of a dark layer over the terrain (FOG-11). */
export interface FogStyle {
  unseen: number;
  explored: number;
  visible: number;
  /** Blends each cell with the eight around it (FOG-12). */
  softEdges: boolean;
  /** How long Fog.fadeImage() takes from a shade of 0 to 255. */
  fadeMs: number;
}
/** How the fog's image looks. The default shades are the opacity of a dark layer over the terrain (FOG-11). */
export interface FogStyleLike {
  unseen?: number;
  explored?: number;
  visible?: number;
  /** Blends each cell with the eight around it (FOG-12). */
  softEdges?: boolean;
  /** How long Fog.fadeImage() takes from a shade of 0 to 255. */
  fadeMs?: number;
}

/** The least and the greatest zoom that a player may choose. */
export interface ZoomRange {
  low: number;
  high: number;
}
export type ZoomRangeLike = ZoomRange | ArrayLike<number>;

/** How a controller behaves (CTRL-1). */
export interface ControllerSettings {
  zoomRange: ZoomRange;
  /** One notch of the wheel multiplies the zoom by this. It is above 1. */
  wheelStep: number;
  /** A press that strays further than this, in logical units, is a drag and no click. */
  dragThreshold: number;
  limit: PanLimit;
  /** How long an eased zoom takes, and how long the reticle takes to reach a mark (MOVE-3). */
  easeMs: number;
  /** How long the map glides on after a flick. Try 600. With 0 it does not (MOVE-4). */
  glideMs: number;
  /** Logical units that are kept clear round fitted bounds or a fitted route (MOVE-6). */
  fitPadding: number;
  /** Logical units a second, at full tilt (MOVE-7). */
  stickSpeed: number;
  /** A stick or a trigger that is pushed no further is at rest. It is below 1. */
  stickDeadZone: number;
  /** A second of a full trigger multiplies the zoom by this. It is at least 1. */
  triggerZoom: number;
  /** A reticle settles on a mark that is within so many logical units (MOVE-9). */
  settleRadius: number;
}
/** How a controller behaves (CTRL-1). */
export interface ControllerSettingsLike {
  zoomRange?: ZoomRangeLike;
  /** One notch of the wheel multiplies the zoom by this. It is above 1. */
  wheelStep?: number;
  /** A press that strays further than this, in logical units, is a drag and no click. */
  dragThreshold?: number;
  limit?: PanLimit;
  /** How long an eased zoom takes, and how long the reticle takes to reach a mark (MOVE-3). */
  easeMs?: number;
  /** How long the map glides on after a flick. Try 600. With 0 it does not (MOVE-4). */
  glideMs?: number;
  /** Logical units that are kept clear round fitted bounds or a fitted route (MOVE-6). */
  fitPadding?: number;
  /** Logical units a second, at full tilt (MOVE-7). */
  stickSpeed?: number;
  /** A stick or a trigger that is pushed no further is at rest. It is below 1. */
  stickDeadZone?: number;
  /** A second of a full trigger multiplies the zoom by this. It is at least 1. */
  triggerZoom?: number;
  /** A reticle settles on a mark that is within so many logical units (MOVE-9). */
  settleRadius?: number;
}

/** What came of an event. */
export interface GestureResult {
  /** If not, the event goes on to the game. */
  consumed: boolean;
  /** The release ended a click, which was pressed at this pixel. */
  click: Pixel | null;
}
/** What came of an event. */
export interface GestureResultLike {
  /** If not, the event goes on to the game. */
  consumed?: boolean;
  /** The release ended a click, which was pressed at this pixel. */
  click?: PixelLike | null;
}

/** A contact with more to show: a quest giver, a teammate, an objective. Keep the crowd of plain units as contacts,
 * which are faster to draw. The fields up to `edgeKeepsLook` are as in a Contact. With a `size` of zero there is no
 * icon, and the name stands on the place (TAG-2). */
export interface Mark {
  id: Id;
  position: Point;
  color: Color;
  size: number;
  image: Id | null;
  heading: number;
  edgeMarker: boolean;
  upright: boolean;
  edgeKeepsLook: boolean;
  /** Written beside the mark (TAG-6). */
  name: string;
  /** In world units. With one, the mark may get an above or below cue (TAG-5). */
  height: number | null;
  /** A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15). */
  priority: number;
  /** Its distance from the viewer is written under the name. */
  showDistance: boolean;
  /** False keeps it clear of the style's `fade`. */
  fades: boolean;
  /** Drawn in place of the square, if there is no image (GLYPH-1). */
  glyph: MarkGlyph | null;
  /** It is above every priority, and its icon is never left out (TAG-3). */
  always: boolean;
  /** On a map, it shows only at these zooms (TAG-20). */
  iconZoom: ZoomRange | null;
  /** Where it shows, its text does only at these zooms. */
  nameZoom: ZoomRange | null;
  /** In place of the style's. */
  textSize: number | null;
  /** In place of the style's. */
  textColor: Color | null;
  /** The name's width over its text size, for a script that needs shaping (TAG-18). */
  nameWidth: number | null;
  /** It matters only in a scene that has a `sight` (FOG-18). */
  inFog: InFog;
}
/** A contact with more to show: a quest giver, a teammate, an objective. Keep the crowd of plain units as contacts,
 * which are faster to draw. The fields up to `edgeKeepsLook` are as in a Contact. With a `size` of zero there is no
 * icon, and the name stands on the place (TAG-2). */
export interface MarkLike {
  id?: Id;
  position?: PointLike;
  color?: ColorLike;
  size?: number;
  image?: Id | null;
  heading?: number;
  edgeMarker?: boolean;
  upright?: boolean;
  edgeKeepsLook?: boolean;
  /** Written beside the mark (TAG-6). */
  name?: string;
  /** In world units. With one, the mark may get an above or below cue (TAG-5). */
  height?: number | null;
  /** A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15). */
  priority?: number;
  /** Its distance from the viewer is written under the name. */
  showDistance?: boolean;
  /** False keeps it clear of the style's `fade`. */
  fades?: boolean;
  /** Drawn in place of the square, if there is no image (GLYPH-1). */
  glyph?: MarkGlyph | null;
  /** It is above every priority, and its icon is never left out (TAG-3). */
  always?: boolean;
  /** On a map, it shows only at these zooms (TAG-20). */
  iconZoom?: ZoomRangeLike | null;
  /** Where it shows, its text does only at these zooms. */
  nameZoom?: ZoomRangeLike | null;
  /** In place of the style's. */
  textSize?: number | null;
  /** In place of the style's. */
  textColor?: ColorLike | null;
  /** The name's width over its text size, for a script that needs shaping (TAG-18). */
  nameWidth?: number | null;
  /** It matters only in a scene that has a `sight` (FOG-18). */
  inFog?: InFog;
}

/** The marks of one frame. Give the same scene to drawing and to picking. */
export interface MarkScene {
  marks: Mark[];
  /** Where distances and heights are measured from. With none, the view's centre. */
  viewer: Point3 | null;
  style: MarkStyle | null;
}
/** The marks of one frame. Give the same scene to drawing and to picking. */
export interface MarkSceneLike {
  marks?: readonly MarkLike[] | Columns<MarkLike>;
  /** Where distances and heights are measured from. With none, the view's centre. */
  viewer?: Point3Like | null;
  style?: MarkStyleLike | null;
  /** A mark that this fog hides is not drawn, named or picked (FOG-18). */
  sight?: Fog | null;
}

/** What Warcraft III's marks of all classes have in common (TAG-11). */
export interface ClassMarkStyle {
  /** Logical units in one unit of Warcraft III's interface, in which the screen is 0.6 high. */
  interfaceUnit: number;
  /** The ally colour filter's state: 0 is off, and any other is on. */
  allyFilter: number;
  ally: Color;
  enemy: Color;
  creep: Color;
}
/** What Warcraft III's marks of all classes have in common (TAG-11). */
export interface ClassMarkStyleLike {
  /** Logical units in one unit of Warcraft III's interface, in which the screen is 0.6 high. */
  interfaceUnit?: number;
  /** The ally colour filter's state: 0 is off, and any other is on. */
  allyFilter?: number;
  ally?: ColorLike;
  enemy?: ColorLike;
  creep?: ColorLike;
}

/** The parts of a contact that its class decides. */
export interface ClassMark {
  /** In logical units. */
  size: number;
  color: Color;
  /** The skin's key for the icon, which you draw upright. Empty for a plain square. */
  skinKey: string;
}
/** The parts of a contact that its class decides. */
export interface ClassMarkLike {
  /** In logical units. */
  size?: number;
  color?: ColorLike;
  /** The skin's key for the icon, which you draw upright. Empty for a plain square. */
  skinKey?: string;
}

/** Where the bar is on the screen, and where the player stands and looks this frame (BAR-4). */
export interface CompassBar {
  /** In logical units. */
  rect: Rect;
  /** The player's place, from which bearings are taken. */
  origin: Point;
  /** The bearing at the bar's middle. */
  heading: number;
  /** The degrees from one end to the other, at most 360. */
  arc: number;
  uiScale: number;
  /** Where the world wraps, bearings and distances go the shorter way round (BAR-5). */
  wrap: WrapPeriod;
}
/** Where the bar is on the screen, and where the player stands and looks this frame (BAR-4). */
export interface CompassBarLike {
  /** In logical units. */
  rect?: RectLike;
  /** The player's place, from which bearings are taken. */
  origin?: PointLike;
  /** The bearing at the bar's middle. */
  heading?: number;
  /** The degrees from one end to the other, at most 360. */
  arc?: number;
  uiScale?: number;
  /** Where the world wraps, bearings and distances go the shorter way round (BAR-5). */
  wrap?: WrapPeriodLike;
}

/** Where a place in the world is on the bar. */
export interface CompassSpot {
  /** False for a point of a batch that is not finite. */
  valid: boolean;
  /** From the player to the place, from 0 to below 360. */
  bearing: number;
  /** Along the ground, in world units. */
  distance: number;
  /** In physical pixels. Out of view, it is an end of the bar. */
  x: number;
  inView: boolean;
}
/** Where a place in the world is on the bar. */
export interface CompassSpotLike {
  /** False for a point of a batch that is not finite. */
  valid?: boolean;
  /** From the player to the place, from 0 to below 360. */
  bearing?: number;
  /** Along the ground, in world units. */
  distance?: number;
  /** In physical pixels. Out of view, it is an end of the bar. */
  x?: number;
  inView?: boolean;
}

/** A place to show on the bar this frame, such as an objective or a teammate. */
export interface CompassMark {
  /** Its commands carry this. */
  id: Id;
  position: Point;
  color: Color;
  glyph: MarkGlyph;
  /** Drawn in place of the glyph, tinted with `color`. */
  image: Id | null;
  showDistance: boolean;
}
/** A place to show on the bar this frame, such as an objective or a teammate. */
export interface CompassMarkLike {
  /** Its commands carry this. */
  id?: Id;
  position?: PointLike;
  color?: ColorLike;
  glyph?: MarkGlyph;
  /** Drawn in place of the glyph, tinted with `color`. */
  image?: Id | null;
  showDistance?: boolean;
}

/** The name of a direction. An empty one is left out. */
export interface CompassName {
  text: string;
}
/** The name of a direction. An empty one is left out. */
export interface CompassNameLike {
  text?: string;
}

/** How the bar looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
 * transparent (BAR-6 to BAR-11). */
export interface CompassStyle {
  background: Color;
  tickColor: Color;
  /** For the names, the numbers and the distances. */
  textColor: Color;
  /** For the glyphs' outlines, and the distances' shadows. */
  edgeColor: Color;
  /** Degrees between ticks. It must divide 360, or there are none. */
  tickStep: number;
  tickWidth: number;
  nameSize: number;
  /** For the bearings that are written between the names. */
  numberSize: number;
  /** Ticks and text fade out over this much of each end. */
  fadeWidth: number;
  markSize: number;
  /** The width kept for a mark and its distance. A closer mark moves down a row. */
  markSpacing: number;
  /** How many rows may hang under the bar. */
  markRows: number;
  distanceSize: number;
  distance: DistanceStyle;
  /** Eight, clockwise from north. With none, they are N, NE, E and so on. */
  names: CompassName[];
}
/** How the bar looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
 * transparent (BAR-6 to BAR-11). */
export interface CompassStyleLike {
  background?: ColorLike;
  tickColor?: ColorLike;
  /** For the names, the numbers and the distances. */
  textColor?: ColorLike;
  /** For the glyphs' outlines, and the distances' shadows. */
  edgeColor?: ColorLike;
  /** Degrees between ticks. It must divide 360, or there are none. */
  tickStep?: number;
  tickWidth?: number;
  nameSize?: number;
  /** For the bearings that are written between the names. */
  numberSize?: number;
  /** Ticks and text fade out over this much of each end. */
  fadeWidth?: number;
  markSize?: number;
  /** The width kept for a mark and its distance. A closer mark moves down a row. */
  markSpacing?: number;
  /** How many rows may hang under the bar. */
  markRows?: number;
  distanceSize?: number;
  distance?: DistanceStyleLike;
  /** Eight, clockwise from north. With none, they are N, NE, E and so on. */
  names?: readonly CompassNameLike[] | Columns<CompassNameLike>;
}

/** How callouts look. Their shapes and colours are their kinds'. Sizes are in logical units. A part is left out if its
 * size is zero or its colour is fully transparent (SHOW-1 to SHOW-6). */
export interface CalloutStyle {
  /** Of a symbol on the minimap. */
  mapSize: number;
  /** Of a symbol over the world. */
  screenSize: number;
  /** Of the distance, and of the count of acknowledgements. */
  textSize: number;
  textColor: Color;
  /** For the glyphs' outlines, and the text's shadow. */
  edgeColor: Color;
  /** How long a ring spreads from a new or renewed callout. */
  pulseMs: number;
  distance: DistanceStyle;
}
/** How callouts look. Their shapes and colours are their kinds'. Sizes are in logical units. A part is left out if its
 * size is zero or its colour is fully transparent (SHOW-1 to SHOW-6). */
export interface CalloutStyleLike {
  /** Of a symbol on the minimap. */
  mapSize?: number;
  /** Of a symbol over the world. */
  screenSize?: number;
  /** Of the distance, and of the count of acknowledgements. */
  textSize?: number;
  textColor?: ColorLike;
  /** For the glyphs' outlines, and the text's shadow. */
  edgeColor?: ColorLike;
  /** How long a ring spreads from a new or renewed callout. */
  pulseMs?: number;
  distance?: DistanceStyleLike;
}

/** How the wheel looks. Its radius is in its settings (WHEEL-9 to WHEEL-11). */
export interface WheelStyle {
  sectorColor: Color;
  pickedColor: Color;
  /** Between the sectors. */
  lineColor: Color;
  textColor: Color;
  /** For the glyphs' outlines, and the text's shadow. */
  edgeColor: Color;
  symbolSize: number;
  textSize: number;
}
/** How the wheel looks. Its radius is in its settings (WHEEL-9 to WHEEL-11). */
export interface WheelStyleLike {
  sectorColor?: ColorLike;
  pickedColor?: ColorLike;
  /** Between the sectors. */
  lineColor?: ColorLike;
  textColor?: ColorLike;
  /** For the glyphs' outlines, and the text's shadow. */
  edgeColor?: ColorLike;
  symbolSize?: number;
  textSize?: number;
}

/** Bounds divided into equal columns and as many rows. A cell is column * divisions + row, from the north-west. */
export interface Grid {
  bounds: Bounds;
  /** From 1 to 25. */
  divisions: number;
  lastColumn: LastColumn;
}
/** Bounds divided into equal columns and as many rows. A cell is column * divisions + row, from the north-west. */
export interface GridLike {
  bounds?: BoundsLike;
  /** From 1 to 25. */
  divisions?: number;
  lastColumn?: LastColumn;
}

/** A place on the plane on which World of Tanks lays out its minimap: u right, v down. */
export interface PlanePoint {
  u: number;
  v: number;
}
export type PlanePointLike = PlanePoint | ArrayLike<number>;

/** How the grid over a view's bounds looks. Sizes are in logical units (DRAW-5). */
export interface GridStyle {
  divisions: number;
  labels: GridLabels;
  lineColor: Color;
  labelColor: Color;
  labelSize: number;
  lineWidth: number;
  lastColumn: LastColumn;
  /** A shadow under each label, for a pale map. By default there is none. */
  labelEdgeColor: Color;
}
/** How the grid over a view's bounds looks. Sizes are in logical units (DRAW-5). */
export interface GridStyleLike {
  divisions?: number;
  labels?: GridLabels;
  lineColor?: ColorLike;
  labelColor?: ColorLike;
  labelSize?: number;
  lineWidth?: number;
  lastColumn?: LastColumn;
  /** A shadow under each label, for a pale map. By default there is none. */
  labelEdgeColor?: ColorLike;
}

/** Another game's grid: square cells from the north-west of the bounds, with keypads in each (SHEET-1 to SHEET-3). */
export interface Sheet {
  bounds: Bounds;
  /** The side of a cell, in world units. */
  cell: number;
  letters: SheetLetters;
  /** The letters go from H to J. */
  skipI: boolean;
  /** The number of the first row or column. */
  firstNumber: number;
  /** Numbers are padded with zeros to this many digits. */
  digits: number;
  /** How many times a cell is split in nine, from 0 to 3. */
  keypads: number;
  /** The cells grow until a whole number of them spans the width (SHEET-13). */
  wholeColumns: boolean;
}
/** Another game's grid: square cells from the north-west of the bounds, with keypads in each (SHEET-1 to SHEET-3). */
export interface SheetLike {
  bounds?: BoundsLike;
  /** The side of a cell, in world units. */
  cell?: number;
  letters?: SheetLetters;
  /** The letters go from H to J. */
  skipI?: boolean;
  /** The number of the first row or column. */
  firstNumber?: number;
  /** Numbers are padded with zeros to this many digits. */
  digits?: number;
  /** How many times a cell is split in nine, from 0 to 3. */
  keypads?: number;
  /** The cells grow until a whole number of them spans the width (SHEET-13). */
  wholeColumns?: boolean;
}

/** How a sheet looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
 * transparent (SHEET-7 to SHEET-11). */
export interface SheetStyle {
  labels: GridLabels;
  lineColor: Color;
  /** For the lines within a cell. */
  keypadColor: Color;
  labelColor: Color;
  keypadLabelColor: Color;
  labelSize: number;
  lineWidth: number;
  /** Lines are never closer than this. Zoomed out, keypads go, and then every other line. */
  leastSpacing: number;
  /** A shadow under each label, for a pale map. By default there is none. */
  labelEdgeColor: Color;
}
/** How a sheet looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
 * transparent (SHEET-7 to SHEET-11). */
export interface SheetStyleLike {
  labels?: GridLabels;
  lineColor?: ColorLike;
  /** For the lines within a cell. */
  keypadColor?: ColorLike;
  labelColor?: ColorLike;
  keypadLabelColor?: ColorLike;
  labelSize?: number;
  lineWidth?: number;
  /** Lines are never closer than this. Zoomed out, keypads go, and then every other line. */
  leastSpacing?: number;
  /** A shadow under each label, for a pale map. By default there is none. */
  labelEdgeColor?: ColorLike;
}

/** How a layout behaves (LAY-1). */
export interface LayoutSettings {
  /** An icon also stands for the marks that gave way to it, and shows their number (LAY-11). */
  cluster: boolean;
  /** The least gap between two marks' icons or names, in logical units, from 0 to 64. */
  spacing: number;
  /** How long a change takes, from 0 to 300. */
  fadeMs: number;
}
/** How a layout behaves (LAY-1). */
export interface LayoutSettingsLike {
  /** An icon also stands for the marks that gave way to it, and shows their number (LAY-11). */
  cluster?: boolean;
  /** The least gap between two marks' icons or names, in logical units, from 0 to 64. */
  spacing?: number;
  /** How long a change takes, from 0 to 300. */
  fadeMs?: number;
}

/** What an update could not do as it was asked. Both are zero when all is well. */
export interface LayoutReport {
  /** Marks in or near the view that there was no capacity for: the lowest (LAY-13). */
  leftOut: number;
  /** Marks with the id of an earlier one. They are laid out, but may blink (LAY-9). */
  repeatedIds: number;
}
export type LayoutReportLike = LayoutReport | ArrayLike<number>;

/** Where a mark stands, and how much of it shows. Rectangles are physical pixels (LAY-10). */
export interface PlacedMark {
  id: Id;
  /** Its symbol, unturned. It has no width or height for a name with no icon. */
  icon: Rect;
  iconOpacity: number;
  /** Its name and distance. */
  text: Rect | null;
  textOpacity: number;
  /** How many marks it stands for, itself included. */
  count: number;
  /** The least that hold those marks' places. */
  bounds: Bounds;
}
/** Where a mark stands, and how much of it shows. Rectangles are physical pixels (LAY-10). */
export interface PlacedMarkLike {
  id?: Id;
  /** Its symbol, unturned. It has no width or height for a name with no icon. */
  icon?: RectLike;
  iconOpacity?: number;
  /** Its name and distance. */
  text?: RectLike | null;
  textOpacity?: number;
  /** How many marks it stands for, itself included. */
  count?: number;
  /** The least that hold those marks' places. */
  bounds?: BoundsLike;
}

/** A mark that a minimap keeps. Its position and heading are snapshots unless it has keys for them (DRAW-7, ENTRY-4).
 * */
export interface Entry {
  kind: EntryKind;
  /** The feature that added it. */
  owner: Id;
  position: Point;
  /** Degrees clockwise from north. */
  heading: number;
  /** Whose position it follows. */
  positionKey: Id | null;
  /** Whose heading it follows. */
  headingKey: Id | null;
  /** In world units. */
  radius: number;
  /** Degrees, from 0 to 360. */
  arc: number;
  color: Color;
  /** An icon's side or a line's width, in logical units. */
  size: number;
  image: Id | null;
  visible: boolean;
  /** An icon's sprite ignores the heading and the map's turn. */
  upright: boolean;
  /** An icon that leaves the frame stays at the edge, as an arrow (ENTRY-10). */
  edgeMarker: boolean;
  /** It stays there as its own square or sprite instead. */
  edgeKeepsLook: boolean;
  /** An entry with a higher one is drawn later, and so on top (ENTRY-11). */
  priority: number;
  /** It matters only in a scene that has a `sight` (FOG-18). */
  inFog: InFog;
}
/** A mark that a minimap keeps. Its position and heading are snapshots unless it has keys for them (DRAW-7, ENTRY-4).
 * */
export interface EntryLike {
  kind?: EntryKind;
  /** The feature that added it. */
  owner?: Id;
  position?: PointLike;
  /** Degrees clockwise from north. */
  heading?: number;
  /** Whose position it follows. */
  positionKey?: Id | null;
  /** Whose heading it follows. */
  headingKey?: Id | null;
  /** In world units. */
  radius?: number;
  /** Degrees, from 0 to 360. */
  arc?: number;
  color?: ColorLike;
  /** An icon's side or a line's width, in logical units. */
  size?: number;
  image?: Id | null;
  visible?: boolean;
  /** An icon's sprite ignores the heading and the map's turn. */
  upright?: boolean;
  /** An icon that leaves the frame stays at the edge, as an arrow (ENTRY-10). */
  edgeMarker?: boolean;
  /** It stays there as its own square or sprite instead. */
  edgeKeepsLook?: boolean;
  /** An entry with a higher one is drawn later, and so on top (ENTRY-11). */
  priority?: number;
  /** It matters only in a scene that has a `sight` (FOG-18). */
  inFog?: InFog;
}

/** Names one entry for as long as it lives. A handle of zeros names none (ENTRY-1). */
export interface EntryHandle {
  index: number;
  generation: Id;
}
/** Names one entry for as long as it lives. A handle of zeros names none (ENTRY-1). */
export interface EntryHandleLike {
  index?: number;
  generation?: Id;
}

/** Where something that entries follow is this frame. An entry whose key gives nothing is not drawn (ENTRY-4). */
export interface LiveKey {
  key: Id;
  position: Point | null;
  heading: number | null;
}
/** Where something that entries follow is this frame. An entry whose key gives nothing is not drawn (ENTRY-4). */
export interface LiveKeyLike {
  key?: Id;
  position?: PointLike | null;
  heading?: number | null;
}

/** Goes with deferred work, to say which world it was meant for. */
export interface ArenaToken {
  generation: Id;
  space: Id;
}
/** Goes with deferred work, to say which world it was meant for. */
export interface ArenaTokenLike {
  generation?: Id;
  space?: Id;
}

/** What the host knows of an entity when the deferred work comes due. */
export interface EntityState {
  generation: Id;
  space: Id;
  /** Its appearance has loaded. */
  ready: boolean;
}
/** What the host knows of an entity when the deferred work comes due. */
export interface EntityStateLike {
  generation?: Id;
  space?: Id;
  /** Its appearance has loaded. */
  ready?: boolean;
}

/** The directed segment that the host tests against its static geometry. */
export interface GroundSegment {
  start: Point3;
  end: Point3;
  skipFlags: number;
}
/** The directed segment that the host tests against its static geometry. */
export interface GroundSegmentLike {
  start?: Point3Like;
  end?: Point3Like;
  skipFlags?: number;
}

/** The first surface on a segment. */
export interface GroundHit {
  point: Point3;
  normal: Point3;
  material: number;
}
/** The first surface on a segment. */
export interface GroundHitLike {
  point?: Point3Like;
  normal?: Point3Like;
  material?: number;
}

/** A height, and whether it was measured. */
export interface GroundHeight {
  height: number;
  isFallback: boolean;
}
/** A height, and whether it was measured. */
export interface GroundHeightLike {
  height?: number;
  isFallback?: boolean;
}

/** One piece of an area, as three indices into its points. */
export interface AreaTriangle {
  a: number;
  b: number;
  c: number;
}
export type AreaTriangleLike = AreaTriangle | ArrayLike<number>;

/** A shape in world units. A draw skips one that has a non-finite number. A negative radius counts as zero (SHAPE-1,
 * SHAPE-2). */
export interface Shape {
  kind: ShapeKind;
  /** Each of its commands carries this. */
  id: Id | null;
  /** A route is never filled. */
  fill: Color | null;
  line: Color | null;
  /** The line's, in logical units. */
  width: number;
  points: Point[];
  /** From splitArea(). An area with none is skipped. */
  triangles: AreaTriangle[];
  /** A zone's. */
  center: Point;
  radius: number;
  /** A zone's fill covers the rest of the map, and not the disc. */
  outside: boolean;
  /** For an area with holes, the index in `points` at which each begins. */
  holeStarts: Uint32Array;
  /** A wider line under a route's own (ROUTE-1). */
  casing: Color | null;
  /** How far that shows on each side, in logical units. */
  casingWidth: number;
  /** With this and `gap` above zero, a route is dashed. They are logical units (ROUTE-2). */
  dash: number;
  gap: number;
  /** So many world units at a route's start are left out (ROUTE-3). */
  travelled: number;
}
/** A shape in world units. A draw skips one that has a non-finite number. A negative radius counts as zero (SHAPE-1,
 * SHAPE-2). */
export interface ShapeLike {
  kind?: ShapeKind;
  /** Each of its commands carries this. */
  id?: Id | null;
  /** A route is never filled. */
  fill?: ColorLike | null;
  line?: ColorLike | null;
  /** The line's, in logical units. */
  width?: number;
  points?: readonly PointLike[] | Columns<PointLike>;
  /** From splitArea(). An area with none is skipped. */
  triangles?: readonly AreaTriangleLike[] | Columns<AreaTriangleLike>;
  /** A zone's. */
  center?: PointLike;
  radius?: number;
  /** A zone's fill covers the rest of the map, and not the disc. */
  outside?: boolean;
  /** For an area with holes, the index in `points` at which each begins. */
  holeStarts?: ArrayLike<number>;
  /** A wider line under a route's own (ROUTE-1). */
  casing?: ColorLike | null;
  /** How far that shows on each side, in logical units. */
  casingWidth?: number;
  /** With this and `gap` above zero, a route is dashed. They are logical units (ROUTE-2). */
  dash?: number;
  gap?: number;
  /** So many world units at a route's start are left out (ROUTE-3). */
  travelled?: number;
}

/** A texture that lies flat on a rectangle of the world, with north at its top. */
export interface MapImage {
  bounds: Bounds;
  image: Id;
  /** Multiplies the image. */
  color: Color;
}
/** A texture that lies flat on a rectangle of the world, with north at its top. */
export interface MapImageLike {
  bounds?: BoundsLike;
  image?: Id;
  /** Multiplies the image. */
  color?: ColorLike;
}

/** One tile, numbered as web maps number them (TILE-1). */
export interface MapTile {
  level: number;
  /** From the west. */
  column: number;
  /** From the north. */
  row: number;
}
export type MapTileLike = MapTile | ArrayLike<number>;

/** A tile that you have loaded, and its texture. */
export interface LoadedTile {
  tile: MapTile;
  image: Id;
}
/** A tile that you have loaded, and its texture. */
export interface LoadedTileLike {
  tile?: MapTileLike;
  image?: Id;
}

/** The map's picture, cut into square tiles at several levels of detail. */
export interface TilePyramid {
  /** The texels along a tile's side. */
  tilePixels: number;
  levels: number;
  /** In any order. If a tile is listed twice, the first counts. A draw searches the list for each tile in view. */
  loaded: LoadedTile[];
  /** Multiplies the images. */
  color: Color;
}
/** The map's picture, cut into square tiles at several levels of detail. */
export interface TilePyramidLike {
  /** The texels along a tile's side. */
  tilePixels?: number;
  levels?: number;
  /** In any order. If a tile is listed twice, the first counts. A draw searches the list for each tile in view. */
  loaded?: readonly LoadedTileLike[] | Columns<LoadedTileLike>;
  /** Multiplies the images. */
  color?: ColorLike;
}

/** The floors of a building, a cave or a ship. */
export interface Building {
  /** The height at which one stands on each floor, from the lowest up. */
  heights: Float32Array;
  /** The ground that it covers. With none, its floors span the whole world. */
  footprint: Bounds | null;
  /** On the way up, the floor changes this far from one floor's height to the next. */
  upAt: number;
  /** On the way down, it changes below this. */
  downAt: number;
}
/** The floors of a building, a cave or a ship. */
export interface BuildingLike {
  /** The height at which one stands on each floor, from the lowest up. */
  heights?: ArrayLike<number>;
  /** The ground that it covers. With none, its floors span the whole world. */
  footprint?: BoundsLike | null;
  /** On the way up, the floor changes this far from one floor's height to the next. */
  upAt?: number;
  /** On the way down, it changes below this. */
  downAt?: number;
}

/** These may change at any time, and a clear keeps them. */
export interface MinimapSettings {
  /** Every camera request is clamped to these (RECALL-1). */
  cameraBounds: Bounds | null;
  precedence: RecallPrecedence;
  dragOffMap: DragOffMap;
}
/** These may change at any time, and a clear keeps them. */
export interface MinimapSettingsLike {
  /** Every camera request is clamped to these (RECALL-1). */
  cameraBounds?: BoundsLike | null;
  precedence?: RecallPrecedence;
  dragOffMap?: DragOffMap;
}

/** A texture with north at the top, or a plain colour. */
export interface Surface {
  image: Id | null;
  /** Multiplies the image. */
  color: Color;
}
/** A texture with north at the top, or a plain colour. */
export interface SurfaceLike {
  image?: Id | null;
  /** Multiplies the image. */
  color?: ColorLike;
}

/** What the host shows this frame. Every part may be left out. */
export interface MapScene {
  /** Fills the frame's shape under the terrain. */
  background: Color | null;
  terrain: Surface | null;
  terrainCover: TerrainCover;
  fog: Surface | null;
  grid: GridStyle | null;
  sheet: Sheet | null;
  sheetStyle: SheetStyle | null;
  shapes: Shape[];
  contacts: Contact[];
  marks: MarkScene | null;
  viewer: ViewerState;
  /** If a key is listed twice, the first counts. */
  live: LiveKey[];
  /** For the outline. A bad camera draws none. */
  camera: Camera | null;
  groundHeight: number;
  outlineColor: Color;
  outlineWidth: number;
  /** Enlarges the generic marker. */
  pingMarkerScale: number;
  /** In logical units. */
  pingModelSize: number;
  /** The model takes the ping's colour. */
  pingTintModel: boolean;
  /** With it, a ping that is out of view keeps its bearing, this far in from the frame's edge. */
  pingEdgeInset: number | null;
  /** Where the callouts' distances are measured from. With none, no distance is written. */
  player: Point | null;
  calloutStyle: CalloutStyle | null;
  /** From Ghosts.outOfSight(). Drawn just under the contacts. */
  ghosts: Contact[];
  /** Drawn over the terrain. */
  tiles: TilePyramid | null;
  /** Drawn over the tiles, and under the fog. */
  images: MapImage[];
  /** Drawn over all of the map's lines, and under the pings. */
  border: BorderStyle | null;
  scaleBar: ScaleBarStyle | null;
  /** If above zero, a ring in a ping's colour spreads from it to this radius, again and again (RIPPLE-1). */
  pingRingRadius: number;
  pingRingWidth: number;
  /** How long each ring takes to spread and fade. */
  pingRingMs: number;
}
/** What the host shows this frame. Every part may be left out. */
export interface MapSceneLike {
  /** Fills the frame's shape under the terrain. */
  background?: ColorLike | null;
  terrain?: SurfaceLike | null;
  terrainCover?: TerrainCover;
  fog?: SurfaceLike | null;
  grid?: GridStyleLike | null;
  sheet?: SheetLike | null;
  sheetStyle?: SheetStyleLike | null;
  shapes?: readonly ShapeLike[] | Columns<ShapeLike>;
  contacts?: readonly ContactLike[] | Columns<ContactLike>;
  marks?: MarkSceneLike | null;
  viewer?: ViewerState;
  /** If a key is listed twice, the first counts. */
  live?: readonly LiveKeyLike[] | Columns<LiveKeyLike>;
  /** For the outline. A bad camera draws none. */
  camera?: CameraLike | null;
  groundHeight?: number;
  outlineColor?: ColorLike;
  outlineWidth?: number;
  /** Enlarges the generic marker. */
  pingMarkerScale?: number;
  /** In logical units. */
  pingModelSize?: number;
  /** The model takes the ping's colour. */
  pingTintModel?: boolean;
  /** With it, a ping that is out of view keeps its bearing, this far in from the frame's edge. */
  pingEdgeInset?: number | null;
  /** Drawn over everything else. Other texts keep clear of them (SCENE-2). */
  callouts?: CalloutClient | null;
  /** Where the callouts' distances are measured from. With none, no distance is written. */
  player?: PointLike | null;
  calloutStyle?: CalloutStyleLike | null;
  /** Hides the contacts, marks, entries and following callouts that are out of sight. It stands in for the marks' own
   * `sight`. Pings, shapes and ghosts always show (FOG-18 to FOG-20). */
  sight?: Fog | null;
  /** From Ghosts.outOfSight(). Drawn just under the contacts. */
  ghosts?: readonly ContactLike[] | Columns<ContactLike>;
  /** Drawn over the terrain. */
  tiles?: TilePyramidLike | null;
  /** Drawn over the tiles, and under the fog. */
  images?: readonly MapImageLike[] | Columns<MapImageLike>;
  /** With one, `marks` are drawn as it has placed them (LAY-14). */
  layout?: Layout | null;
  /** Drawn over all of the map's lines, and under the pings. */
  border?: BorderStyleLike | null;
  scaleBar?: ScaleBarStyleLike | null;
  /** If above zero, a ring in a ping's colour spreads from it to this radius, again and again (RIPPLE-1). */
  pingRingRadius?: number;
  pingRingWidth?: number;
  /** How long each ring takes to spread and fade. */
  pingRingMs?: number;
}

/** A ping that is showing. */
export interface ActivePing {
  ping: Ping;
  arrived: number;
  /** 1 for the first ping, and one more for each later one. */
  serial: number;
}
/** A ping that is showing. */
export interface ActivePingLike {
  ping?: PingLike;
  arrived?: number;
  /** 1 for the first ping, and one more for each later one. */
  serial?: number;
}

/** What came of naming a ping model. */
export interface ModelChoice {
  /** Pings are now drawn as the model. */
  authored: boolean;
  /** The model did not load, and you have not yet been told. */
  warn: boolean;
}
/** What came of naming a ping model. */
export interface ModelChoiceLike {
  /** Pings are now drawn as the model. */
  authored?: boolean;
  /** The model did not load, and you have not yet been told. */
  warn?: boolean;
}

/** What a press of the recall key asks of the host. */
export interface Recall {
  /** If not, the key goes on to the host's own binding. */
  consumed: boolean;
  /** Where to move the camera. */
  camera: Point | null;
  /** Which of the history's places that is. */
  index: number | null;
}
/** What a press of the recall key asks of the host. */
export interface RecallLike {
  /** If not, the key goes on to the host's own binding. */
  consumed?: boolean;
  /** Where to move the camera. */
  camera?: PointLike | null;
  /** Which of the history's places that is. */
  index?: number | null;
}

/** What a click or a motion asks of the host. */
export interface PointerResult {
  /** If not, the event goes on to the game. */
  consumed: boolean;
  /** Move the camera here. */
  camera: Point | null;
  /** Ask the server to signal here. */
  signal: Point | null;
}
/** What a click or a motion asks of the host. */
export interface PointerResultLike {
  /** If not, the event goes on to the game. */
  consumed?: boolean;
  /** Move the camera here. */
  camera?: PointLike | null;
  /** Ask the server to signal here. */
  signal?: PointLike | null;
}

/** What a minimap is in the middle of. */
export interface MinimapStatus {
  dragging: boolean;
  /** The next click will signal. */
  signalCursor: boolean;
  generation: Id;
  /** How many entries it has. */
  entries: number;
}
/** What a minimap is in the middle of. */
export interface MinimapStatusLike {
  dragging?: boolean;
  /** The next click will signal. */
  signalCursor?: boolean;
  generation?: Id;
  /** How many entries it has. */
  entries?: number;
}

/** How a gamepad is held. Each number is from -1 to 1 (MOVE-7). */
export interface PadInput {
  /** The stick's tilt. */
  right: number;
  /** SDL and browsers count a stick's y downwards, so negate theirs. */
  up: number;
  /** The right trigger less the left. Above 0 zooms in. */
  zoom: number;
}
export type PadInputLike = PadInput | ArrayLike<number>;

/** What a gamepad points at (MOVE-8). */
export interface Reticle {
  /** The frame's centre, unless the view has met its limit. */
  pixel: Pixel;
  /** It is always on the map. */
  place: Point;
  /** The mark that it rests on, or is on its way to. */
  mark: Id | null;
}
/** What a gamepad points at (MOVE-8). */
export interface ReticleLike {
  /** The frame's centre, unless the view has met its limit. */
  pixel?: PixelLike;
  /** It is always on the map. */
  place?: PointLike;
  /** The mark that it rests on, or is on its way to. */
  mark?: Id | null;
}

/** The defaults are Asheron's Call's (RADAR-8). */
export interface RadarSettings {
  /** In the panel's own pixels. */
  center: Pixel;
  /** The pixels that the range stands for. */
  radius: number;
  /** In world units. */
  outdoorRange: number;
  indoorRange: number;
  /** A thing this far above or below, or more, is dim. */
  dimHeight: number;
  /** Where the world wraps, each thing is shown the shorter way round (RADAR-11). */
  wrap: WrapPeriod;
}
/** The defaults are Asheron's Call's (RADAR-8). */
export interface RadarSettingsLike {
  /** In the panel's own pixels. */
  center?: PixelLike;
  /** The pixels that the range stands for. */
  radius?: number;
  /** In world units. */
  outdoorRange?: number;
  indoorRange?: number;
  /** A thing this far above or below, or more, is dim. */
  dimHeight?: number;
  /** Where the world wraps, each thing is shown the shorter way round (RADAR-11). */
  wrap?: WrapPeriodLike;
}

/** The player whose radar it is. Every call refuses a non-finite one (RADAR-7). */
export interface RadarViewer {
  position: Point3;
  /** The body's, in degrees clockwise from north. */
  heading: number;
  outdoors: boolean;
  id: Id | null;
  /** Its description bits. */
  flags: number;
  /** As on the wire, 0 is nobody. */
  monarch: Id;
}
/** The player whose radar it is. Every call refuses a non-finite one (RADAR-7). */
export interface RadarViewerLike {
  position?: Point3Like;
  /** The body's, in degrees clockwise from north. */
  heading?: number;
  outdoors?: boolean;
  id?: Id | null;
  /** Its description bits. */
  flags?: number;
  /** As on the wire, 0 is nobody. */
  monarch?: Id;
}

/** A place as the viewer sees it. */
export interface RadarOffset {
  right: number;
  forward: number;
  up: number;
}
export type RadarOffsetLike = RadarOffset | ArrayLike<number>;

/** A thing that is on the radar. */
export interface RadarBlip {
  /** Its place among the points of a sweep. */
  index: number;
  /** In the panel's own pixels. */
  pixel: WholePixel;
  /** It is well above or below the viewer. */
  dim: boolean;
}
/** A thing that is on the radar. */
export interface RadarBlipLike {
  /** Its place among the points of a sweep. */
  index?: number;
  /** In the panel's own pixels. */
  pixel?: WholePixelLike;
  /** It is well above or below the viewer. */
  dim?: boolean;
}

/** A thing that the radar shows when it is in range. */
export interface RadarContact {
  id: Id;
  position: Point3;
  color: Color;
  /** With none, it is `color` dimmed. */
  dimColor: Color | null;
  glyph: RadarGlyph;
  /** Offsets of your own, in place of the glyph's if there are any. */
  pixels: WholePixel[];
}
/** A thing that the radar shows when it is in range. */
export interface RadarContactLike {
  id?: Id;
  position?: Point3Like;
  color?: ColorLike;
  /** With none, it is `color` dimmed. */
  dimColor?: ColorLike | null;
  glyph?: RadarGlyph;
  /** Offsets of your own, in place of the glyph's if there are any. */
  pixels?: readonly WholePixelLike[] | Columns<WholePixelLike>;
}

/** What an Asheron's Call client knows of an object. */
export interface RadarObject {
  id: Id;
  position: Point3;
  behavior: number | null;
  hasPhysics: boolean;
  itemType: number;
  flags: number;
  colorOverride: number | null;
  fellowship: Fellowship;
  /** As on the wire, 0 is nobody. */
  monarch: Id;
}
/** What an Asheron's Call client knows of an object. */
export interface RadarObjectLike {
  id?: Id;
  position?: Point3Like;
  behavior?: number | null;
  hasPhysics?: boolean;
  itemType?: number;
  flags?: number;
  colorOverride?: number | null;
  fellowship?: Fellowship;
  /** As on the wire, 0 is nobody. */
  monarch?: Id;
}

/** What Asheron's Call's rules make of an object. */
export interface RadarLook {
  showable: boolean;
  color: RadarColor;
  glyph: RadarGlyph;
}
/** What Asheron's Call's rules make of an object. */
export interface RadarLookLike {
  showable?: boolean;
  color?: RadarColor;
  glyph?: RadarGlyph;
}

/** The two radar bytes of a PublicWeenieDesc. Absent is not zero (WIRE-2). */
export interface RadarFields {
  colorOverride: number | null;
  behavior: number | null;
}
/** The two radar bytes of a PublicWeenieDesc. Absent is not zero (WIRE-2). */
export interface RadarFieldsLike {
  colorOverride?: number | null;
  behavior?: number | null;
}

/** The size of the four letters, and how far the middle of each is from the radar's centre (COMPASS-3). */
export interface CompassLayout {
  token: WholeSize;
  northRadius: number;
  eastRadius: number;
  southRadius: number;
  westRadius: number;
}
/** The size of the four letters, and how far the middle of each is from the radar's centre (COMPASS-3). */
export interface CompassLayoutLike {
  token?: WholeSizeLike;
  northRadius?: number;
  eastRadius?: number;
  southRadius?: number;
  westRadius?: number;
}

/** The top-left pixel of each letter. */
export interface Compass {
  north: WholePixel;
  east: WholePixel;
  south: WholePixel;
  west: WholePixel;
}
/** The top-left pixel of each letter. */
export interface CompassLike {
  north?: WholePixelLike;
  east?: WholePixelLike;
  south?: WholePixelLike;
  west?: WholePixelLike;
}

/** The places of the panel's parts, in logical pixels from its top-left corner (PANEL-13). */
export interface RadarLayout {
  size: WholeSize;
  /** The disc behind the blips. */
  face: Rect;
  /** The strip that holds the coordinates. */
  footer: Rect;
  /** The button that locks the panel in place. */
  lock: Rect;
  /** Where a press starts a drag. */
  handle: Rect;
  compass: CompassLayout;
  /** False for a radar that is fixed in the interface. */
  hasButtons: boolean;
}
/** The places of the panel's parts, in logical pixels from its top-left corner (PANEL-13). */
export interface RadarLayoutLike {
  size?: WholeSizeLike;
  /** The disc behind the blips. */
  face?: RectLike;
  /** The strip that holds the coordinates. */
  footer?: RectLike;
  /** The button that locks the panel in place. */
  lock?: RectLike;
  /** Where a press starts a drag. */
  handle?: RectLike;
  compass?: CompassLayoutLike;
  /** False for a radar that is fixed in the interface. */
  hasButtons?: boolean;
}

/** The host's images for the panel's parts. The defaults are Asheron's Call's RenderSurface ids (PANEL-17). */
export interface RadarSkin {
  face: Id;
  footer: Id;
  north: Id;
  east: Id;
  south: Id;
  west: Id;
  locked: Id;
  unlocked: Id;
  handle: Id;
}
/** The host's images for the panel's parts. The defaults are Asheron's Call's RenderSurface ids (PANEL-17). */
export interface RadarSkinLike {
  face?: Id;
  footer?: Id;
  north?: Id;
  east?: Id;
  south?: Id;
  west?: Id;
  locked?: Id;
  unlocked?: Id;
  handle?: Id;
}

/** The colours of a panel that has no skin. `text` is the coordinates' colour with a skin too. */
export interface RadarStyle {
  face: Color;
  lines: Color;
  text: Color;
}
/** The colours of a panel that has no skin. `text` is the coordinates' colour with a skin too. */
export interface RadarStyleLike {
  face?: ColorLike;
  lines?: ColorLike;
  text?: ColorLike;
}

/** A blip with more to show. It is drawn over the plain blips, and is hovered and selected like those. The fields up to
 * `pixels` are as in a RadarContact (TAG-12 to TAG-14). */
export interface RadarMark {
  id: Id;
  position: Point3;
  color: Color;
  dimColor: Color | null;
  glyph: RadarGlyph;
  pixels: WholePixel[];
  /** Written beside the mark (TAG-6). */
  name: string;
  /** An upright sprite in place of the glyph, tinted with `color`. */
  image: Id | null;
  /** The side of the sprite or the glyph, in logical pixels. */
  size: number;
  /** A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15). */
  priority: number;
  /** Out of range, it stays on the radar's ring in its direction. */
  edgeMarker: boolean;
  /** It gets a cue when it is well above or below the viewer (TAG-5). */
  showHeight: boolean;
  /** Its distance from the viewer is written under the name. */
  showDistance: boolean;
  /** False keeps it clear of the style's `fade`. */
  fades: boolean;
}
/** A blip with more to show. It is drawn over the plain blips, and is hovered and selected like those. The fields up to
 * `pixels` are as in a RadarContact (TAG-12 to TAG-14). */
export interface RadarMarkLike {
  id?: Id;
  position?: Point3Like;
  color?: ColorLike;
  dimColor?: ColorLike | null;
  glyph?: RadarGlyph;
  pixels?: readonly WholePixelLike[] | Columns<WholePixelLike>;
  /** Written beside the mark (TAG-6). */
  name?: string;
  /** An upright sprite in place of the glyph, tinted with `color`. */
  image?: Id | null;
  /** The side of the sprite or the glyph, in logical pixels. */
  size?: number;
  /** A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15). */
  priority?: number;
  /** Out of range, it stays on the radar's ring in its direction. */
  edgeMarker?: boolean;
  /** It gets a cue when it is well above or below the viewer (TAG-5). */
  showHeight?: boolean;
  /** Its distance from the viewer is written under the name. */
  showDistance?: boolean;
  /** False keeps it clear of the style's `fade`. */
  fades?: boolean;
}

/** What the host passes to the panel each frame. Every part may be left out. */
export interface RadarScene {
  /** Without the viewer. */
  contacts: RadarContact[];
  /** The viewer's, for the coordinates. */
  cell: number | null;
  showCoordinates: boolean;
  /** With none, the panel is drawn from plain shapes. */
  skin: RadarSkin | null;
  style: RadarStyle;
  /** If not empty, the footer shows this and not the coordinates. */
  footerText: string;
  marks: RadarMark[];
  markStyle: MarkStyle | null;
  /** The marks that the other surfaces draw too. They count as later `marks`. */
  mapMarks: Mark[];
}
/** What the host passes to the panel each frame. Every part may be left out. */
export interface RadarSceneLike {
  /** Without the viewer. */
  contacts?: readonly RadarContactLike[] | Columns<RadarContactLike>;
  /** The viewer's, for the coordinates. */
  cell?: number | null;
  showCoordinates?: boolean;
  /** With none, the panel is drawn from plain shapes. */
  skin?: RadarSkinLike | null;
  style?: RadarStyleLike;
  /** If not empty, the footer shows this and not the coordinates. */
  footerText?: string;
  marks?: readonly RadarMarkLike[] | Columns<RadarMarkLike>;
  markStyle?: MarkStyleLike | null;
  /** The marks that the other surfaces draw too. They count as later `marks`. */
  mapMarks?: readonly MarkLike[] | Columns<MarkLike>;
  /** What this fog hides is not drawn, named, hovered or selected. Contacts and `marks` show only while they are in
   * sight, and `mapMarks` follow their `inFog` (FOG-22). */
  sight?: Fog | null;
}

/** What a pointer event asks of the host. */
export interface PanelResult {
  /** If not, the event goes on to the game. */
  consumed: boolean;
  /** The object that this press selected. */
  selected: Id | null;
  /** A finished move: store it, and restore it later. */
  moved: WholePixel | null;
  /** The lock button was pressed: its new state, to store as well. */
  locked: boolean | null;
}
/** What a pointer event asks of the host. */
export interface PanelResultLike {
  /** If not, the event goes on to the game. */
  consumed?: boolean;
  /** The object that this press selected. */
  selected?: Id | null;
  /** A finished move: store it, and restore it later. */
  moved?: WholePixelLike | null;
  /** The lock button was pressed: its new state, to store as well. */
  locked?: boolean | null;
}

/** Where a panel is, and what it is in the middle of. */
export interface PanelStatus {
  position: WholePixel;
  locked: boolean;
  dragging: boolean;
  /** The object whose name is the tooltip. */
  hovered: Id | null;
  selected: Id | null;
}
/** Where a panel is, and what it is in the middle of. */
export interface PanelStatusLike {
  position?: WholePixelLike;
  locked?: boolean;
  dragging?: boolean;
  /** The object whose name is the tooltip. */
  hovered?: Id | null;
  selected?: Id | null;
}

/** Turns a wrapping 32-bit millisecond clock into tacmap's 64-bit time. Initialise it again after a seek (TIME-3). */
export class Clock {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): Clock;
  /** The time that a reading stands for. Read the clock at least every 24 days. */
  widen(ticks: number): number;
}

/** Stops one player from flooding the others with signals. A new one admits everything (LIMIT-1). */
export class Limiter {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): Limiter;
  /** Lets each sender send `count` signals in any window, and forgets every signal. A count of 0 is no limit (LIMIT-3).
   * */
  configure(count: number, windowMs: number): void;
  /** Counts a signal if it is admitted. Refuses a new sender for whom there is no room (LIMIT-2). */
  admit(sender: Id, now: number): Admission;
  /** Forgets every signal and keeps the limit. Call this on map load. */
  reset(): void;
}

/** Decides who is alerted, and keeps their cooldowns. A new one has the default settings. */
export class AttackPolicy {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): AttackPolicy;
  /** Takes new settings, and ends every cooldown (ATTACK-8). */
  configure(settings: AttackSettingsLike): void;
  /** The settings that it has now. */
  getSettings(): AttackSettings;
  /** The alerts that a hit raises, the victim's owner's first. `alerts` needs room for one for each player in the
   * roster (ATTACK-2 to ATTACK-5). */
  onHit(hit: HitLike, roster: RosterLike, strings: AdvisorStringsLike | null, now: number): { alerts: AttackAlert[]; outcome: HitOutcome };
  /** For a lockstep game: the alert, if any, for one player, who must be in the roster (ATTACK-10). */
  onHitFor(localPlayer: Id, hit: HitLike, roster: RosterLike, strings: AdvisorStringsLike | null, now: number): AttackAlert | null;
  /** Ends every cooldown. Call this on map load. The policy notices by itself when the clock starts again. */
  reset(): void;
}

/** The place that a map script gave the recall key. A new one has none (RECALL-2). */
export class QuickPosition {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): QuickPosition;
  /** Keeps a place, and moves no camera. Refuses a non-finite one. */
  set(point: PointLike): void;
  /** Where the quick-camera command takes the camera. */
  recall(cameraBounds?: BoundsLike | null): Point | null;
}

/** Decides which callouts exist and who hears them. Each tick, update it and then write to each player. */
export class CalloutServer {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): CalloutServer;
  /** Starts a match: takes the settings, and forgets every callout and player. */
  configure(settings: CalloutSettingsLike): void;
  /** For a large world: says what you subtract from the positions that you give to this server (CALL-36). */
  setOrigin(east: number, north: number, up: number): void;
  /** Carries out one request from a client. `sender` is the player whose connection it came on (CALL-12, CALL-15). */
  receive(sender: Id, request: ArrayLike<number> | ArrayBuffer, roster: RosterLike, now: number): CalloutOutcome;
  /** Places or renews a callout with no bytes, as for a bot (CALL-3 to CALL-6). */
  place(sender: Id, placement: CalloutPlacementLike, roster: RosterLike, now: number): CalloutOutcome;
  /** Ends one of the sender's callouts (CALL-7). */
  cancel(sender: Id, id: Id, roster: RosterLike, now: number): CalloutOutcome;
  /** Counts a teammate's acknowledgement, once (CALL-8). */
  acknowledge(player: Id, id: Id, roster: RosterLike, now: number): CalloutOutcome;
  /** Ends the callouts that have expired, and moves those that follow a target. One whose target is not sighted stays
   * where it is for good (CALL-9, CALL-13). */
  update(roster: RosterLike, now: number, sightings: readonly SightingLike[] | Columns<SightingLike>): void;
  /** Fills a packet of at least 128 bytes with what this player has not been sent. Call it until it gives no bytes
   * (CALL-16). Writes with one `now` share one reading of the alliances, so a pair that takes another's place in the
   * list between them may count only from the next update. */
  write(player: Id, roster: RosterLike, now: number): Uint8Array;
  /** Sends a player everything afresh at the next write, and not only at the next refresh (CALL-17, CALL-33). */
  catchUp(player: Id): void;
  /** Ends every callout, as between two rounds. Lock-outs go on. */
  clear(): void;
  /** How much of a player's lock-out is left, or 0 (CALL-10). */
  waitMs(player: Id, now: number): number;
  /** The callout, if it is live. */
  find(id: Id, now: number): Callout | null;
  /** The live callouts of every team. */
  list(now: number): Callout[];
}

/** Makes requests for a server, and mirrors what it sends back. A buffer for a request needs 128 bytes (CALL-19). */
export class CalloutClient {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): CalloutClient;
  /** Starts a match: takes the settings, and forgets every callout and mute. Kinds that differ from the last only in
   * their names, sounds and looks are taken with nothing forgotten (CALL-1). */
  configure(settings: CalloutSettingsLike): void;
  /** For a large world: says what is subtracted from the positions that this client takes and gives (CALL-36). */
  setOrigin(east: number, north: number, up: number): void;
  /** The bytes that ask the server for a callout. It shows when the server answers. */
  place(placement: CalloutPlacementLike): Uint8Array;
  /** The bytes that ask the server to end one of this player's callouts. */
  cancel(id: Id): Uint8Array;
  /** The bytes that acknowledge a teammate's callout. */
  acknowledge(id: Id): Uint8Array;
  /** Takes every message of a packet, and gives their notices. A refused message does not stop the rest: `refusal` is
   * the first such status, or TACMAP_OK. `notices` needs room for one to every 28 bytes of the packet (CALL-15). */
  receivePacket(packet: ArrayLike<number> | ArrayBuffer, now: number): { notices: CalloutNotice[]; refusal: Status };
  /** Takes only the first message of a packet. `consumed` is set for refused bytes too (CALL-20). */
  receive(packet: ArrayLike<number> | ArrayBuffer, now: number): { notice: CalloutNotice | null; consumed: number };
  /** Keeps callouts on their targets between the server's reports. Call it each frame (CALL-23). */
  follow(sightings: readonly SightingLike[] | Columns<SightingLike>): void;
  /** Hides and silences a sender's callouts, until the id passes to another person (CALL-22, CALL-39). */
  mute(sender: Id): void;
  /** Shows a sender's callouts again. */
  unmute(sender: Id): void;
  /** Says whether a sender is muted. */
  isMuted(sender: Id): boolean;
  /** How much of this player's lock-out is left, or 0 (CALL-25). */
  waitMs(now: number): number;
  /** The callout, if it shows. */
  find(id: Id, now: number): Callout | null;
  /** The callout that was placed or renewed last: a target for the camera (CALL-24). */
  newest(now: number): Callout | null;
  /** The callouts that show, in an order that is the same on every client. */
  list(now: number): Callout[];
  /** The kind at a place in the table, if there is one. */
  kind(index: number): KeptKind | null;
  /** Draws the callouts over a minimap. One that is out of view is held inside the frame's edge. `player` is the
   * player's place: with none, no distance is written (SHOW-1 to SHOW-4). */
  drawOnMap(view: MapViewLike, player: PointLike | null, now: number, style: CalloutStyleLike | null, output: DrawList | Mesh): void;
  /** The same over the game's own view. It draws nothing if the camera is missing or bad, or the view is bad (SHOW-5).
   * */
  drawOnScreen(camera: CameraLike | null, view: ScreenViewLike, player: PointLike | null, now: number, style: CalloutStyleLike | null, output: DrawList | Mesh): void;
  /** Draws marks and then callouts over the game's own view, so that no text of one is written over the other's. Both
   * measure distances from the scene's viewer (TAG-21, SCENE-2). */
  drawOnScreenWithMarks(camera: CameraLike | null, view: ScreenViewLike, scene: MarkSceneLike, now: number, style: CalloutStyleLike | null, output: DrawList | Mesh): void;
  /** Like compassBarDrawMarks(), with the callouts as marks of priority 255 that come first (SHOW-6). */
  drawCompassBarWithMarks(bar: CompassBarLike, scene: MarkSceneLike, now: number, style: CompassStyleLike | null, output: DrawList | Mesh): void;
  /** Like compassBarDraw(), with the callouts ahead of your own marks (SHOW-6). */
  drawCompassBar(bar: CompassBarLike, marks: readonly CompassMarkLike[] | Columns<CompassMarkLike>, now: number, style: CompassStyleLike | null, output: DrawList | Mesh): void;
}

/** Turns a press, some movement and a release into a kind of callout. A new one has the default kinds. */
export class Wheel {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): Wheel;
  /** Takes the settings, and closes the wheel. */
  configure(settings: WheelSettingsLike): void;
  /** Opens the wheel about a physical pixel. A press while it is open does nothing (WHEEL-2). */
  press(center: PixelLike, now: number, uiScale: number): void;
  /** The same, and the wheel moves or shrinks as far as it must to be whole in the viewport (WHEEL-13). */
  pressIn(pointer: PixelLike, now: number, uiScale: number, viewport: RectLike): void;
  /** The pointer is now at this physical pixel (WHEEL-3). */
  move(pointer: PixelLike): void;
  /** A captured mouse has moved by this many physical pixels (WHEEL-4). */
  moveBy(right: number, down: number): void;
  /** The stick is now tilted this far, from -1 to 1 on each axis (WHEEL-5). */
  tilt(right: number, up: number): void;
  /** Closes the wheel, and gives the kind to place, if one was picked (WHEEL-6). */
  release(): number | null;
  /** Closes the wheel with no callout. */
  cancel(): void;
  /** The wheel, if it is open. */
  state(now: number): OpenWheel | null;
  /** Draws the wheel, if it is visible. The client supplies the kinds and the lock-out (WHEEL-9 to WHEEL-11). */
  draw(client: CalloutClient, now: number, style: WheelStyleLike | null, output: DrawList | Mesh): void;
}

/** Says which cells block sight. All the players' fogs can use the same walls (FOG-7). */
export class FogWalls {
  #private;
  constructor(settings: FogSettingsLike);
  /** A copy to roll back to. */
  copy(): FogWalls;
  /** Sets every cell. `cells` has a byte for each, row by row from the north, which is zero where there is no wall. */
  fill(cells: ArrayLike<number> | ArrayBuffer): void;
  /** Makes walls of the cells that an area overlaps, or opens them (FOG-9). */
  set(area: BoundsLike, isWall: boolean): void;
}

/** One player's or one team's fog of war, at about two bits a cell. */
export class Fog {
  #private;
  constructor(settings: FogSettingsLike);
  /** A copy to roll back to. */
  copy(): Fog;
  /** How many cells the fog has each way. */
  cells(): { columns: number; rows: number };
  /** Call it each tick. What the viewers see becomes visible, and whatever else was visible becomes explored. `radii`
   * has one number for each viewer: how far it sees, or 0 to leave it out. With no walls, the viewers fly (FOG-3 to
   * FOG-7). */
  update(viewers: Points, radii: ArrayLike<number>, walls?: FogWalls | null): void;
  /** After Fog.update(), adds more viewers to the same tick, such as those who fly over the walls. */
  addViewers(viewers: Points, radii: ArrayLike<number>, walls?: FogWalls | null): void;
  /** Makes what an ally's own viewers see visible here too, until the next update. Call it once both fogs have all
   * their viewers (FOG-8). */
  addSightOf(ally: Fog): void;
  /** Makes all that another fog has explored, explored here too (FOG-8). */
  addExploredOf(other: Fog): void;
  /** Raises the cells that an area overlaps to at least `state`. They stay explored for good, and VISIBLE lasts until
   * the next update (FOG-9, FOG-10). */
  reveal(area: BoundsLike, state: FogState): void;
  /** The same for the cells that a flying viewer would see. */
  revealCircle(center: PointLike, radius: number, state: FogState): void;
  /** The same for the whole map. */
  revealAll(state: FogState): void;
  /** Makes every cell unseen. */
  clear(): void;
  /** The state of the cell at a point. A point that is off the map, or is not finite, is unseen (FOG-2). */
  stateAt(point: PointLike): FogState;
  /** The same for many points. Each byte of `states` is a FogState. */
  statesAt(points: Points): Uint8Array;
  /** The highest state among the cells that an area overlaps (FOG-9). */
  stateIn(area: BoundsLike): FogState;
  /** Writes a byte for each cell to `image`, row by row from the north, and gives the smallest rectangle that holds
   * every byte that changed. So keep the image from one call to the next, and upload only that rectangle. It refuses an
   * image of any other size (FOG-11). */
  writeImage(image: Uint8Array, style?: FogStyleLike | null): WholeRect | null;
  /** The same, but moves each byte only part of the way to its shade. `before` is the time of the last call (FOG-13).
   * */
  fadeImage(image: Uint8Array, before: number, now: number, style?: FogStyleLike | null): WholeRect | null;
  /** The ground that the image covers. It is the fog's bounds, grown east and south to a whole number of cells. */
  imageBounds(): Bounds;
  /** Writes which cells are explored or visible. The bytes are the same on every machine, and every later version of
   * tacmap loads them (FOG-14). */
  save(): Uint8Array;
  /** Makes the saved cells explored, and all the others unseen. Refuses bytes that are something else, of a later
   * version, short, damaged or from another size of map (FOG-15). */
  load(bytes: ArrayLike<number> | ArrayBuffer): void;
}

/** Remembers how each building looked when it was last in sight, until the player looks at its place again. */
export class Ghosts {
  #private;
  constructor(room: number);
  /** A copy to roll back to. */
  copy(): Ghosts;
  /** Call it each tick, once the fog is up to date, with all the things that leave ghosts, in sight or not. It gives
   * how many it could not remember, because there was no room or another had the same id (FOG-16). */
  update(fog: Fog, things: readonly ContactLike[] | Columns<ContactLike>): number;
  /** The things that are out of sight, as they were last seen, in order of id. */
  outOfSight(): Contact[];
  /** Adds a ghost, in place of any with its id: one from a saved game, or a base that is known from the start (FOG-17).
   * */
  remember(ghost: ContactLike): void;
  /** Forgets everything. */
  clear(): void;
}

/** Turns the mouse wheel, drags and pinches into changes to a view that you own. Pixels are physical. A `pointer` is
 * your number for a finger; with a mouse, pass 0 (CTRL-7). */
export class Controller {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): Controller;
  /** Takes new settings. A gesture in progress goes on (CTRL-1). */
  configure(settings: ControllerSettingsLike): void;
  /** The settings that it has now. */
  getSettings(): ControllerSettings;
  /** Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view yourself. */
  constrain(view: MapViewLike): MapView;
  /** The wheel turns over `pixel`. Positive notches zoom in, and they need not be whole (CTRL-3). Like every event,
   * this changes the controller. */
  wheel(view: MapViewLike, pixel: PixelLike, notches: number): { moved: MapView; result: GestureResult };
  /** A pinch that the system reports as a factor, as a trackpad's is. Above 1 zooms in (CTRL-3). Like every event, this
   * changes the controller. */
  pinch(view: MapViewLike, pixel: PixelLike, factor: number): { moved: MapView; result: GestureResult };
  /** A button or a finger goes down. The first begins a click or a drag, and a second begins a pinch (CTRL-4, CTRL-6).
   * */
  press(view: MapViewLike, pixel: PixelLike, pointer: Id): GestureResult;
  /** A pointer moves. One that is down moves the map with it, even outside the frame (CTRL-5, CTRL-6). */
  move(view: MapViewLike, pixel: PixelLike, pointer: Id): { moved: MapView; result: GestureResult };
  /** A button or a finger goes up. If it never became a drag or a pinch, the result has the click (CTRL-4). */
  release(pointer: Id): GestureResult;
  /** Forgets every pointer, with no click, and stops any motion. Call it when the map closes or the window loses focus.
   * */
  cancel(): void;
  /** What the pointers are doing. */
  state(): GestureState;
  /** Moves the view as far as any motion has come by `now`. Call it every frame, before that frame's events (MOVE-1).
   * */
  update(view: MapViewLike, now: number): MapView;
  /** Whether an update has more to do. */
  isMoving(): boolean;
  /** The wheel turns over `pixel`, and the zoom eases about it over the next `easeMs` (MOVE-3). */
  easeWheel(view: MapViewLike, pixel: PixelLike, notches: number): { moved: MapView; result: GestureResult };
  /** Starts a flight to a centre and a zoom. With a duration of 0, the view is there at once (MOVE-5). */
  flyTo(view: MapViewLike, center: PointLike, zoom: number, now: number, durationMs: number): MapView;
  /** Flies to where `bounds` fill the frame. They may be a line or a point (MOVE-6). */
  flyToBounds(view: MapViewLike, bounds: BoundsLike, now: number, durationMs: number): MapView;
  /** The same for the bounds round a route, whose steps go the shorter way round a world that wraps (MOVE-6). */
  flyToRoute(view: MapViewLike, points: readonly PointLike[] | Columns<PointLike>, now: number, durationMs: number): MapView;
  /** Does an update, and then holds `input` from `now` on. When the stick is let go, the reticle settles on a near mark
   * (MOVE-7, MOVE-9). */
  steer(view: MapViewLike, input: PadInputLike, now: number, scene?: MarkSceneLike | null): MapView;
  /** Sends the reticle to the next mark in a direction on the screen. If there is none, it stays (MOVE-10). */
  step(view: MapViewLike, right: number, up: number, now: number, scene: MarkSceneLike): MapView;
  /** Like Controller.steer(), but the reticle passes over a mark that has given way in the layout (MOVE-9). */
  steerInLayout(view: MapViewLike, input: PadInputLike, now: number, scene: MarkSceneLike, layout: Layout): MapView;
  /** Like Controller.step(), but the reticle passes over a mark that has given way in the layout (MOVE-9). */
  stepInLayout(view: MapViewLike, right: number, up: number, now: number, scene: MarkSceneLike, layout: Layout): MapView;
  /** Where to draw a gamepad's reticle, and what its button should choose. */
  reticle(view: MapViewLike): Reticle;
}

/** Decides which icons and names of a crowd show, and where. Keep one for each map. */
export class Layout {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): Layout;
  /** The marks stay, and follow the new settings from the next update. Refuses a number that is out of its range. */
  configure(settings: LayoutSettingsLike): void;
  /** Lays the marks out in a view. Call it each frame. Marks are known by id. The clock may be reset (LAY-2 to LAY-13).
   * */
  update(view: MapViewLike, scene: MarkSceneLike, now: number): LayoutReport;
  /** Forgets every mark, so that the next update shows its result at once. Call it when the map is opened. */
  clear(): void;
  /** Each mark that shows at all, from the top one down (LAY-10). */
  placed(): PlacedMark[];
  /** Where a mark stands, if it shows. */
  find(id: Id): PlacedMark | null;
  /** The marks that a mark stands for, itself included. One that has given way stands for none (LAY-11). */
  membersOf(id: Id): Id[];
  /** Draws the icons, names and counts that show. Give the view and the scene of the last update (LAY-14). */
  draw(view: MapViewLike, scene: MarkSceneLike, output: DrawList | Mesh): void;
  /** Like mapMarkUnder(), but a mark that has given way is not found (LAY-15). */
  markUnder(view: MapViewLike, scene: MarkSceneLike, cursor: PixelLike, reach: number): Id | null;
  /** Like mapMarksInBox(), for the marks whose icons show (LAY-15). */
  marksInBox(view: MapViewLike, scene: MarkSceneLike, start: PixelLike, end: PixelLike): Id[];
  /** Like Layout.update(), for the marks of a scene that names the layout. Names then also give way to its callouts,
   * border and scale bar, and what its `sight` hides takes no room and is in no count (LAY-17). */
  updateInScene(view: MapViewLike, scene: MapSceneLike, now: number): LayoutReport;
}

/** A client's minimap. It moves no camera and reveals no fog; it only answers with requests. */
export class Minimap {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): Minimap;
  /** Takes new settings, and keeps everything else. */
  configure(settings: MinimapSettingsLike): void;
  /** The settings that it has now. */
  getSettings(): MinimapSettings;
  /** Shows a ping from `now`, and adds it to the history if it is remembered. */
  add(ping: PingLike, now: number): void;
  /** Decodes a ping and adds it. `consumed` is set for refused bytes too (PING-5). */
  receive(bytes: ArrayLike<number> | ArrayBuffer, now: number): number;
  /** The pings that show at `now`, oldest first. */
  pings(now: number): ActivePing[];
  /** The places of the remembered pings, newest first. */
  history(): Point[];
  /** Takes the ping model's name, and its image if you could load it (MARK-5, MARK-6). */
  setPingModel(name: string, image?: Id | null): ModelChoice;
  /** The recall key walks the history, newest first. A held key's `repeat` does not walk (HIST-3, HIST-5, RECALL-3). */
  pressRecall(repeat: boolean, quickPosition?: PointLike | null): Recall;
  /** The left button goes down. On the map, that starts a drag or asks for a signal (INPUT-1, SIGNAL-2). */
  press(view: MapViewLike, pixel: PixelLike): PointerResult;
  /** The pointer moves. During a drag, that asks for the camera at the point under it (INPUT-2 to INPUT-5). */
  move(pixel: PixelLike): PointerResult;
  /** The left button goes up, which is consumed if it ends a drag. */
  release(): PointerResult;
  /** Turns the signal cursor on (SIGNAL-1). */
  beginSignal(): void;
  /** A click on the world. While the signal cursor is on, it asks for a signal there (SIGNAL-3). */
  clickWorld(point: PointLike): PointerResult;
  /** Turns the signal cursor off. The event is consumed if it was on (SIGNAL-4). */
  cancelSignal(): boolean;
  /** What the minimap is in the middle of. */
  state(): MinimapStatus;
  /** On a disconnect or a map reset: drops pings, history, drag and signal cursor. Entries stay (HIST-6). */
  clear(): void;
  /** On a replay seek or a new arena: clears, and removes every entry. Refuses the current number (GEN-1). */
  beginGeneration(generation: Id): void;
  /** Keeps an entry. Refuses a bad one, and one for which there is no room (ENTRY-3). */
  addEntry(entry: EntryLike): EntryHandle;
  /** The entry that a handle names. Refuses a stale handle. */
  getEntry(handle: EntryHandleLike): Entry;
  /** Replaces an entry, which keeps its handle. */
  updateEntry(handle: EntryHandleLike, entry: EntryLike): void;
  /** Removes an entry. Refuses a stale handle. */
  removeEntry(handle: EntryHandleLike): void;
  /** Removes all the entries that a feature added, and says how many that was (ENTRY-6). */
  removeOwner(owner: Id): number;
  /** The handle of every entry. */
  entries(): EntryHandle[];
  /** The keys that a draw of this scene looks up, in order. A hidden entry's are not among them, and an entry's heading
   * is looked up only once its position is found (ENTRY-5). */
  liveKeys(view: MapViewLike, scene: MapSceneLike): Id[];
  /** Draws everything on the map, back to front (DRAW-1, SCENE-1). */
  draw(view: MapViewLike, scene: MapSceneLike, now: number, output: DrawList | Mesh): void;
  /** Draws one layer of what Minimap.draw() would, so that you can put your own drawing between layers. Back to front,
   * they are TERRAIN, FOG, GRID, SHAPES, CONTACTS, ENTRIES, OUTLINE, BORDER, PINGS and CALLOUTS. Others are empty. GRID
   * has both lines and labels, so draw it after SHAPES if a fill would dim the labels. */
  drawLayer(view: MapViewLike, scene: MapSceneLike, layer: Layer, now: number, output: DrawList | Mesh): void;
  /** The same for several layers, which come in the scene's own order (SCENE-3). */
  drawLayers(view: MapViewLike, scene: MapSceneLike, layers: ArrayLike<Layer>, now: number, output: DrawList | Mesh): void;
}

/** The radar's window. Its position is in logical pixels, and cursors are physical (PANEL-8). */
export class RadarPanel {
  #private;
  constructor();
  /** A copy to roll back to. */
  copy(): RadarPanel;
  /** Starts the panel afresh with another layout than retail's. Refuses a negative size and an empty part. */
  setLayout(layout: RadarLayoutLike): void;
  /** Takes the logical size of the window that the panel stays within. */
  setRoot(root: WholeSizeLike, uiScale: number): void;
  /** Puts the panel where the host stored it, and ends any drag (PANEL-6). */
  restore(position: WholePixelLike): void;
  /** Locks or unlocks the panel. Locking cancels a drag (PANEL-7). */
  setLocked(locked: boolean): void;
  /** Mirrors a selection that was made elsewhere in the game. */
  select(id?: Id | null): void;
  /** On a replay seek or a new arena: drops hover and selection (PANEL-7). */
  beginGeneration(): void;
  /** Call each frame. Every 25 ms it follows the blips under a still cursor, and says that it did (PANEL-3). */
  update(viewer: RadarViewerLike, settings: RadarSettingsLike | null, scene: RadarSceneLike, now: number): boolean;
  /** The cursor moves, or with none, leaves the window. */
  move(viewer: RadarViewerLike, settings: RadarSettingsLike | null, scene: RadarSceneLike, cursor?: PixelLike | null): PanelResult;
  /** The left button goes down: on the lock, the handle or a blip, in that order (PANEL-4, PANEL-5). */
  press(viewer: RadarViewerLike, settings: RadarSettingsLike | null, scene: RadarSceneLike, cursor: PixelLike): PanelResult;
  /** The left button goes up, which finishes a drag. */
  release(): PanelResult;
  /** Where the panel is, and what it is in the middle of. */
  state(): PanelStatus;
  /** Draws the whole panel, back to front (PANEL-9). */
  draw(viewer: RadarViewerLike, settings: RadarSettingsLike | null, scene: RadarSceneLike, output: DrawList | Mesh): void;
}

/** A sentence that names the cause of a status, for a log. It is always shorter than 256 bytes. */
export function statusText(status: Status): string;

/** The class of a refusal, for a host that handles them broadly. */
export function statusKind(status: Status): ErrorKind;

/** The release that the library was built from. */
export function libraryVersion(): Version;

/** The capacities that the library was built with. */
export function libraryCapacities(): Capacities;

/** The copy of `point` that is nearest to `viewer`, in a world that wraps. It may be outside the map (VIEW-9). */
export function nearestCopy(point: PointLike, viewer: PointLike, wrap: WrapPeriodLike): Point;

/** An engine's axes. */
export function axesOf(engine: Engine): Axes;

/** The host's vector as east, north and up. An origin is subtracted first, so a huge world keeps its detail. */
export function axesToWorld(axes: AxesLike, vector: VectorLike, origin?: VectorLike | null): Point3;

/** A point of east, north and up as a vector in the host's axes. */
export function axesToHost(axes: AxesLike, point: Point3Like): Vector;

/** The compass heading of the host's forward vector. A vertical or non-finite one has none (AXES-2). */
export function axesHeading(axes: AxesLike, forward: VectorLike): number | null;

/** Seconds as whole milliseconds. NaN, zero and less give 0 (TIME-2). */
export function toMillis(seconds: number): number;

/** A ping's 17 bytes, the same on every host (PING-1). */
export function pingEncode(ping: PingLike): Uint8Array;

/** Reads one ping from the start of untrusted bytes. `consumed` is set for refused bytes too (PING-4, PING-5). */
export function pingDecode(bytes: ArrayLike<number> | ArrayBuffer): { ping: Ping; consumed: number };

/** How long a ping shows (PING-6). */
export function pingLifetimeMs(ping: PingLike): number;

/** The generic marker's rectangles, of which there are at most six (MARK-1, MARK-3, MARK-4). */
export function pingMarker(center: PixelLike, elapsedMs: number, extraEffects: boolean, uiScale: number): Rect[];

/** The text of an alert about the named player's things, for a client that looks it up itself. It is empty if the host
 * has none. */
export function advisorText(alertClass: AlertClass, ownerName: string, strings: AdvisorStringsLike): string;

/** The key under which the host's strings have an alert's text, in fewer than 32 bytes (ATTACK-7). */
export function textKey(alertClass: AlertClass): string;

/** The key under which the recipient's skin has an alert's sound, in fewer than 32 bytes (ATTACK-7). */
export function soundKey(alertClass: AlertClass): string;

/** How long a text of this many bytes stays on the screen, where the settings have no `fixedMs` (GUESS-6). */
export function textDurationMs(bytes: number): number;

/** Sends the owner a remembered ping, with no range test or cooldown (PROD-2). */
export function sendCompletion(completion: CompletionLike, roster: RosterLike, settings?: CompletionSettingsLike | null): PingDelivery[];

/** Sends a script's ping, which is not remembered (PROD-4, PROD-5). */
export function sendScriptPing(script: ScriptPingLike, roster: RosterLike): PingDelivery[];

/** Sends a remembered ping to the sender and their allies. `waitMs` is above zero if the limiter held it back (PROD-6,
 * PROD-8). */
export function sendSignal(sender: Id, position: PointLike, roster: RosterLike, limiter: Limiter | null, now: number): { sent: PingDelivery[]; waitMs: number };

/** An entity's effect field with bits 13 to 15 set to a class. */
export function withContactClass(effects: number, contactClass: ContactClass): number;

/** The class in bits 13 to 15 of an effect field. */
export function contactClassOf(effects: number): ContactClass;

/** Where a point is on the minimap. A non-finite point has no spot (MAP-2, MAP-7 to MAP-9). */
export function mapProject(view: MapViewLike, point: PointLike): MapSpot | null;

/** The pixel of every point, never clamped. This is the fast way to project many. */
export function mapToPixels(view: MapViewLike, points: Points): Pixel[];

/** The world point under a pixel. There is none in a margin or outside the frame's shape (MAP-5, MAP-6). */
export function mapPick(view: MapViewLike, pixel: PixelLike): Point | null;

/** Like mapPick(), but a pixel that misses gives the nearest point on the map. A non-finite one gives none. */
export function mapPickNearest(view: MapViewLike, pixel: PixelLike): Point | null;

/** Says whether a pixel is within the frame's shape, margins included. */
export function mapCovers(view: MapViewLike, pixel: PixelLike): boolean;

/** What the whole map covers, without the view's centre, zoom, heading and squash (MAP-15). */
export function mapContentRect(view: MapViewLike): Rect;

/** The frame in physical pixels: the scissor rectangle for sprites and text. */
export function mapFrameRect(view: MapViewLike): Rect;

/** The physical pixels that one world unit takes, in the direction in which it takes most (MAP-22). */
export function mapPixelsPerUnit(view: MapViewLike): number;

/** The smallest rectangle round the part of the world that is in view. There is none if it misses the map (MAP-23). */
export function mapVisibleBounds(view: MapViewLike): Bounds | null;

/** Where a compass heading points on the map, in degrees clockwise from up (DRAW-8). */
export function mapTurnOf(view: MapViewLike, heading: number): number;

/** The view's transform and its inverse (MAP-16). */
export function mapTransform(view: MapViewLike): { toPixel: Affine; toWorld: Affine };

/** A trace to log when a mark is in the wrong place. Refuses a non-finite point (TRACE-1). */
export function mapTrace(view: MapViewLike, point: PointLike): PointTrace;

/** The bounds within which to find the camera's outline. They reach past the map where the world wraps (VIEW-4). */
export function mapOutlineBounds(view: MapViewLike): Bounds;

/** A camera from the 16 doubles of the host's matrix. In a huge world, pass the origin that you subtract from positions
 * (CAM-7). Refuses any other number of doubles. */
export function cameraFromMatrix(matrix: ArrayLike<number>, axes: AxesLike, origin?: VectorLike | null): Camera;

/** The part of the bounds that the camera sees on flat ground, as a convex polygon of up to ten corners. Refuses a
 * missing or bad camera, bad bounds and a non-finite height (CAM-1 to CAM-9). */
export function cameraVisibleGround(camera: CameraLike | null, bounds: BoundsLike, groundHeight: number): Point[];

/** The same polygon in at most eight corners, as the minimap draws it. */
export function cameraOutline(camera: CameraLike | null, bounds: BoundsLike, groundHeight: number): Point[];

/** Draws a line around a convex polygon of your own, as the camera's is drawn. `width` is in logical units. Refuses
 * more than eight corners, and draws nothing if one is not finite (DRAW-9). */
export function drawOutline(view: MapViewLike, corners: readonly PointLike[] | Columns<PointLike>, color: ColorLike, width: number, output: DrawList | Mesh): void;

/** Where to mark a point of east, north and up. Refuses a missing or bad camera, a bad view and a non-finite point
 * (SCREEN-1 to SCREEN-7). */
export function screenProject(camera: CameraLike | null, view: ScreenViewLike, point: Point3Like): ScreenMarker;

/** A marker for every point (SCREEN-8). */
export function screenProjectAll(camera: CameraLike | null, view: ScreenViewLike, points: Points): ScreenMarker[];

/** Draws each contact that shows, in list order (DRAW-6). */
export function drawContacts(view: MapViewLike, contacts: readonly ContactLike[] | Columns<ContactLike>, output: DrawList | Mesh): void;

/** Refuses a style that has a number out of its range. A draw would only leave out that effect (TAG-8). */
export function markStyleValidate(style: MarkStyleLike): void;

/** Draws a border along the edge of the frame's shape. It lies mostly outside the frame, so set no scissor for it. */
export function drawBorder(view: MapViewLike, style: BorderStyleLike | null, output: DrawList | Mesh): void;

/** Draws a scale bar in the frame. It holds for distances across the screen. */
export function drawScaleBar(view: MapViewLike, style: ScaleBarStyleLike | null, output: DrawList | Mesh): void;

/** Multiplies the zoom by `factor`, and keeps the world point under `pixel` where it is. With a range, the zoom stops
 * at its ends, and one that is already outside it can only come nearer (VIEW-5). */
export function mapZoomAt(view: MapViewLike, pixel: PixelLike, factor: number, zoomRange?: ZoomRangeLike | null): MapView;

/** Brings the world point under the pixel `start` under `end`, as a drag does (VIEW-6). */
export function mapPan(view: MapViewLike, start: PixelLike, end: PixelLike): MapView;

/** Moves the centre as little as it can, so that the frame's shape shows nothing but map (VIEW-7). */
export function mapKeepOnMap(view: MapViewLike): MapView;

/** Sets the zoom so that the frame's shorter side shows `span` world units (VIEW-8). */
export function mapShowSpan(view: MapViewLike, span: number): MapView;

/** Draws each mark that shows, with its cue and its text (TAG-2 to TAG-7). */
export function drawMarks(view: MapViewLike, scene: MarkSceneLike, output: DrawList | Mesh): void;

/** Draws marks over the game's own view, each at its `height`. One with `edgeMarker` that is out of view stays in the
 * safe area, and points the way. It draws nothing if the camera is missing or bad, or the view is bad (TAG-21). */
export function drawMarksOnScreen(camera: CameraLike | null, view: ScreenViewLike, scene: MarkSceneLike, output: DrawList | Mesh): void;

/** The id of the contact under a cursor: the one on top, or else the one whose edge is nearest. `reach` grows every
 * contact by that many logical units on each side. Refuses a negative or non-finite reach (PICK-1 to PICK-3). */
export function mapContactUnder(view: MapViewLike, contacts: readonly ContactLike[] | Columns<ContactLike>, cursor: PixelLike, reach: number): Id | null;

/** The ids of the drawn contacts whose centres are in the rectangle between two opposite corners (PICK-4). */
export function mapContactsInBox(view: MapViewLike, contacts: readonly ContactLike[] | Columns<ContactLike>, start: PixelLike, end: PixelLike): Id[];

/** Like mapContactUnder(), for marks as they are drawn. Their text and cues are not picked (PICK-5). */
export function mapMarkUnder(view: MapViewLike, scene: MarkSceneLike, cursor: PixelLike, reach: number): Id | null;

/** Like mapContactsInBox(), for marks as they are drawn (PICK-5). */
export function mapMarksInBox(view: MapViewLike, scene: MarkSceneLike, start: PixelLike, end: PixelLike): Id[];

/** The size, colour and icon that Warcraft III gives a contact whose owner has `teamColor`. There is none for the class
 * NONE, or if the style's `interfaceUnit` is not a finite number above zero (TAG-10, TAG-11). */
export function classMarkOf(contactClass: ContactClass, allegiance: Allegiance, teamColor: ColorLike, style?: ClassMarkStyleLike | null): ClassMark | null;

/** A point's bearing, its distance and its place on the bar. Refuses a non-finite point (BAR-1 to BAR-3). */
export function compassBarMark(bar: CompassBarLike, point: PointLike): CompassSpot;

/** A spot for every point. */
export function compassBarMarkAll(bar: CompassBarLike, points: Points): CompassSpot[];

/** Draws the bar with the marks that the other surfaces draw too. Those with text hang in rows under it, and the rest
 * stand on its top edge. Icons have the bar's `markSize`, and text follows the scene's style (BAR-6 to BAR-13). */
export function compassBarDrawMarks(bar: CompassBarLike, scene: MarkSceneLike, style: CompassStyleLike | null, output: DrawList | Mesh): void;

/** The same for marks of the bar alone. Earlier ones have the first choice of row. */
export function compassBarDraw(bar: CompassBarLike, marks: readonly CompassMarkLike[] | Columns<CompassMarkLike>, style: CompassStyleLike | null, output: DrawList | Mesh): void;

/** The cell nearest a finite point, which need not be on the map (GRID-2). */
export function gridCellAt(grid: GridLike, point: PointLike): number;

/** The cell of every point, or TACMAP_NO_CELL for one that is not finite. */
export function gridCellsAt(grid: GridLike, points: Points): Int32Array;

/** Says whether a point is on the map, edges included (GRID-3). */
export function gridAdmits(grid: GridLike, point: PointLike): boolean;

/** A cell's north-west corner (GRID-8). */
export function gridCorner(grid: GridLike, cell: number): Point;

/** A cell's centre (GRID-9). */
export function gridCenter(grid: GridLike, cell: number): Point;

/** A cell's label, such as E6. It has at most 3 bytes (GRID-4). */
export function cellLabel(cell: number, divisions: number, lastColumn: LastColumn): string;

/** The cell that a player typed. The status says what is wrong with the text (GRID-10, GRID-13). */
export function parseCell(text: string, divisions: number): number;

/** A point as a fraction of the bounds, from (0, 0) in the south-west to (1, 1) in the north-east (GRID-1). */
export function normalize(bounds: BoundsLike, point: PointLike): Point;

/** A plane point's offset from the middle of the bounds (GRID-11). */
export function planeToOffset(bounds: BoundsLike, local: PlanePointLike): Point;

/** A plane point's world position (GRID-11). */
export function planeToWorld(bounds: BoundsLike, local: PlanePointLike): Point;

/** A world position's place on the plane (GRID-12). */
export function worldToPlane(bounds: BoundsLike, point: PointLike): PlanePoint;

/** Draws the grid's inner lines, and then the labels that are in view (DRAW-5). */
export function drawGrid(view: MapViewLike, style: GridStyleLike, output: DrawList | Mesh): void;

/** A game's sheet over your bounds. */
export function sheetOf(game: SheetGame, bounds: BoundsLike): Sheet;

/** How many columns and rows there are, counting one that is cut short. */
export function sheetDivisions(sheet: SheetLike): { columns: number; rows: number };

/** A point's label, such as F06-5-5, in at most 20 bytes. It is empty off the bounds (SHEET-4). */
export function sheetLabelAt(sheet: SheetLike, point: PointLike): string;

/** The centre of the cell or keypad square that a player typed, or of its part within the bounds (SHEET-5). */
export function sheetParse(sheet: SheetLike, text: string): Point;

/** Draws the part of a sheet that is on the map and in view (SHEET-7 to SHEET-11). */
export function drawSheet(view: MapViewLike, sheet: SheetLike, style: SheetStyleLike | null, output: DrawList | Mesh): void;

/** Refuses a token from another generation. With an entity, also refuses one that is stale, not ready or in another
 * space (GEN-3, GEN-4). */
export function checkToken(token: ArenaTokenLike, entity: EntityStateLike | null, generation: Id): void;

/** The first half of a ground probe: the segment to test, from `distance` above the origin to as far below (PROBE-1).
 * */
export function groundSegmentAt(origin: Point3Like, distance: number, skipFlags: number): GroundSegment;

/** The second half: the height of what you hit, or the fallback if you missed. Refuses a non-finite hit (PROBE-3,
 * PROBE-4). */
export function groundHeightOf(hit: GroundHitLike | null, fallback: number): GroundHeight;

/** Checks that the points are the corners of a polygon, and splits it into triangles. Split an area once, and draw it
 * every frame. `triangles` needs room for one for each point (AREA-1, AREA-2). */
export function splitArea(points: readonly PointLike[] | Columns<PointLike>): AreaTriangle[];

/** The same for an area with holes. `points` has the corners of its edge and then those of each hole, and `holeStarts`
 * the index at which each hole begins. `triangles` needs room for two more for each hole (AREA-3). */
export function splitAreaWithHoles(points: readonly PointLike[] | Columns<PointLike>, holeStarts: ArrayLike<number>): AreaTriangle[];

/** The distance along a route of its point that is nearest to `position`: a shape's `travelled`. It is not below
 * `soFar`, nor more than `lookAhead` beyond that, unless `lookAhead` is zero (ROUTE-4). */
export function travelledAlong(points: readonly PointLike[] | Columns<PointLike>, position: PointLike, soFar: number, lookAhead: number, wrap: WrapPeriodLike): number;

/** Draws the shapes in list order, each one's fill and then its line (SHAPE-1, SHAPE-2). */
export function drawShapes(view: MapViewLike, shapes: readonly ShapeLike[] | Columns<ShapeLike>, output: DrawList | Mesh): void;

/** Draws the images in list order. They turn and wrap as the terrain does, and are cut to the frame's shape and to the
 * map. One whose bounds are empty or not finite is skipped (IMAGE-1, IMAGE-2). */
export function drawImages(view: MapViewLike, images: readonly MapImageLike[] | Columns<MapImageLike>, output: DrawList | Mesh): void;

/** The tiles that show in the frame, nearest the view's centre first, so load them in that order (TILE-2 to TILE-4). */
export function tilesInView(view: MapViewLike, pyramid: TilePyramidLike): MapTile[];

/** The square of the world that a tile covers on a map. There is none for a tile that no pyramid has (TILE-1). */
export function tileBounds(map: BoundsLike, tile: MapTileLike): Bounds | null;

/** Draws each tile in view, or while it is not loaded, the right part of its nearest loaded ancestor (TILE-5). */
export function drawTiles(view: MapViewLike, pyramid: TilePyramidLike, output: DrawList | Mesh): void;

/** The floor that a viewer at `height` is on. Pass what it gave the frame before, so that the floor does not flicker on
 * a staircase (FLOOR-1, FLOOR-2). */
export function floorAt(building: BuildingLike, height: number, last?: FloorLike | null): Floor;

/** Like mapContactUnder(). It finds the scene's contacts that its `sight` shows, and its ghosts (FOG-21). */
export function mapSceneContactUnder(scene: MapSceneLike, view: MapViewLike, cursor: PixelLike, reach: number): Id | null;

/** Like mapContactsInBox(), in the same way. The ghosts come first. */
export function mapSceneContactsInBox(scene: MapSceneLike, view: MapViewLike, start: PixelLike, end: PixelLike): Id[];

/** Like mapMarkUnder(). It finds the scene's marks that its `sight` and its layout show (FOG-21, LAY-15). */
export function mapSceneMarkUnder(scene: MapSceneLike, view: MapViewLike, cursor: PixelLike, reach: number): Id | null;

/** Like mapMarksInBox(), in the same way. */
export function mapSceneMarksInBox(scene: MapSceneLike, view: MapViewLike, start: PixelLike, end: PixelLike): Id[];

/** The signal cursor's colour for a player's colour index, which wraps. Refuses an empty table (SIGNAL-5). */
export function signalCursorColor(teamColors: readonly ColorLike[] | Columns<ColorLike>, index: number): Color;

/** A world point in the viewer's frame (RADAR-3). */
export function radarOffsetOf(viewer: RadarViewerLike, settings: RadarSettingsLike | null, point: Point3Like): RadarOffset;

/** The blip of a point. There is none if it is out of range or not finite (RADAR-4). */
export function radarProject(viewer: RadarViewerLike, settings: RadarSettingsLike | null, point: Point3Like): RadarBlip | null;

/** The same for a point that is already in the viewer's frame. */
export function radarProjectOffset(viewer: RadarViewerLike, settings: RadarSettingsLike | null, offset: RadarOffsetLike): RadarBlip | null;

/** The blips of the points that are in range, in order. `blips` needs room for one for each point (RADAR-9). */
export function radarSweep(viewer: RadarViewerLike, settings: RadarSettingsLike | null, points: Points): RadarBlip[];

/** The index of the pixel that is nearest the cursor, within six pixels (PANEL-2). */
export function radarNearestBlip(blips: readonly WholePixelLike[] | Columns<WholePixelLike>, cursor: WholePixelLike): number | null;

/** A named colour's bytes (BLIP-2). */
export function radarRgb(name: RadarColor, dim: boolean): Color;

/** Any colour as it is on a dim blip (BLIP-2). */
export function radarDimmed(bright: ColorLike): Color;

/** A glyph's offsets from its blip (BLIP-5). */
export function radarGlyphPixels(glyph: RadarGlyph): WholePixel[];

/** Whether each object may be on the radar, and in what colour and shape (RADAR-1, BLIP-3, BLIP-4). */
export function radarClassify(objects: readonly RadarObjectLike[] | Columns<RadarObjectLike>, viewer: RadarViewerLike): RadarLook[];

/** The contacts of the objects that may be on the radar, without the viewer itself. `contacts` needs room for one for
 * each object. */
export function radarContactsOf(objects: readonly RadarObjectLike[] | Columns<RadarObjectLike>, viewer: RadarViewerLike): RadarContact[];

/** Reads the bytes that follow the priority field. `consumed` is set for refused bytes too (WIRE-1, WIRE-3). */
export function radarDecodeFields(headerFlags: number, bytes: ArrayLike<number> | ArrayBuffer): { fields: RadarFields; consumed: number };

/** Says whether a cell is under the sky (COORD-1). */
export function radarIsOutdoors(cell: number): boolean;

/** A cell's coordinates, such as 42.1N,33.6E, in at most 15 bytes. They are empty indoors and off the world (COORD-2).
 * */
export function radarCoordinates(cell: number): string;

/** Places the four letters for a viewer who faces `heading` (COMPASS-1 to COMPASS-3). */
export function radarCompass(heading: number, layout?: CompassLayoutLike | null, center?: PixelLike | null): Compass;

/** The default layout, rearranged around a face that is `diameter` across instead of 120 (PANEL-15). */
export function radarLayoutWithDiameter(diameter: number): RadarLayout;

/** Settings that put the viewer in the middle of a layout's face (PANEL-15). */
export function radarLayoutSettings(layout: RadarLayoutLike): RadarSettings;

/** The contact that a cursor, in the panel's own pixels, hovers over. Marks do not count (PANEL-2). */
export function radarContactUnder(viewer: RadarViewerLike, settings: RadarSettingsLike | null, scene: RadarSceneLike, cursor: WholePixelLike): Id | null;

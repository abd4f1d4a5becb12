// Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit.
import { functionOf } from "../calls.js";
import { classOf } from "../states.js";
import { enumerations } from "./tables.js";

export const ABI_VERSION = 2;
export const STATE_ALIGNMENT = 8;
export const PING_REMEMBER = 1;
export const PING_EXTRA_EFFECTS = 2;
export const PING_PAYLOAD_SIZE = 17;
export const LONGEST_CALLOUT_MESSAGE = 128;
export const MOST_CALLOUT_KINDS = 32;
export const MOST_WHEEL_SECTORS = 12;
export const CALLOUT_LOOK = 0;
export const CALLOUT_ENEMY = 1;
export const CALLOUT_DANGER = 2;
export const CALLOUT_GOING = 3;
export const CALLOUT_DEFEND = 4;
export const CALLOUT_NEED_HELP = 5;
export const MOST_FOG_CELLS_A_SIDE = 16384;
export const NO_CELL = -1;
export const MOST_DIVISIONS = 25;
export const PLANE_SIZE = 210;
export const MOST_SHEET_DIVISIONS = 10000000;
export const MOST_AREA_CORNERS = 4096;
export const MOST_TILE_LEVELS = 32;
export const OBJECT_FLAG_PLAYER = 8;
export const OBJECT_FLAG_ATTACKABLE = 16;
export const OBJECT_FLAG_PLAYER_KILLER = 32;
export const OBJECT_FLAG_HIDDEN_ADMIN = 64;
export const OBJECT_FLAG_HIDDEN = 128;
export const OBJECT_FLAG_VENDOR = 512;
export const OBJECT_FLAG_PORTAL = 262144;
export const OBJECT_FLAG_ADMIN = 1048576;
export const OBJECT_FLAG_FREE_PLAYER_KILLER = 2097152;
export const OBJECT_FLAG_PLAYER_KILLER_LITE = 33554432;
export const CREATURE_ITEM_TYPE = 16;
export const HEADER_HAS_BLIP_COLOR = 1048576;
export const HEADER_HAS_RADAR_BEHAVIOR = 8388608;
export const RADAR_BEHAVIOR_UNDEFINED = 0;
export const RADAR_BEHAVIOR_SHOW_NEVER = 1;
export const RADAR_BEHAVIOR_SHOW_MOVEMENT = 2;
export const RADAR_BEHAVIOR_SHOW_ATTACKING = 3;
export const RADAR_BEHAVIOR_SHOW_ALWAYS = 4;
export const RADAR_ELEMENT_LAYOUT = 553648244;
export const RADAR_ELEMENT_ROOT_CLASS = 268435472;
export const RADAR_ELEMENT_RADIUS_PROPERTY = 268435501;
export const RADAR_ELEMENT_CENTER_PROPERTY = 268435502;
export const RADAR_ELEMENT_CENTER_X_PROPERTY = 268435503;
export const RADAR_ELEMENT_CENTER_Y_PROPERTY = 268435504;
export const RADAR_ELEMENT_FOOTER = 268435518;
export const RADAR_ELEMENT_FACE = 268435519;
export const RADAR_ELEMENT_NORTH = 268435520;
export const RADAR_ELEMENT_EAST = 268435521;
export const RADAR_ELEMENT_SOUTH = 268435522;
export const RADAR_ELEMENT_WEST = 268435523;
export const RADAR_ELEMENT_LOCK = 268437017;
export const RADAR_ELEMENT_HANDLE = 268437155;

export const Status = Object.freeze(enumerations.status);
export const InFog = Object.freeze(enumerations.in_fog);
export const ErrorKind = Object.freeze(enumerations.error_kind);
export const Axis = Object.freeze(enumerations.axis);
export const Engine = Object.freeze(enumerations.engine);
export const RangeRule = Object.freeze(enumerations.range_rule);
export const CooldownScope = Object.freeze(enumerations.cooldown_scope);
export const TownRule = Object.freeze(enumerations.town_rule);
export const AttackPhase = Object.freeze(enumerations.attack_phase);
export const DamageSource = Object.freeze(enumerations.damage_source);
export const AlertClass = Object.freeze(enumerations.alert_class);
export const HitVerdict = Object.freeze(enumerations.hit_verdict);
export const CompletionKind = Object.freeze(enumerations.completion_kind);
export const ContactClass = Object.freeze(enumerations.contact_class);
export const Layer = Object.freeze(enumerations.layer);
export const DrawKind = Object.freeze(enumerations.draw_kind);
export const SourceKind = Object.freeze(enumerations.source_kind);
export const FrameShape = Object.freeze(enumerations.frame_shape);
export const MapFit = Object.freeze(enumerations.map_fit);
export const MapWrap = Object.freeze(enumerations.map_wrap);
export const ScreenState = Object.freeze(enumerations.screen_state);
export const MarkGlyph = Object.freeze(enumerations.mark_glyph);
export const CalloutVerdict = Object.freeze(enumerations.callout_verdict);
export const CalloutEvent = Object.freeze(enumerations.callout_event);
export const FogState = Object.freeze(enumerations.fog_state);
export const PanLimit = Object.freeze(enumerations.pan_limit);
export const GestureState = Object.freeze(enumerations.gesture_state);
export const Allegiance = Object.freeze(enumerations.allegiance);
export const LastColumn = Object.freeze(enumerations.last_column);
export const GridLabels = Object.freeze(enumerations.grid_labels);
export const SheetLetters = Object.freeze(enumerations.sheet_letters);
export const SheetGame = Object.freeze(enumerations.sheet_game);
export const EntryKind = Object.freeze(enumerations.entry_kind);
export const ViewerState = Object.freeze(enumerations.viewer_state);
export const ShapeKind = Object.freeze(enumerations.shape_kind);
export const RecallPrecedence = Object.freeze(enumerations.recall_precedence);
export const DragOffMap = Object.freeze(enumerations.drag_off_map);
export const TerrainCover = Object.freeze(enumerations.terrain_cover);
export const RadarColor = Object.freeze(enumerations.radar_color);
export const RadarGlyph = Object.freeze(enumerations.radar_glyph);
export const Fellowship = Object.freeze(enumerations.fellowship);

export const Clock = classOf("Clock", "clock", {
  widen: "clock_widen"
});
export const Limiter = classOf("Limiter", "limiter", {
  configure: "limiter_configure", admit: "limiter_admit", reset: "limiter_reset"
});
export const AttackPolicy = classOf("AttackPolicy", "attack_policy", {
  configure: "attack_policy_configure", getSettings: "attack_policy_get_settings", onHit: "attack_policy_on_hit",
  onHitFor: "attack_policy_on_hit_for", reset: "attack_policy_reset"
});
export const QuickPosition = classOf("QuickPosition", "quick_position", {
  set: "quick_position_set", recall: "quick_position_recall"
});
export const CalloutServer = classOf("CalloutServer", "callout_server", {
  configure: "callout_server_configure", setOrigin: "callout_server_set_origin", receive: "callout_server_receive",
  place: "callout_server_place", cancel: "callout_server_cancel", acknowledge: "callout_server_acknowledge",
  update: "callout_server_update", write: "callout_server_write", catchUp: "callout_server_catch_up",
  clear: "callout_server_clear", waitMs: "callout_server_wait_ms", find: "callout_server_find",
  list: "callout_server_list"
});
export const CalloutClient = classOf("CalloutClient", "callout_client", {
  configure: "callout_client_configure", setOrigin: "callout_client_set_origin", place: "callout_client_place",
  cancel: "callout_client_cancel", acknowledge: "callout_client_acknowledge",
  receivePacket: "callout_client_receive_packet", receive: "callout_client_receive", follow: "callout_client_follow",
  mute: "callout_client_mute", unmute: "callout_client_unmute", isMuted: "callout_client_is_muted",
  waitMs: "callout_client_wait_ms", find: "callout_client_find", newest: "callout_client_newest",
  list: "callout_client_list", kind: "callout_client_kind", drawOnMap: "callout_client_draw_on_map",
  drawOnScreen: "callout_client_draw_on_screen", drawOnScreenWithMarks: "callout_client_draw_on_screen_with_marks",
  drawCompassBarWithMarks: "callout_client_draw_compass_bar_with_marks",
  drawCompassBar: "callout_client_draw_compass_bar"
});
export const Wheel = classOf("Wheel", "wheel", {
  configure: "wheel_configure", press: "wheel_press", pressIn: "wheel_press_in", move: "wheel_move",
  moveBy: "wheel_move_by", tilt: "wheel_tilt", release: "wheel_release", cancel: "wheel_cancel", state: "wheel_state",
  draw: "wheel_draw"
});
export const FogWalls = classOf("FogWalls", "fog_walls", {
  fill: "fog_walls_fill", set: "fog_walls_set"
});
export const Fog = classOf("Fog", "fog", {
  cells: "fog_cells", update: "fog_update", addViewers: "fog_add_viewers", addSightOf: "fog_add_sight_of",
  addExploredOf: "fog_add_explored_of", reveal: "fog_reveal", revealCircle: "fog_reveal_circle",
  revealAll: "fog_reveal_all", clear: "fog_clear", stateAt: "fog_state_at", statesAt: "fog_states_at",
  stateIn: "fog_state_in", writeImage: "fog_write_image", fadeImage: "fog_fade_image",
  imageBounds: "fog_image_bounds", save: "fog_save", load: "fog_load"
});
export const Ghosts = classOf("Ghosts", "ghosts", {
  update: "ghosts_update", outOfSight: "ghosts_out_of_sight", remember: "ghosts_remember", clear: "ghosts_clear"
});
export const Controller = classOf("Controller", "controller", {
  configure: "controller_configure", getSettings: "controller_get_settings", constrain: "controller_constrain",
  wheel: "controller_wheel", pinch: "controller_pinch", press: "controller_press", move: "controller_move",
  release: "controller_release", cancel: "controller_cancel", state: "controller_state", update: "controller_update",
  isMoving: "controller_is_moving", easeWheel: "controller_ease_wheel", flyTo: "controller_fly_to",
  flyToBounds: "controller_fly_to_bounds", flyToRoute: "controller_fly_to_route", steer: "controller_steer",
  step: "controller_step", steerInLayout: "controller_steer_in_layout", stepInLayout: "controller_step_in_layout",
  reticle: "controller_reticle"
});
export const Layout = classOf("Layout", "layout", {
  configure: "layout_configure", update: "layout_update", clear: "layout_clear", placed: "layout_placed",
  find: "layout_find", membersOf: "layout_members_of", draw: "layout_draw", markUnder: "layout_mark_under",
  marksInBox: "layout_marks_in_box", updateInScene: "layout_update_in_scene"
});
export const Minimap = classOf("Minimap", "minimap", {
  configure: "minimap_configure", getSettings: "minimap_get_settings", add: "minimap_add", receive: "minimap_receive",
  pings: "minimap_pings", history: "minimap_history", setPingModel: "minimap_set_ping_model",
  pressRecall: "minimap_press_recall", press: "minimap_press", move: "minimap_move", release: "minimap_release",
  beginSignal: "minimap_begin_signal", clickWorld: "minimap_click_world", cancelSignal: "minimap_cancel_signal",
  state: "minimap_state", clear: "minimap_clear", beginGeneration: "minimap_begin_generation",
  addEntry: "minimap_add_entry", getEntry: "minimap_get_entry", updateEntry: "minimap_update_entry",
  removeEntry: "minimap_remove_entry", removeOwner: "minimap_remove_owner", entries: "minimap_entries",
  liveKeys: "minimap_live_keys", draw: "minimap_draw", drawLayer: "minimap_draw_layer",
  drawLayers: "minimap_draw_layers"
});
export const RadarPanel = classOf("RadarPanel", "radar_panel", {
  setLayout: "radar_panel_set_layout", setRoot: "radar_panel_set_root", restore: "radar_panel_restore",
  setLocked: "radar_panel_set_locked", select: "radar_panel_select", beginGeneration: "radar_panel_begin_generation",
  update: "radar_panel_update", move: "radar_panel_move", press: "radar_panel_press", release: "radar_panel_release",
  state: "radar_panel_state", draw: "radar_panel_draw"
});

export const statusText = functionOf("status_text");
export const statusKind = functionOf("status_kind");
export const libraryVersion = functionOf("library_version");
export const libraryCapacities = functionOf("library_capacities");
export const nearestCopy = functionOf("nearest_copy");
export const axesOf = functionOf("axes_of");
export const axesToWorld = functionOf("axes_to_world");
export const axesToHost = functionOf("axes_to_host");
export const axesHeading = functionOf("axes_heading");
export const toMillis = functionOf("to_millis");
export const pingEncode = functionOf("ping_encode");
export const pingDecode = functionOf("ping_decode");
export const pingLifetimeMs = functionOf("ping_lifetime_ms");
export const pingMarker = functionOf("ping_marker");
export const advisorText = functionOf("advisor_text");
export const textKey = functionOf("text_key");
export const soundKey = functionOf("sound_key");
export const textDurationMs = functionOf("text_duration_ms");
export const sendCompletion = functionOf("send_completion");
export const sendScriptPing = functionOf("send_script_ping");
export const sendSignal = functionOf("send_signal");
export const withContactClass = functionOf("with_contact_class");
export const contactClassOf = functionOf("contact_class_of");
export const mapProject = functionOf("map_project");
export const mapToPixels = functionOf("map_to_pixels");
export const mapPick = functionOf("map_pick");
export const mapPickNearest = functionOf("map_pick_nearest");
export const mapCovers = functionOf("map_covers");
export const mapContentRect = functionOf("map_content_rect");
export const mapFrameRect = functionOf("map_frame_rect");
export const mapPixelsPerUnit = functionOf("map_pixels_per_unit");
export const mapVisibleBounds = functionOf("map_visible_bounds");
export const mapTurnOf = functionOf("map_turn_of");
export const mapTransform = functionOf("map_transform");
export const mapTrace = functionOf("map_trace");
export const mapOutlineBounds = functionOf("map_outline_bounds");
export const cameraFromMatrix = functionOf("camera_from_matrix");
export const cameraVisibleGround = functionOf("camera_visible_ground");
export const cameraOutline = functionOf("camera_outline");
export const drawOutline = functionOf("draw_outline");
export const screenProject = functionOf("screen_project");
export const screenProjectAll = functionOf("screen_project_all");
export const drawContacts = functionOf("draw_contacts");
export const markStyleValidate = functionOf("mark_style_validate");
export const drawBorder = functionOf("draw_border");
export const drawScaleBar = functionOf("draw_scale_bar");
export const mapZoomAt = functionOf("map_zoom_at");
export const mapPan = functionOf("map_pan");
export const mapKeepOnMap = functionOf("map_keep_on_map");
export const mapShowSpan = functionOf("map_show_span");
export const drawMarks = functionOf("draw_marks");
export const drawMarksOnScreen = functionOf("draw_marks_on_screen");
export const mapContactUnder = functionOf("map_contact_under");
export const mapContactsInBox = functionOf("map_contacts_in_box");
export const mapMarkUnder = functionOf("map_mark_under");
export const mapMarksInBox = functionOf("map_marks_in_box");
export const classMarkOf = functionOf("class_mark_of");
export const compassBarMark = functionOf("compass_bar_mark");
export const compassBarMarkAll = functionOf("compass_bar_mark_all");
export const compassBarDrawMarks = functionOf("compass_bar_draw_marks");
export const compassBarDraw = functionOf("compass_bar_draw");
export const gridCellAt = functionOf("grid_cell_at");
export const gridCellsAt = functionOf("grid_cells_at");
export const gridAdmits = functionOf("grid_admits");
export const gridCorner = functionOf("grid_corner");
export const gridCenter = functionOf("grid_center");
export const cellLabel = functionOf("cell_label");
export const parseCell = functionOf("parse_cell");
export const normalize = functionOf("normalize");
export const planeToOffset = functionOf("plane_to_offset");
export const planeToWorld = functionOf("plane_to_world");
export const worldToPlane = functionOf("world_to_plane");
export const drawGrid = functionOf("draw_grid");
export const sheetOf = functionOf("sheet_of");
export const sheetDivisions = functionOf("sheet_divisions");
export const sheetLabelAt = functionOf("sheet_label_at");
export const sheetParse = functionOf("sheet_parse");
export const drawSheet = functionOf("draw_sheet");
export const checkToken = functionOf("check_token");
export const groundSegmentAt = functionOf("ground_segment_at");
export const groundHeightOf = functionOf("ground_height_of");
export const splitArea = functionOf("split_area");
export const splitAreaWithHoles = functionOf("split_area_with_holes");
export const travelledAlong = functionOf("travelled_along");
export const drawShapes = functionOf("draw_shapes");
export const drawImages = functionOf("draw_images");
export const tilesInView = functionOf("tiles_in_view");
export const tileBounds = functionOf("tile_bounds");
export const drawTiles = functionOf("draw_tiles");
export const floorAt = functionOf("floor_at");
export const mapSceneContactUnder = functionOf("map_scene_contact_under");
export const mapSceneContactsInBox = functionOf("map_scene_contacts_in_box");
export const mapSceneMarkUnder = functionOf("map_scene_mark_under");
export const mapSceneMarksInBox = functionOf("map_scene_marks_in_box");
export const signalCursorColor = functionOf("signal_cursor_color");
export const radarOffsetOf = functionOf("radar_offset_of");
export const radarProject = functionOf("radar_project");
export const radarProjectOffset = functionOf("radar_project_offset");
export const radarSweep = functionOf("radar_sweep");
export const radarNearestBlip = functionOf("radar_nearest_blip");
export const radarRgb = functionOf("radar_rgb");
export const radarDimmed = functionOf("radar_dimmed");
export const radarGlyphPixels = functionOf("radar_glyph_pixels");
export const radarClassify = functionOf("radar_classify");
export const radarContactsOf = functionOf("radar_contacts_of");
export const radarDecodeFields = functionOf("radar_decode_fields");
export const radarIsOutdoors = functionOf("radar_is_outdoors");
export const radarCoordinates = functionOf("radar_coordinates");
export const radarCompass = functionOf("radar_compass");
export const radarLayoutWithDiameter = functionOf("radar_layout_with_diameter");
export const radarLayoutSettings = functionOf("radar_layout_settings");
export const radarContactUnder = functionOf("radar_contact_under");

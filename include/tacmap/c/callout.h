// Callouts: typed pings that a server shares among teammates, and the wheel on which a player picks one.
#ifndef TACMAP_C_CALLOUT_H
#define TACMAP_C_CALLOUT_H

#include "alert.h"
#include "base.h"
#include "mark_style.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The most bytes in a message or a request, the most kinds in a table, and the most kinds on a wheel.
enum {
    TACMAP_LONGEST_CALLOUT_MESSAGE = 128,
    TACMAP_MOST_CALLOUT_KINDS = 32,
    TACMAP_MOST_WHEEL_SECTORS = 12,
};

/// The places of the default kinds in their table (CALL-2).
enum {
    TACMAP_CALLOUT_LOOK = 0,
    TACMAP_CALLOUT_ENEMY = 1,
    TACMAP_CALLOUT_DANGER = 2,
    TACMAP_CALLOUT_GOING = 3,
    TACMAP_CALLOUT_DEFEND = 4,
    TACMAP_CALLOUT_NEED_HELP = 5,
};

/// One thing that a callout can mean. Everywhere else, a kind is known by its place in the table, from 0.
typedef struct tacmap_callout_kind {
    const char* name;  ///< For the wheel and for announcements. At most 63 bytes.
    uint32_t name_length;
    const char* sound_key;  ///< What the host should play. At most 63 bytes.
    uint32_t sound_key_length;
    tacmap_color color;
    tacmap_mark_glyph glyph;
    tacmap_flag has_lifetime_ms;
    int64_t lifetime_ms;  ///< With none, the callout stays until it is cancelled.
    int32_t most_live;    ///< How many one sender may have.
    tacmap_flag has_image;
    uint64_t image;  ///< Drawn in place of the glyph, tinted with `color`.
} tacmap_callout_kind;

/// Fills in the defaults. `size` is sizeof(tacmap_callout_kind).
TACMAP_CALL tacmap_status tacmap_callout_kind_defaults(tacmap_callout_kind* value, uint32_t size);

/// A kind as a client keeps it.
typedef struct tacmap_kept_kind {
    char name[64];
    uint32_t name_length;
    char sound_key[64];
    uint32_t sound_key_length;
    tacmap_color color;
    tacmap_mark_glyph glyph;
    tacmap_flag has_lifetime_ms;
    int64_t lifetime_ms;
    int32_t most_live;
    tacmap_flag has_image;
    uint64_t image;
} tacmap_kept_kind;

/// How fast one sender may place callouts. Going over starts a lock-out, which doubles each time (CALL-10, CALL-11).
typedef struct tacmap_callout_limit {
    int32_t count;  ///< How many in any window, at most 16. 0 is no limit.
    int64_t window_ms;
    int64_t lockout_ms;          ///< The first lock-out.
    int64_t longest_lockout_ms;  ///< Where the doubling stops.
    int64_t forgive_ms;          ///< This long after a lock-out, the next is a first one again.
} tacmap_callout_limit;

/// Fills in the defaults. `size` is sizeof(tacmap_callout_limit).
TACMAP_CALL tacmap_status tacmap_callout_limit_defaults(tacmap_callout_limit* value, uint32_t size);

/// Give the same settings to the server and to each client. They copy what they need (CALL-1).
typedef struct tacmap_callout_settings {
    uint32_t struct_size;
    uint32_t match;                    ///< A number that differs from the last match's (CALL-18).
    const tacmap_callout_kind* kinds;  ///< A null pointer stands for the six default kinds.
    uint32_t kinds_count;
    uint32_t kinds_stride;
    float renew_radius;  ///< Placing a kind again this near renews the callout.
    tacmap_callout_limit limit;
    int64_t follow_interval_ms;  ///< The least time between two reports of a moving target.
    int64_t announce_ms;         ///< A callout that is older when it arrives appears silently.
} tacmap_callout_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_callout_settings).
TACMAP_CALL tacmap_status tacmap_callout_settings_defaults(tacmap_callout_settings* value, uint32_t size);

/// What a player points at, and what they mean by it.
typedef struct tacmap_callout_placement {
    uint32_t struct_size;
    uint8_t kind;
    tacmap_point3 position;
    tacmap_flag has_target;
    uint64_t target;  ///< The unit or object to follow.
} tacmap_callout_placement;

/// Fills in the defaults. `size` is sizeof(tacmap_callout_placement).
TACMAP_CALL tacmap_status tacmap_callout_placement_defaults(tacmap_callout_placement* value, uint32_t size);

/// A live callout at one moment.
typedef struct tacmap_callout {
    uint64_t id;
    uint64_t sender;
    uint8_t kind;
    tacmap_point3 position;
    tacmap_flag has_target;
    uint64_t target;  ///< What it follows, until its sender loses sight of that.
    int64_t age_ms;   ///< Since it was placed or last renewed.
    uint32_t acknowledgements;
    tacmap_flag has_acknowledged_by;
    uint64_t acknowledged_by;  ///< The latest teammate to acknowledge it.
    tacmap_flag acknowledged;  ///< On a client: this player has acknowledged it.
} tacmap_callout;

/// Where a player sees a target now. Leave out what is hidden from them or gone.
typedef struct tacmap_sighting {
    uint64_t sender;  ///< The player who sees it. A client does not read this.
    uint64_t target;
    tacmap_point3 position;
} tacmap_sighting;

/// What the server made of a request. One that is held back met the rate limit, and one that is ignored was a duplicate
/// or late.
typedef int32_t tacmap_callout_verdict;
enum {
    TACMAP_CALLOUT_VERDICT_PLACED = 0,
    TACMAP_CALLOUT_VERDICT_RENEWED = 1,
    TACMAP_CALLOUT_VERDICT_CANCELLED = 2,
    TACMAP_CALLOUT_VERDICT_ACKNOWLEDGED = 3,
    TACMAP_CALLOUT_VERDICT_HELD_BACK = 4,
    TACMAP_CALLOUT_VERDICT_IGNORED = 5,
};

/// The server's answer to a request, for the host's logs and bots.
typedef struct tacmap_callout_outcome {
    tacmap_callout_verdict verdict;
    tacmap_flag has_id;
    uint64_t id;
    int64_t wait_ms;  ///< When held back: how long the player must wait.
} tacmap_callout_outcome;

/// Decides which callouts exist and who hears them. Each tick, update it and then write to each player.
typedef struct tacmap_callout_server tacmap_callout_server;

/// The bytes that a tacmap_callout_server takes.
TACMAP_CALL uint32_t tacmap_callout_server_size(void);

/// Makes a new tacmap_callout_server in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_callout_server_init(tacmap_callout_server* server, uint32_t size);

/// Starts a match: takes the settings, and forgets every callout and player.
TACMAP_CALL tacmap_status tacmap_callout_server_configure(tacmap_callout_server* server,
                                                          const tacmap_callout_settings* settings);

/// For a large world: says what you subtract from the positions that you give to this server (CALL-36).
TACMAP_CALL tacmap_status tacmap_callout_server_set_origin(tacmap_callout_server* server, double east, double north,
                                                           double up);

/// Carries out one request from a client. `sender` is the player whose connection it came on (CALL-12, CALL-15).
TACMAP_CALL tacmap_status tacmap_callout_server_receive(tacmap_callout_server* server, uint64_t sender,
                                                        const uint8_t* request, uint32_t request_count,
                                                        const tacmap_roster* roster, int64_t now,
                                                        tacmap_callout_outcome* outcome);

/// Places or renews a callout with no bytes, as for a bot (CALL-3 to CALL-6).
TACMAP_CALL tacmap_status tacmap_callout_server_place(tacmap_callout_server* server, uint64_t sender,
                                                      const tacmap_callout_placement* placement,
                                                      const tacmap_roster* roster, int64_t now,
                                                      tacmap_callout_outcome* outcome);

/// Ends one of the sender's callouts (CALL-7).
TACMAP_CALL tacmap_status tacmap_callout_server_cancel(tacmap_callout_server* server, uint64_t sender, uint64_t id,
                                                       const tacmap_roster* roster, int64_t now,
                                                       tacmap_callout_outcome* outcome);

/// Counts a teammate's acknowledgement, once (CALL-8).
TACMAP_CALL tacmap_status tacmap_callout_server_acknowledge(tacmap_callout_server* server, uint64_t player, uint64_t id,
                                                            const tacmap_roster* roster, int64_t now,
                                                            tacmap_callout_outcome* outcome);

/// Ends the callouts that have expired, and moves those that follow a target. One whose target is not sighted stays
/// where it is for good (CALL-9, CALL-13).
TACMAP_CALL tacmap_status tacmap_callout_server_update(tacmap_callout_server* server, const tacmap_roster* roster,
                                                       int64_t now, const tacmap_sighting* sightings,
                                                       uint32_t sightings_count);

/// Fills a packet of at least 128 bytes with what this player has not been sent. Call it until it gives no bytes
/// (CALL-16). Writes with one `now` share one reading of the alliances, so a pair that takes another's place in the
/// list between them may count only from the next update.
TACMAP_CALL tacmap_status tacmap_callout_server_write(tacmap_callout_server* server, uint64_t player,
                                                      const tacmap_roster* roster, int64_t now, uint8_t* packet,
                                                      uint32_t packet_capacity, uint32_t* packet_count);

/// Sends a player everything afresh at the next write, and not only at the next refresh (CALL-17, CALL-33).
TACMAP_CALL tacmap_status tacmap_callout_server_catch_up(tacmap_callout_server* server, uint64_t player);

/// Ends every callout, as between two rounds. Lock-outs go on.
TACMAP_CALL tacmap_status tacmap_callout_server_clear(tacmap_callout_server* server);

/// How much of a player's lock-out is left, or 0 (CALL-10).
TACMAP_CALL tacmap_status tacmap_callout_server_wait_ms(const tacmap_callout_server* server, uint64_t player,
                                                        int64_t now, int64_t* wait_ms);

/// The callout, if it is live.
TACMAP_CALL tacmap_status tacmap_callout_server_find(const tacmap_callout_server* server, uint64_t id, int64_t now,
                                                     tacmap_flag* has_callout, tacmap_callout* callout);

/// The live callouts of every team.
TACMAP_CALL tacmap_status tacmap_callout_server_list(const tacmap_callout_server* server, int64_t now,
                                                     tacmap_callout* callouts, uint32_t callouts_capacity,
                                                     uint32_t* callouts_count);

/// What there is to announce.
typedef int32_t tacmap_callout_event;
enum {
    TACMAP_CALLOUT_EVENT_PLACED = 0,
    TACMAP_CALLOUT_EVENT_RENEWED = 1,
    TACMAP_CALLOUT_EVENT_ACKNOWLEDGED = 2,
};

/// Something to play a sound for and to write in the chat. Each comes once (CALL-21).
typedef struct tacmap_callout_notice {
    tacmap_callout_event event;
    uint64_t player;  ///< The sender, or the teammate who acknowledged.
    tacmap_callout callout;
    char name[64];
    uint32_t name_length;
    char sound_key[64];
    uint32_t sound_key_length;
} tacmap_callout_notice;

/// Makes requests for a server, and mirrors what it sends back. A buffer for a request needs 128 bytes (CALL-19).
typedef struct tacmap_callout_client tacmap_callout_client;

/// The bytes that a tacmap_callout_client takes.
TACMAP_CALL uint32_t tacmap_callout_client_size(void);

/// Makes a new tacmap_callout_client in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_callout_client_init(tacmap_callout_client* client, uint32_t size);

/// Starts a match: takes the settings, and forgets every callout and mute. Kinds that differ from the last only in
/// their names, sounds and looks are taken with nothing forgotten (CALL-1).
TACMAP_CALL tacmap_status tacmap_callout_client_configure(tacmap_callout_client* client,
                                                          const tacmap_callout_settings* settings);

/// For a large world: says what is subtracted from the positions that this client takes and gives (CALL-36).
TACMAP_CALL tacmap_status tacmap_callout_client_set_origin(tacmap_callout_client* client, double east, double north,
                                                           double up);

/// The bytes that ask the server for a callout. It shows when the server answers.
TACMAP_CALL tacmap_status tacmap_callout_client_place(tacmap_callout_client* client,
                                                      const tacmap_callout_placement* placement, uint8_t* request,
                                                      uint32_t request_capacity, uint32_t* request_count);

/// The bytes that ask the server to end one of this player's callouts.
TACMAP_CALL tacmap_status tacmap_callout_client_cancel(tacmap_callout_client* client, uint64_t id, uint8_t* request,
                                                       uint32_t request_capacity, uint32_t* request_count);

/// The bytes that acknowledge a teammate's callout.
TACMAP_CALL tacmap_status tacmap_callout_client_acknowledge(tacmap_callout_client* client, uint64_t id,
                                                            uint8_t* request, uint32_t request_capacity,
                                                            uint32_t* request_count);

/// Takes every message of a packet, and gives their notices. A refused message does not stop the rest: `refusal` is
/// the first such status, or TACMAP_OK. `notices` needs room for one to every 28 bytes of the packet (CALL-15).
TACMAP_CALL tacmap_status tacmap_callout_client_receive_packet(tacmap_callout_client* client, const uint8_t* packet,
                                                               uint32_t packet_count, int64_t now,
                                                               tacmap_callout_notice* notices,
                                                               uint32_t notices_capacity, uint32_t* notices_count,
                                                               tacmap_status* refusal);

/// Takes only the first message of a packet. `consumed` is set for refused bytes too (CALL-20).
TACMAP_CALL tacmap_status tacmap_callout_client_receive(tacmap_callout_client* client, const uint8_t* packet,
                                                        uint32_t packet_count, int64_t now, tacmap_flag* has_notice,
                                                        tacmap_callout_notice* notice, uint32_t* consumed);

/// Keeps callouts on their targets between the server's reports. Call it each frame (CALL-23).
TACMAP_CALL tacmap_status tacmap_callout_client_follow(tacmap_callout_client* client, const tacmap_sighting* sightings,
                                                       uint32_t sightings_count);

/// Hides and silences a sender's callouts, until the id passes to another person (CALL-22, CALL-39).
TACMAP_CALL tacmap_status tacmap_callout_client_mute(tacmap_callout_client* client, uint64_t sender);

/// Shows a sender's callouts again.
TACMAP_CALL tacmap_status tacmap_callout_client_unmute(tacmap_callout_client* client, uint64_t sender);

/// Says whether a sender is muted.
TACMAP_CALL tacmap_status tacmap_callout_client_is_muted(const tacmap_callout_client* client, uint64_t sender,
                                                         tacmap_flag* muted);

/// How much of this player's lock-out is left, or 0 (CALL-25).
TACMAP_CALL tacmap_status tacmap_callout_client_wait_ms(const tacmap_callout_client* client, int64_t now,
                                                        int64_t* wait_ms);

/// The callout, if it shows.
TACMAP_CALL tacmap_status tacmap_callout_client_find(const tacmap_callout_client* client, uint64_t id, int64_t now,
                                                     tacmap_flag* has_callout, tacmap_callout* callout);

/// The callout that was placed or renewed last: a target for the camera (CALL-24).
TACMAP_CALL tacmap_status tacmap_callout_client_newest(const tacmap_callout_client* client, int64_t now,
                                                       tacmap_flag* has_callout, tacmap_callout* callout);

/// The callouts that show, in an order that is the same on every client.
TACMAP_CALL tacmap_status tacmap_callout_client_list(const tacmap_callout_client* client, int64_t now,
                                                     tacmap_callout* callouts, uint32_t callouts_capacity,
                                                     uint32_t* callouts_count);

/// The kind at a place in the table, if there is one.
TACMAP_CALL tacmap_status tacmap_callout_client_kind(const tacmap_callout_client* client, uint8_t index,
                                                     tacmap_flag* has_kind, tacmap_kept_kind* kind);

/// What is on a wheel, and how far the player must move to pick it (WHEEL-1).
typedef struct tacmap_wheel_settings {
    uint32_t struct_size;
    /// One for each sector, clockwise from the top. A null pointer stands for the default kinds.
    const uint8_t* kinds;
    uint32_t kinds_count;
    tacmap_flag has_click_kind;
    uint8_t click_kind;     ///< What a plain click gives.
    float radius;           ///< In logical units.
    float dead_zone;        ///< The radius of the middle, where nothing is picked.
    float stick_dead_zone;  ///< How far a stick must be tilted to pick, below 1.
    int64_t show_after_ms;  ///< How long a still press lasts before the wheel shows.
} tacmap_wheel_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_wheel_settings).
TACMAP_CALL tacmap_status tacmap_wheel_settings_defaults(tacmap_wheel_settings* value, uint32_t size);

/// A wheel that is open, as it is at one moment. Its sizes are in physical pixels.
typedef struct tacmap_open_wheel {
    tacmap_pixel center;
    float radius;
    float dead_zone;
    float ui_scale;
    uint8_t kinds[12];  ///< One for each sector.
    uint32_t kinds_count;
    tacmap_flag has_sector;
    uint32_t sector;  ///< The one that is picked.
    tacmap_flag has_kind;
    uint8_t kind;  ///< What a release would give.
    tacmap_flag visible;
} tacmap_open_wheel;

/// Turns a press, some movement and a release into a kind of callout. A new one has the default kinds.
typedef struct tacmap_wheel tacmap_wheel;

/// The bytes that a tacmap_wheel takes.
TACMAP_CALL uint32_t tacmap_wheel_size(void);

/// Makes a new tacmap_wheel in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_wheel_init(tacmap_wheel* wheel, uint32_t size);

/// Takes the settings, and closes the wheel.
TACMAP_CALL tacmap_status tacmap_wheel_configure(tacmap_wheel* wheel, const tacmap_wheel_settings* settings);

/// Opens the wheel about a physical pixel. A press while it is open does nothing (WHEEL-2).
TACMAP_CALL tacmap_status tacmap_wheel_press(tacmap_wheel* wheel, const tacmap_pixel* center, int64_t now,
                                             float ui_scale);

/// The same, and the wheel moves or shrinks as far as it must to be whole in the viewport (WHEEL-13).
TACMAP_CALL tacmap_status tacmap_wheel_press_in(tacmap_wheel* wheel, const tacmap_pixel* pointer, int64_t now,
                                                float ui_scale, const tacmap_rect* viewport);

/// The pointer is now at this physical pixel (WHEEL-3).
TACMAP_CALL tacmap_status tacmap_wheel_move(tacmap_wheel* wheel, const tacmap_pixel* pointer);

/// A captured mouse has moved by this many physical pixels (WHEEL-4).
TACMAP_CALL tacmap_status tacmap_wheel_move_by(tacmap_wheel* wheel, float right, float down);

/// The stick is now tilted this far, from -1 to 1 on each axis (WHEEL-5).
TACMAP_CALL tacmap_status tacmap_wheel_tilt(tacmap_wheel* wheel, float right, float up);

/// Closes the wheel, and gives the kind to place, if one was picked (WHEEL-6).
TACMAP_CALL tacmap_status tacmap_wheel_release(tacmap_wheel* wheel, tacmap_flag* has_kind, uint8_t* kind);

/// Closes the wheel with no callout.
TACMAP_CALL tacmap_status tacmap_wheel_cancel(tacmap_wheel* wheel);

/// The wheel, if it is open.
TACMAP_CALL tacmap_status tacmap_wheel_state(const tacmap_wheel* wheel, int64_t now, tacmap_flag* has_open,
                                             tacmap_open_wheel* open);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif

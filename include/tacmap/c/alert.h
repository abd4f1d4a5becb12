// The server's side: who hears of an attack, a completion or a signal.
#ifndef TACMAP_C_ALERT_H
#define TACMAP_C_ALERT_H

#include "base.h"
#include "ping.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// Somebody who can be alerted.
typedef struct tacmap_player {
    uint64_t id;
    const char* name;  ///< For allies' advisor text.
    uint32_t name_length;
    tacmap_flag has_camera;
    tacmap_point camera;  ///< What the player's camera is aimed at.
    tacmap_flag connected;
    uint64_t account;  ///< Who is behind the id, if you give ids out again. With 0, the name tells (CALL-37).
} tacmap_player;

/// Fills in the defaults. `size` is sizeof(tacmap_player).
TACMAP_CALL tacmap_status tacmap_player_defaults(tacmap_player* value, uint32_t size);

/// What one player grants another. It need not be mutual.
typedef struct tacmap_alliance {
    uint64_t from_player;
    uint64_t to_player;
    tacmap_flag passive;       ///< Does not attack the other, and shares signals with it.
    tacmap_flag help_request;  ///< With `passive`: the other hears when this one is attacked.
} tacmap_alliance;

/// The players as they are at the moment of a call. If a player or a pair is listed twice, the first counts.
typedef struct tacmap_roster {
    uint32_t struct_size;
    const tacmap_player* players;
    uint32_t players_count;
    uint32_t players_stride;
    const tacmap_alliance* alliances;  ///< A pair that is not listed grants nothing.
    uint32_t alliances_count;
} tacmap_roster;

/// Fills in the defaults. `size` is sizeof(tacmap_roster).
TACMAP_CALL tacmap_status tacmap_roster_defaults(tacmap_roster* value, uint32_t size);

/// One of the host's strings.
typedef struct tacmap_string {
    const char* section;  ///< "AdvisorStrings" or "Errors". A trigger string has none.
    uint32_t section_length;
    const char* key;
    uint32_t key_length;
    const char* value;
    uint32_t value_length;
} tacmap_string;

/// The strings that alerts' texts are made from (TEXT-1 to TEXT-4).
typedef struct tacmap_advisor_strings {
    uint32_t struct_size;
    const tacmap_string* strings;
    uint32_t strings_count;
    const tacmap_string* trigger_strings;  ///< What values such as "TRIGSTR_7" stand for.
    uint32_t trigger_strings_count;
} tacmap_advisor_strings;

/// Fills in the defaults. `size` is sizeof(tacmap_advisor_strings).
TACMAP_CALL tacmap_status tacmap_advisor_strings_defaults(tacmap_advisor_strings* value, uint32_t size);

/// What the alert range is measured from (GUESS-1, GUESS-7, GUESS-13).
typedef int32_t tacmap_range_rule;
enum {
    TACMAP_RANGE_RULE_FROM_CAMERA = 0,
    TACMAP_RANGE_RULE_FROM_RECENT_ALERTS = 1,
    TACMAP_RANGE_RULE_FROM_BOTH = 2,
};

/// Which of a recipient's alerts wait for each other (GUESS-2, GUESS-8).
typedef int32_t tacmap_cooldown_scope;
enum {
    TACMAP_COOLDOWN_SCOPE_SHARED = 0,
    TACMAP_COOLDOWN_SCOPE_PER_CLASS = 1,
};

/// Whether a hit's `building` or its `town` says that it is a town (GUESS-3, GUESS-9).
typedef int32_t tacmap_town_rule;
enum {
    TACMAP_TOWN_RULE_ANY_BUILDING = 0,
    TACMAP_TOWN_RULE_HOST_DECIDES = 1,
};

/// A moment in an attack. A swing or a launch may yet miss.
typedef int32_t tacmap_attack_phase;
enum {
    TACMAP_ATTACK_PHASE_RESOLVED_HIT = 0,
    TACMAP_ATTACK_PHASE_SWING = 1,
    TACMAP_ATTACK_PHASE_LAUNCH = 2,
};

/// What dealt the damage. Only a primary weapon alerts (ATTACK-1).
typedef int32_t tacmap_damage_source;
enum {
    TACMAP_DAMAGE_SOURCE_WEAPON = 0,
    TACMAP_DAMAGE_SOURCE_SPELL = 1,
    TACMAP_DAMAGE_SOURCE_DOT = 2,
    TACMAP_DAMAGE_SOURCE_SPLASH = 3,
    TACMAP_DAMAGE_SOURCE_SCRIPT = 4,
};

/// Whose things are attacked, and what they are.
typedef int32_t tacmap_alert_class;
enum {
    TACMAP_ALERT_CLASS_OWN_UNIT = 0,
    TACMAP_ALERT_CLASS_OWN_TOWN = 1,
    TACMAP_ALERT_CLASS_ALLY_UNIT = 2,
    TACMAP_ALERT_CLASS_ALLY_TOWN = 3,
};

/// Whether a hit is an attack that anybody might hear of, and if not, the first reason (ATTACK-2).
typedef int32_t tacmap_hit_verdict;
enum {
    TACMAP_HIT_VERDICT_ATTACK = 0,
    TACMAP_HIT_VERDICT_UNKNOWN_VICTIM = 1,
    TACMAP_HIT_VERDICT_NOT_A_WEAPON = 2,
    TACMAP_HIT_VERDICT_OTHER_PHASE = 3,
    TACMAP_HIT_VERDICT_NOT_HOSTILE = 4,
};

/// The defaults are Warcraft III's stock values, and OpenRealm's guesses where its rule is unknown (ATTACK-6).
typedef struct tacmap_attack_settings {
    uint32_t struct_size;
    float delay_seconds;  ///< The least time between a recipient's alerts.
    float range;          ///< A hit nearer than this, in world units, is silent.
    tacmap_wrap_period wrap;
    tacmap_range_rule range_rule;
    tacmap_cooldown_scope cooldown_scope;
    tacmap_town_rule town_rule;
    tacmap_ping_style signal_style;  ///< The alert's ping.
    tacmap_attack_phase trigger;     ///< The one phase that alerts.
    tacmap_flag has_fixed_ms;
    int64_t fixed_ms;  ///< How long a text stays. With none, bytes / 6 + 5 seconds.
    int64_t fade_ms;
} tacmap_attack_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_attack_settings).
TACMAP_CALL tacmap_status tacmap_attack_settings_defaults(tacmap_attack_settings* value, uint32_t size);

/// An attack on a unit or a building. Report it before applying the damage.
typedef struct tacmap_hit {
    uint32_t struct_size;
    uint64_t victim_owner;
    uint64_t attacker_owner;
    tacmap_point position;  ///< The victim's.
    tacmap_flag building;
    tacmap_flag town;  ///< Read only under TACMAP_TOWN_RULE_HOST_DECIDES.
    tacmap_damage_source source;
    tacmap_attack_phase phase;
} tacmap_hit;

/// Fills in the defaults. `size` is sizeof(tacmap_hit).
TACMAP_CALL tacmap_status tacmap_hit_defaults(tacmap_hit* value, uint32_t size);

/// What the host delivers to one player (ATTACK-7).
typedef struct tacmap_attack_alert {
    uint64_t recipient;
    tacmap_alert_class alert_class;
    tacmap_ping ping;
    char text_key[32];
    uint32_t text_key_length;
    char sound_key[32];
    uint32_t sound_key_length;
    char model_key[32];
    uint32_t model_key_length;
    char text[256];  ///< Empty if the host has no string for it.
    uint32_t text_length;
    int64_t text_ms;
    int64_t fade_ms;
} tacmap_attack_alert;

/// What came of a hit, and why a connected owner or ally heard nothing.
typedef struct tacmap_hit_outcome {
    tacmap_hit_verdict verdict;
    uint32_t watching;  ///< Recipients whose camera was within the range.
    uint32_t cooling;   ///< Recipients who were alerted within the delay.
} tacmap_hit_outcome;

/// Decides who is alerted, and keeps their cooldowns. A new one has the default settings.
typedef struct tacmap_attack_policy tacmap_attack_policy;

/// The bytes that a tacmap_attack_policy takes.
TACMAP_CALL uint32_t tacmap_attack_policy_size(void);

/// Makes a new tacmap_attack_policy in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_attack_policy_init(tacmap_attack_policy* policy, uint32_t size);

/// Takes new settings, and ends every cooldown (ATTACK-8).
TACMAP_CALL tacmap_status tacmap_attack_policy_configure(tacmap_attack_policy* policy,
                                                         const tacmap_attack_settings* settings);

/// The settings that it has now.
TACMAP_CALL tacmap_status tacmap_attack_policy_get_settings(const tacmap_attack_policy* policy,
                                                            tacmap_attack_settings* settings);

/// The alerts that a hit raises, the victim's owner's first. `alerts` needs room for one for each player in the roster
/// (ATTACK-2 to ATTACK-5).
TACMAP_CALL tacmap_status tacmap_attack_policy_on_hit(tacmap_attack_policy* policy, const tacmap_hit* hit,
                                                      const tacmap_roster* roster,
                                                      const tacmap_advisor_strings* strings_or_null, int64_t now,
                                                      tacmap_attack_alert* alerts, uint32_t alerts_capacity,
                                                      uint32_t* alerts_count, tacmap_hit_outcome* outcome);

/// For a lockstep game: the alert, if any, for one player, who must be in the roster (ATTACK-10).
TACMAP_CALL tacmap_status tacmap_attack_policy_on_hit_for(tacmap_attack_policy* policy, uint64_t local_player,
                                                          const tacmap_hit* hit, const tacmap_roster* roster,
                                                          const tacmap_advisor_strings* strings_or_null, int64_t now,
                                                          tacmap_flag* has_alert, tacmap_attack_alert* alert);

/// Ends every cooldown. Call this on map load. The policy notices by itself when the clock starts again.
TACMAP_CALL tacmap_status tacmap_attack_policy_reset(tacmap_attack_policy* policy);

/// The text of an alert about the named player's things, for a client that looks it up itself. It is empty if the host
/// has none.
TACMAP_CALL tacmap_status tacmap_advisor_text(tacmap_alert_class alert_class, const char* owner_name,
                                              uint32_t owner_name_length, const tacmap_advisor_strings* strings,
                                              char* text, uint32_t text_capacity, uint32_t* text_length);

/// The key under which the host's strings have an alert's text, in fewer than 32 bytes (ATTACK-7).
TACMAP_CALL tacmap_status tacmap_text_key(tacmap_alert_class alert_class, char* key, uint32_t key_capacity,
                                          uint32_t* key_length);

/// The key under which the recipient's skin has an alert's sound, in fewer than 32 bytes (ATTACK-7).
TACMAP_CALL tacmap_status tacmap_sound_key(tacmap_alert_class alert_class, char* key, uint32_t key_capacity,
                                           uint32_t* key_length);

/// How long a text of this many bytes stays on the screen, where the settings have no `fixed_ms` (GUESS-6).
TACMAP_CALL tacmap_status tacmap_text_duration_ms(uint32_t bytes, int64_t* ms);

/// A ping for the host to send to one player. Each call that gives these needs room for one for each player in the
/// roster. It refuses a bad ping and an unknown player (PROD-1, PROD-7).
typedef struct tacmap_ping_delivery {
    uint64_t recipient;
    tacmap_ping ping;
    char model_key[32];
    uint32_t model_key_length;
} tacmap_ping_delivery;

/// What a player was waiting for.
typedef int32_t tacmap_completion_kind;
enum {
    TACMAP_COMPLETION_KIND_CONSTRUCTION = 0,
    TACMAP_COMPLETION_KIND_TRAINING = 1,
    TACMAP_COMPLETION_KIND_RESEARCH = 2,
    TACMAP_COMPLETION_KIND_HERO_REVIVAL = 3,
    TACMAP_COMPLETION_KIND_MORPH = 4,
};

/// Something that a player was waiting for is done.
typedef struct tacmap_completion {
    uint32_t struct_size;
    tacmap_completion_kind kind;
    uint64_t owner;
    tacmap_point position;
} tacmap_completion;

/// Fills in the defaults. `size` is sizeof(tacmap_completion).
TACMAP_CALL tacmap_status tacmap_completion_defaults(tacmap_completion* value, uint32_t size);

/// How completions' pings look (PROD-3).
typedef struct tacmap_completion_settings {
    uint32_t struct_size;
    float seconds;  ///< For construction, training and research.
    tacmap_flag has_hero_revival;
    tacmap_ping_style hero_revival;  ///< With none, nothing is sent.
    tacmap_flag has_morph;
    tacmap_ping_style morph;  ///< With none, nothing is sent.
} tacmap_completion_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_completion_settings).
TACMAP_CALL tacmap_status tacmap_completion_settings_defaults(tacmap_completion_settings* value, uint32_t size);

/// Sends the owner a remembered ping, with no range test or cooldown (PROD-2).
TACMAP_CALL tacmap_status tacmap_send_completion(const tacmap_completion* completion, const tacmap_roster* roster,
                                                 const tacmap_completion_settings* settings_or_null,
                                                 tacmap_ping_delivery* sent, uint32_t sent_capacity,
                                                 uint32_t* sent_count);

/// The arguments of a map script's PingMinimap and PingMinimapEx. Each channel is clamped to 0..255.
typedef struct tacmap_script_ping {
    uint32_t struct_size;
    tacmap_point position;
    float seconds;
    tacmap_flag has_local_player;
    uint64_t local_player;  ///< With none, everybody sees it.
    int32_t red;
    int32_t green;
    int32_t blue;
    tacmap_flag extra_effects;
} tacmap_script_ping;

/// Fills in the defaults. `size` is sizeof(tacmap_script_ping).
TACMAP_CALL tacmap_status tacmap_script_ping_defaults(tacmap_script_ping* value, uint32_t size);

/// Sends a script's ping, which is not remembered (PROD-4, PROD-5).
TACMAP_CALL tacmap_status tacmap_send_script_ping(const tacmap_script_ping* script, const tacmap_roster* roster,
                                                  tacmap_ping_delivery* sent, uint32_t sent_capacity,
                                                  uint32_t* sent_count);

/// Sends a remembered ping to the sender and their allies. `wait_ms` is above zero if the limiter held it back (PROD-6,
/// PROD-8).
TACMAP_CALL tacmap_status tacmap_send_signal(uint64_t sender, const tacmap_point* position, const tacmap_roster* roster,
                                             tacmap_limiter* limiter_or_null, int64_t now, tacmap_ping_delivery* sent,
                                             uint32_t sent_capacity, uint32_t* sent_count, int64_t* wait_ms);

/// What kind of dot a Warcraft III entity is (PROD-9).
typedef int32_t tacmap_contact_class;
enum {
    TACMAP_CONTACT_CLASS_NONE = 0,
    TACMAP_CONTACT_CLASS_UNIT = 1,
    TACMAP_CONTACT_CLASS_BUILDING = 2,
    TACMAP_CONTACT_CLASS_HERO = 3,
    TACMAP_CONTACT_CLASS_GOLD_MINE = 4,
    TACMAP_CONTACT_CLASS_ENTANGLED_MINE = 5,
    TACMAP_CONTACT_CLASS_HAUNTED_MINE = 6,
    TACMAP_CONTACT_CLASS_NEUTRAL_BUILDING = 7,
};

/// An entity's effect field with bits 13 to 15 set to a class.
TACMAP_CALL tacmap_status tacmap_with_contact_class(uint16_t effects, tacmap_contact_class contact_class,
                                                    uint16_t* packed);

/// The class in bits 13 to 15 of an effect field.
TACMAP_CALL tacmap_status tacmap_contact_class_of(uint16_t effects, tacmap_contact_class* contact_class);

/// The place that a map script gave the recall key. A new one has none (RECALL-2).
typedef struct tacmap_quick_position tacmap_quick_position;

/// The bytes that a tacmap_quick_position takes.
TACMAP_CALL uint32_t tacmap_quick_position_size(void);

/// Makes a new tacmap_quick_position in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_quick_position_init(tacmap_quick_position* position, uint32_t size);

/// Keeps a place, and moves no camera. Refuses a non-finite one.
TACMAP_CALL tacmap_status tacmap_quick_position_set(tacmap_quick_position* position, const tacmap_point* point);

/// Where the quick-camera command takes the camera.
TACMAP_CALL tacmap_status tacmap_quick_position_recall(const tacmap_quick_position* position,
                                                       const tacmap_bounds* camera_bounds_or_null,
                                                       tacmap_flag* has_camera, tacmap_point* camera);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif

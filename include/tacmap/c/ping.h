// Pings, their bytes on the wire, and the limiter that stops a flood of them.
#ifndef TACMAP_C_PING_H
#define TACMAP_C_PING_H

#include "base.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// A ping's two flags, and the number of its bytes on the wire. A remembered ping enters the recall key's history.
enum {
    TACMAP_PING_REMEMBER = 1,
    TACMAP_PING_EXTRA_EFFECTS = 2,
    TACMAP_PING_PAYLOAD_SIZE = 17,
};

/// A call for attention at a place. Calls refuse a non-finite position and a lifetime that is not above zero (PING-3).
typedef struct tacmap_ping {
    tacmap_point position;
    float seconds;
    tacmap_color color;
    uint8_t flags;
} tacmap_ping;

/// How a producer's pings look.
typedef struct tacmap_ping_style {
    tacmap_color color;
    float seconds;
} tacmap_ping_style;

/// Fills in the defaults. `size` is sizeof(tacmap_ping_style).
TACMAP_CALL tacmap_status tacmap_ping_style_defaults(tacmap_ping_style* value, uint32_t size);

/// A ping's 17 bytes, the same on every host (PING-1).
TACMAP_CALL tacmap_status tacmap_ping_encode(const tacmap_ping* ping, uint8_t* payload, uint32_t payload_capacity,
                                             uint32_t* payload_count);

/// Reads one ping from the start of untrusted bytes. `consumed` is set for refused bytes too (PING-4, PING-5).
TACMAP_CALL tacmap_status tacmap_ping_decode(const uint8_t* bytes, uint32_t bytes_count, tacmap_ping* ping,
                                             uint32_t* consumed);

/// How long a ping shows (PING-6).
TACMAP_CALL tacmap_status tacmap_ping_lifetime_ms(const tacmap_ping* ping, int64_t* ms);

/// The generic marker's rectangles, of which there are at most six (MARK-1, MARK-3, MARK-4).
TACMAP_CALL tacmap_status tacmap_ping_marker(const tacmap_pixel* center, int64_t elapsed_ms, tacmap_flag extra_effects,
                                             float ui_scale, tacmap_rect* rects, uint32_t rects_capacity,
                                             uint32_t* rects_count);

/// A limiter's answer.
typedef struct tacmap_admission {
    tacmap_flag admitted;
    int64_t wait_ms;  ///< How long until this sender would be admitted.
} tacmap_admission;

/// Stops one player from flooding the others with signals. A new one admits everything (LIMIT-1).
typedef struct tacmap_limiter tacmap_limiter;

/// The bytes that a tacmap_limiter takes.
TACMAP_CALL uint32_t tacmap_limiter_size(void);

/// Makes a new tacmap_limiter in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_limiter_init(tacmap_limiter* limiter, uint32_t size);

/// Lets each sender send `count` signals in any window, and forgets every signal. A count of 0 is no limit (LIMIT-3).
TACMAP_CALL tacmap_status tacmap_limiter_configure(tacmap_limiter* limiter, int32_t count, int64_t window_ms);

/// Counts a signal if it is admitted. Refuses a new sender for whom there is no room (LIMIT-2).
TACMAP_CALL tacmap_status tacmap_limiter_admit(tacmap_limiter* limiter, uint64_t sender, int64_t now,
                                               tacmap_admission* admission);

/// Forgets every signal and keeps the limit. Call this on map load.
TACMAP_CALL tacmap_status tacmap_limiter_reset(tacmap_limiter* limiter);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif

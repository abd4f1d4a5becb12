// A libFuzzer target that calls every function of tacmap.h, in any order, with any values. harness.py writes the calls.
//
// An argument may be spoiled: a null or misaligned pointer, a wrong size, state that was never initialised, or an enum
// out of range. The call must then refuse, and a call that refuses must change nothing.
// Before the fuzzing, each such place in each call is spoiled once, and must give exactly its status.
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacmap/c/tacmap.h>

#define ALIGNMENT(type) __alignof__(type)

typedef struct Call {
    const char* name;
    tacmap_status (*run)(void);
} Call;

/// Memory that a call is given, with a copy from before the call.
typedef struct Block {
    void* bytes;
    void* before;
    size_t size;
    int may_change;
} Block;

enum { most_blocks = 1 << 16, most_states = 32 };

static const uint8_t* input;
static size_t input_left;
static Block blocks[most_blocks];  // An output keeps its buffers, so these last to the end of an input.
static size_t block_count, first_block_of_call;
static Block states[most_states];
static uint32_t states_of_call;
static const char* call_name = "";
static unsigned places_passed, place_to_spoil;
static tacmap_status wanted_refusal;

static const float looking_down[16] = {0.02F, 0, 0, 0, 0, 0.02F, 0, 0, 0, 0, -0.01F, -0.01F, 0, 0, 0, 1};

static void require(int holds, const char* otherwise) {
    if (holds) return;
    (void)fprintf(stderr, "%s, with place %u spoiled: %s\n", call_name, place_to_spoil, otherwise);
    abort();
}

// Values. Once the input runs out, each keeps the valid value that it has.

static unsigned next_byte(void) { return input_left == 0 ? 0 : (--input_left, *input++); }

static uint64_t next_bytes(int count) {
    uint64_t value = 0;
    while (count-- > 0) value = value << 8 | next_byte();
    return value;
}

static uint64_t any_whole(uint64_t valid) {
    const unsigned choice = next_byte();
    return choice < 160 ? valid : choice < 224 ? choice % 8 : next_bytes(choice < 248 ? 2 : 8);
}

static double any_real(double valid) {
    static const double odd[] = {0, NAN, INFINITY, -INFINITY, 3e38, -3e38, 1e-40, 0.5};
    const unsigned choice = next_byte();
    if (choice < 160) return valid;
    if (choice < 240) return (int16_t)next_bytes(2) / 64.0;
    if (choice < 248) return odd[choice % 8];
    const uint32_t bits = (uint32_t)next_bytes(4);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint32_t any_count(uint32_t valid) {
    const unsigned choice = next_byte();
    return choice < 128 ? valid : choice < 248 || block_count > most_blocks / 4 ? choice % 8 : next_byte();
}

// Places that may be spoiled

static int spoils(tacmap_status refusal) {
    if (++places_passed != place_to_spoil) return 0;
    wanted_refusal = refusal;
    return 1;
}

static uint32_t any_size(uint32_t valid) { return spoils(TACMAP_ERROR_UNKNOWN_STRUCT_SIZE) ? valid + 4 : valid; }

static int32_t any_enum(int32_t valid, int32_t first, int32_t last) {
    if (spoils(TACMAP_ERROR_BAD_ENUM)) return first - 1;
    if (spoils(TACMAP_ERROR_BAD_ENUM)) return last + 1;
    const unsigned choice = next_byte();
    return choice < 128 ? valid : first + (int32_t)choice % (last - first + 1);
}

static void* any_pointer(void* valid, size_t alignment, int optional) {
    if (!optional && spoils(TACMAP_ERROR_NULL_POINTER)) return NULL;
    if (alignment > 1 && spoils(TACMAP_ERROR_MISALIGNED)) return (char*)valid + 1;
    return optional && wanted_refusal == TACMAP_OK && next_byte() >= 192 ? NULL : valid;
}

// Memory

static Block new_block(size_t size) { return (Block){calloc(size, 1), malloc(size), size, 0}; }

static void* allocate(size_t size) {
    require(block_count < most_blocks, "the harness has too few blocks");
    blocks[block_count] = new_block(size);
    return blocks[block_count++].bytes;
}

static void may_change_on_refusal(const void* newest) {
    blocks[block_count - 1].may_change = blocks[block_count - 1].bytes == newest;
}

static void* new_state(int index, size_t size) {
    if (states[index].bytes == NULL) states[index] = new_block(size);
    return states[index].bytes;
}

static void* any_state(int index, int optional) {
    states_of_call |= 1U << index;
    if (spoils(TACMAP_ERROR_NOT_INITIALISED)) return allocate(states[index].size);
    if (spoils(TACMAP_ERROR_NOT_INITIALISED)) return states[index == 0 ? 1 : 0].bytes;
    return any_pointer(states[index].bytes, TACMAP_STATE_ALIGNMENT, optional);
}

static void for_each_block_of_call(void (*visit)(Block*)) {
    for (size_t i = first_block_of_call; i < block_count; ++i) visit(&blocks[i]);
    for (int i = 0; i < most_states; ++i) {
        if (states_of_call >> i & 1U) visit(&states[i]);
    }
}

static void copy_block(Block* block) { memcpy(block->before, block->bytes, block->size); }
static void take_snapshot(void) { for_each_block_of_call(copy_block); }

static void require_unchanged(Block* block) {
    require(block->may_change || memcmp(block->before, block->bytes, block->size) == 0, "a refusal changed something");
}

static void free_blocks(void) {
    for (; block_count > 0; --block_count) {
        free(blocks[block_count - 1].bytes);
        free(blocks[block_count - 1].before);
    }
}

static void fill_tacmap_points_by_hand(tacmap_points* points) {
    points->doubles = (tacmap_flag)any_whole(0);
    const size_t width = points->doubles ? sizeof(double) : sizeof(float);
    points->count = any_count(1);
    points->stride = (uint32_t)(3 * width + any_whole(0) % 8);
    char* const bytes = allocate((size_t)points->count * points->stride + 1);
    for (size_t i = 0; i < 3 * (size_t)points->count; ++i) {
        const double wide = any_real(1);
        const float narrow = (float)wide;
        memcpy(bytes + i / 3 * points->stride + i % 3 * width, points->doubles ? (const void*)&wide : &narrow, width);
    }
    points->x = points->count == 0 ? NULL : any_pointer(bytes, 1, 0);
    points->y = points->count == 0 || next_byte() >= 224 ? NULL : bytes + width;
    points->z = points->count == 0 || next_byte() >= 192 ? NULL : bytes + 2 * width;
}

#include "calls.inc"

/// Makes a call with its `place`th place spoiled, or with none if that is 0 or past the last.
static tacmap_status try_call(const Call* call, unsigned place) {
    call_name = call->name;
    place_to_spoil = place;
    places_passed = states_of_call = 0;
    wanted_refusal = TACMAP_OK;
    first_block_of_call = block_count;
    const tacmap_status status = call->run();
    if (status != TACMAP_OK && status != TACMAP_ERROR_OUTPUT_FULL) for_each_block_of_call(require_unchanged);
    return status;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
int LLVMFuzzerInitialize(int* argc, char*** argv) {
    (void)argc;
    (void)argv;
    unsigned refusals = 0;
    for (size_t i = 0; i < sizeof calls / sizeof *calls; ++i) {
        for (unsigned place = 1;; ++place, ++refusals) {
            start_states();
            const tacmap_status status = try_call(&calls[i], place);
            free_blocks();
            if (wanted_refusal == TACMAP_OK) break;
            require(status == wanted_refusal, "the status is not the one for that fault");
        }
    }
    printf("%zu functions refused each of %u spoiled arguments.\n", sizeof calls / sizeof *calls, refusals);
    return fflush(stdout);
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    input = data;
    input_left = size;
    start_states();
    while (input_left > 0 && block_count < most_blocks / 4) {
        const Call* const call = &calls[next_bytes(2) % (sizeof calls / sizeof *calls)];
        const unsigned choice = next_byte();
        const tacmap_status status = try_call(call, choice < 224 ? 0 : next_byte());
        require(wanted_refusal == TACMAP_OK || (status != TACMAP_OK && status != TACMAP_ERROR_OUTPUT_FULL),
                "a spoiled argument was accepted");
    }
    free_blocks();
    return 0;
}

// The one function of tacmap.wasm that is not the C API's. It makes an array of structs from columns, for columns.js.
#include <stddef.h>
#include <string.h>

typedef struct Column {
    const unsigned char* values;
    size_t width;   // The bytes of each value.
    size_t offset;  // Where it goes in a struct.
} Column;

// So many structs stay in the nearest cache while each column is written to them.
enum { block = 128 };

static inline void scatter(unsigned char* to, size_t stride, const unsigned char* from, size_t width, size_t count) {
#pragma clang loop unroll_count(8)
    for (size_t i = 0; i < count; ++i) memcpy(to + i * stride, from + i * width, width);
}

// `items` has room for `count` structs of `size` bytes. The first holds what they all share.
__attribute__((visibility("default"))) void fill_from_columns(unsigned char* items, size_t size, size_t count,
                                                              const Column* columns, size_t column_count) {
    for (size_t i = 1; i < block && i < count; i *= 2) {
        memcpy(items + i * size, items, (count - i < i ? count - i : i) * size);
    }
    for (size_t first = 0; first < count; first += block) {
        const size_t some = count - first < block ? count - first : block;
        unsigned char* const to = items + first * size;
        if (first > 0) memcpy(to, items, some * size);
        for (const Column* column = columns; column != columns + column_count; ++column) {
            const unsigned char* const from = column->values + first * column->width;
            // With a constant width, each copy is one load and one store.
            switch (column->width) {
                case 1: scatter(to + column->offset, size, from, 1, some); break;
                case 4: scatter(to + column->offset, size, from, 4, some); break;
                case 8: scatter(to + column->offset, size, from, 8, some); break;
                default: scatter(to + column->offset, size, from, column->width, some);
            }
        }
    }
}

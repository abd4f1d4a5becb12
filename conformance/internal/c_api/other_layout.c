// A program that run.sh builds with the headers of another version of the ABI, and links with today's library.
// Every call that takes a struct must refuse it, even where no size could give the difference away.
#include <stdio.h>
#include <string.h>
#include <tacmap/c/tacmap.h>

static int failures;

static void expect(int holds, const char* what) {
    if (!holds) (void)fprintf(stderr, "A program of another layout was not told to rebuild: %s\n", what);
    failures += !holds;
}

int main(void) {
    const tacmap_status rebuild = TACMAP_ERROR_UNKNOWN_STRUCT_SIZE;

    tacmap_map_view view = {0};
    expect(tacmap_map_view_defaults(&view, sizeof view) == rebuild && view.zoom == 0, "a struct of the same size");

    const tacmap_ping ping = {{1, 2}, 1, {0, 0, 0, 255}, 0};
    int64_t ms = -1;
    expect(tacmap_ping_lifetime_ms(&ping, &ms) == rebuild && ms == -1, "a struct with no struct_size");

    const tacmap_color teams[] = {{1, 2, 3, 4}};
    tacmap_color color = {0};
    expect(tacmap_signal_cursor_color(teams, 1, 0, &color) == rebuild && color.a == 0, "an array with no stride");

    tacmap_axes axes = {0};
    expect(tacmap_axes_of(TACMAP_ENGINE_UNITY, &axes) == rebuild && axes.north == 0, "a result");

    char sentence[256];
    uint32_t length = 0;
    expect(tacmap_status_text(rebuild, sentence, sizeof sentence, &length) == TACMAP_OK && strstr(sentence, "Rebuild"),
           "the status's text");
    return failures;
}

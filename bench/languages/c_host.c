// The frame from C, through the shared library tacmap_c.
#include <stdio.h>
#include <stdlib.h>

#include "host.h"

struct CHost {
    tacmap_map_view view;
    tacmap_contact* contacts;
    uint32_t count;
    tacmap_mesh_buffers buffers;
    tacmap_output* output;
};

static void must(tacmap_status status) {
    if (status == TACMAP_OK) return;
    (void)fprintf(stderr, "The C host was refused with status %d.\n", (int)status);
    exit(EXIT_FAILURE);
}

static void* allocate(size_t count, size_t size) {
    void* memory = calloc(count, size);
    if (memory == NULL) abort();
    return memory;
}

struct CHost* c_open(const tacmap_point* places, uint32_t count, const tacmap_map_view* view) {
    struct CHost* host = allocate(1, sizeof *host);
    host->view = *view;
    host->count = count;
    host->contacts = allocate(count, sizeof(tacmap_contact));
    for (uint32_t i = 0; i < count; ++i) {
        must(tacmap_contact_defaults(&host->contacts[i], sizeof(tacmap_contact)));
        host->contacts[i].position = places[i];
    }

    tacmap_mesh_buffers* buffers = &host->buffers;
    must(tacmap_mesh_buffers_defaults(buffers, sizeof *buffers));
    buffers->vertices_capacity = 8 * count;
    buffers->vertices = allocate(buffers->vertices_capacity, sizeof(tacmap_vertex));
    buffers->index_size = sizeof(uint32_t);
    buffers->indices_capacity = 18 * count;
    buffers->indices = allocate(buffers->indices_capacity, sizeof(uint32_t));
    buffers->batches_capacity = 64;
    buffers->batches = allocate(buffers->batches_capacity, sizeof(tacmap_batch));
    host->output = allocate(1, tacmap_output_size());
    must(tacmap_output_init(host->output, tacmap_output_size()));
    must(tacmap_output_use_mesh(host->output, buffers));
    return host;
}

void c_frame(struct CHost* host) {
    must(tacmap_output_clear(host->output));
    must(tacmap_draw_contacts(&host->view, host->contacts, host->count, sizeof(tacmap_contact), host->output));
}

void c_mesh(const struct CHost* host, struct DrawnMesh* mesh) {
    tacmap_output_counts kept;
    must(tacmap_output_kept(host->output, &kept));
    *mesh = (struct DrawnMesh){host->buffers.vertices, host->buffers.indices, kept.vertices, kept.indices};
}

void c_close(struct CHost* host) {
    free(host->output);
    free(host->buffers.batches);
    free(host->buffers.indices);
    free(host->buffers.vertices);
    free(host->contacts);
    free(host);
}

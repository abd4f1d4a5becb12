// output.*
#include "commands.hpp"
#include "drawn_scene.hpp"

namespace adapter {

namespace {

constexpr std::int64_t most_output_items = 1 << 18;

/// A line of the host's own.
struct OwnLine {
    std::vector<Pixel> points;
    float width = 1;
    bool closed = false;
    Color color;
};

void read(const In& in, OwnLine& line) {
    read(in["points"], line.points);
    read_if(in["width"], line.width);
    read_if(in["closed"], line.closed);
    read_if(in["color"], line.color);
}

/// Everything that one request puts into a list or a mesh.
class Filling {
public:
    Filling(Session& session, const In& in)
        : in_(in),
          scene_(session, in),
          lines_(get_or(in["lines"], std::vector<OwnLine>{})),
          times_(in["times"].absent() ? 1 : in["times"].whole(0, 20000)),
          clear_after_(get_or(in["clear_after"], 0)) {}

    template <class Output>
    void fill(Output& output) {
        for (std::int64_t time = 1; time <= times_; ++time) {
            scene_.draw(output);
            for (const OwnLine& line : lines_)
                output(DrawCommand(Layer::shapes, PolylineCommand{line.points, line.width, line.closed, line.color}));
            if (items_in(output.needed()) > most_output_items) in_.reject("a drawing of at most 262144 items");
            if (time == clear_after_) output.clear();
        }
    }

    /// A buffer of the size that the request gives, or else of the size that is needed.
    template <class Item>
    std::vector<Item> buffer(std::string_view name, std::size_t needed) const {
        const In size = in_["capacity"][name];
        return std::vector<Item>(size.absent() ? needed : static_cast<std::size_t>(size.whole(0, most_output_items)));
    }

private:
    static std::size_t items_in(const ListSize& size) { return size.commands + size.points + size.text; }
    static std::size_t items_in(const MeshSize& size) { return size.vertices + size.records + size.text; }

    const In& in_;
    DrawnScene scene_;
    std::vector<OwnLine> lines_;
    std::int64_t times_;
    std::int64_t clear_after_;
};

Json draw_to_list(Session& session, const In& in) {
    Filling filling(session, in);
    const auto font = get_or(in["font"], std::optional<Font>{});
    DrawList measure({}, font);
    filling.fill(measure);
    auto commands = filling.buffer<ListCommand>("commands", measure.needed().commands);
    auto points = filling.buffer<Pixel>("points", measure.needed().points);
    auto uvs = filling.buffer<TextureCoordinate>("uvs", measure.needed().uvs);
    auto text = filling.buffer<char>("text", measure.needed().text);
    DrawList list({commands, points, uvs, text}, font);
    filling.fill(list);

    CommandList kept(in["layers"], true);
    list.replay(kept);
    const ListSize used{list.commands().size(), list.points().size(), list.uvs().size(), list.text().size()};
    return object(
        {{"commands", kept.json()}, {"used", used}, {"needed", list.needed()}, {"fell_short", list.fell_short()}});
}

template <class Index>
Json batches_of(const Mesh<Index>& mesh) {
    std::vector<Json> batches;
    for (const MeshBatch& batch : mesh.batches()) {
        CommandList records(std::nullopt, true);
        for (const ListCommand& record : mesh.records(batch)) records(mesh.unpack(record));
        const std::optional<ImageId> image = batch.has_image ? std::optional(batch.image) : std::nullopt;
        batches.push_back(object(members_of(batch), {{"image", image}, {"records", records.json()}}));
    }
    return json_array(batches);
}

Json vertices_of(Span<const MeshVertex> vertices) {
    std::vector<Json> items;
    for (const auto& [position, uv, color] : vertices)
        items.push_back(Out::parts(position.x, position.y, uv.u, uv.v, color.r, color.g, color.b, color.a));
    return json_array(items);
}

template <class Index>
Json draw_to_mesh(Session& session, const In& in) {
    Filling filling(session, in);
    const auto atlas = get<Atlas>(in["atlas"]);
    const auto settings = get<MeshSettings>(in);
    Mesh<Index> measure({}, atlas, settings);
    filling.fill(measure);
    auto vertices = filling.buffer<MeshVertex>("vertices", measure.needed().vertices);
    auto indices = filling.buffer<Index>("indices", measure.needed().indices);
    auto batches = filling.buffer<MeshBatch>("batches", measure.needed().batches);
    auto records = filling.buffer<ListCommand>("records", measure.needed().records);
    auto text = filling.buffer<char>("text", measure.needed().text);
    Mesh<Index> mesh({vertices, indices, batches, records, text}, atlas, settings);
    filling.fill(mesh);

    const MeshSize used{mesh.vertices().size(), mesh.indices().size(), mesh.batches().size(), mesh.records().size(),
                        mesh.text().size()};
    const bool geometry = get_or(in["geometry"], true);
    return object({{"absolute_indices", settings.absolute_indices},
                   {"vertices", geometry ? vertices_of(mesh.vertices()) : json_array({})},
                   {"indices", geometry ? array(mesh.indices()) : json_array({})},
                   {"batches", batches_of(mesh)},
                   {"used", used},
                   {"needed", mesh.needed()},
                   {"fell_short", mesh.fell_short()}});
}

}  // namespace

static void add_output_operations(Operations& table) {
    table["output.list"] = draw_to_list;
    table["output.mesh"] = [](Session& session, const In& in) {
        const int bits = get_or(in["index_bits"], 16);
        if (bits != 16 && bits != 32) in["index_bits"].reject("16 or 32");
        return bits == 16 ? draw_to_mesh<std::uint16_t>(session, in) : draw_to_mesh<std::uint32_t>(session, in);
    };
}

static const Family output_family(add_output_operations);

}  // namespace adapter

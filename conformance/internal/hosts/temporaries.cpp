// Views of temporaries. run.sh compiles this and holds the compiler to each line's closing comment:
//   refused          an error from every compiler
//   warned           a warning from Clang
//   warned-if-asked  a warning from Clang 19, given -Wdangling-assignment-gsl
// A line with none of these is sound, and must draw no warning.
#include <array>
#include <optional>
#include <string>
#include <tacmap/tacmap.hpp>
#include <vector>

using namespace tacmap;

template <class T>
std::array<T, 2> make_array();
template <class T>
std::vector<T> make_vector();
template <class T>
Span<T> make_span();
FixedList<Contact, 2> make_list();
std::string make_string();

/// An engine's own view of memory that lasts.
template <class T>
struct Slice {
    const T* data() const;
    std::size_t size() const;
};

/// The same, but it counts its references.
struct SharedSlice : Slice<Contact> {
    ~SharedSlice();
};

template <class... Values>
void use(const Values&... values);

void assignments(MapScene& scene, RadarScene& radar, Roster& roster, PointView& points, Span<const Contact>& span,
                 Bytes& bytes) {
    scene.contacts = make_array<Contact>();        // refused
    scene.contacts = make_vector<Contact>();       // refused
    scene.contacts = make_list();                  // refused
    radar.contacts = make_array<RadarContact>();   // refused
    roster.players = make_array<Player>();         // refused
    roster.players = make_vector<Player>();        // refused
    points = make_array<WorldPoint>();             // refused
    span = make_array<Contact>();                  // refused
    span = make_vector<Contact>();                 // refused
    bytes = make_string();                         // refused
    scene.contacts = {make_array<Contact>()};      // refused
    scene.marks = MarkScene{make_vector<Mark>()};  // refused
    bytes = encode(Ping{});                        // refused

    scene.contacts = Span<const Contact>(make_vector<Contact>());  // warned-if-asked
    radar.footer_text = make_string();                             // refused
}

void variables() {
    const Roster freed{make_vector<Player>()};                                                   // refused
    const MarkScene marks{make_vector<Mark>()};                                                  // refused
    const MapShape path = route_shape(make_vector<WorldPoint>(), {});                            // refused
    const MapShape area = area_shape(make_span<WorldPoint>(), make_vector<AreaTriangle>(), {});  // refused
    const Mesh<> mesh({}, Atlas{make_vector<AtlasEntry>()});                                     // refused
    const auto split = split_area(make_span<WorldPoint>(), make_vector<AreaTriangle>());         // refused
    const MarkScene few{make_array<Mark>()};                                                     // warned
    const MapShape route = route_shape(make_array<WorldPoint>(), {});                            // warned
    const Player player{1, substitute_name("%s", "Ann")};                                        // warned
    const Roster roster{make_array<Player>()};                                                   // warned
    const RadarScene scene{make_array<RadarContact>()};                                          // warned
    const Span<const Contact> span = make_vector<Contact>();                                     // warned
    const ContactView<Contact> through = Span<const Contact>(make_vector<Contact>());            // warned
    const Bytes bytes = make_string();                                                           // warned
    const PointView points = make_array<WorldPoint>();                                           // warned
    const auto vectors = PointView::of(make_array<WorldPoint>());                                // warned
    const auto members = PointView::of(make_array<Contact>(), &Contact::position);               // warned
    const Player named{1, make_string()};                                                        // refused
    const std::string_view text = substitute_name("%s", "Ann");                                  // warned
    const char* const letters = substitute_name("%s", "Ann").c_str();                            // warned
    use(few, route, roster, scene, span, through, bytes, points, vectors, members, player, text, letters);
}

void temporaries_as_arguments(AttackPolicy<>& policy, const MapProjection& map, const RadarProjection& radar,
                              Span<Pixel> pixels) {
    const auto ignore = [](const auto&) {};
    const auto raised = policy.on_hit({}, {make_array<Player>()}, 0, ignore);
    const auto named = send_signal({}, Roster{std::array{Player{1, substitute_name("%s", "Ann")}}}, ignore);
    const auto spanned = send_signal({}, {Span<const Player>(make_vector<Player>())}, ignore);
    const auto filled = map.to_pixels(make_array<WorldPoint>(), pixels);
    const auto of = map.to_pixels(PointView::of(make_array<Contact>(), &Contact::position), pixels);
    const auto under = contact_under(radar, make_array<RadarContact>(), {});
    const auto decoded = decode(make_string());
    const std::string copied(substitute_name("%s", "Ann").view());
    draw_marks(map, {make_array<Mark>()}, ignore);
    draw_shapes(map, std::array{route_shape(make_array<WorldPoint>(), {})}, ignore);
    use(raised, named, spanned, filled, of, under, decoded, copied);
}

void temporary_views_of_lasting_memory(MapScene& scene, Roster& roster, std::vector<Contact>& contacts) {
    const Span<const Contact> made_const = make_span<Contact>();
    const Span<const Contact> shared = SharedSlice{};
    const Roster kept{Slice<Player>{}};
    const RadarScene radar{make_span<RadarContact>()};
    const auto points = PointView::of(make_span<WorldPoint>()).slice(0, 1);
    const Bytes bytes = std::string_view("text");
    scene.contacts = contacts;
    scene.contacts = Span<const Contact>(contacts);
    scene.contacts = Slice<Contact>{};
    scene.contacts = ContactView<Contact>(contacts);
    scene.contacts = {points, [](std::size_t) { return std::optional<Contact>(); }};
    scene.contacts = {};
    roster.players = make_span<Player>();
    roster.players = {kept.players.data(), 1};
    const Span<const Contact> unwrapped = *std::optional<Span<const Contact>>(contacts);
    const Span<Contact> element = make_vector<Span<Contact>>()[0];
    use(made_const, shared, radar, bytes, unwrapped, element);
}

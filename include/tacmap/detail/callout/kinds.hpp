// A client's own copy of the kinds of callout.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../../callout/settings.hpp"
#include "../../core/fixed.hpp"
#include "../base/on_use.hpp"

namespace tacmap::detail {

using CalloutText = FixedText<longest_callout_text>;

inline CalloutText callout_text(std::string_view view) {
    CalloutText text;
    text.append(view);
    return text;
}

/// A CalloutKind that owns its texts.
struct KeptKind {
    CalloutText name;
    CalloutText sound_key;
    Color color;
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<Millis> lifetime_ms;
    int most_live = 0;
    std::optional<ImageId> image;

    CalloutKind view() const { return {name, sound_key, color, glyph, lifetime_ms, most_live, image}; }
};

using KeptKinds = FixedList<KeptKind, most_callout_kinds>;

template <class = OnUse>
KeptKinds keep(Span<const CalloutKind> kinds) {
    KeptKinds kept;
    for (const CalloutKind& kind : kinds) {
        kept.push_back({callout_text(kind.name), callout_text(kind.sound_key), kind.color, kind.glyph, kind.lifetime_ms,
                        kind.most_live, kind.image});
    }
    return kept;
}

/// Whether the two tables differ, and only in names, sounds and looks, as they do in two languages (CALL-1).
template <class = OnUse>
bool differ_only_in_looks(const KeptKinds& before, const KeptKinds& after) {
    if (before.size() != after.size()) return false;
    bool differ = false;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const KeptKind& a = before[i];
        const KeptKind& b = after[i];
        if (a.lifetime_ms != b.lifetime_ms || a.most_live != b.most_live) return false;
        differ = differ || a.name != b.name.view() || a.sound_key != b.sound_key.view() || a.color != b.color ||
                 a.glyph != b.glyph || a.image != b.image;
    }
    return differ;
}

}  // namespace tacmap::detail

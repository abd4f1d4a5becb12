// The buffers of a DrawList, which grow to what a frame needs.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <tacmap/draw/list.hpp>

namespace demo {

class ListMemory {
public:
    /// Calls `draw(tacmap::DrawList&)`, and once more if the buffers had to grow. The list lasts until the next fill().
    template <class Draw>
    tacmap::DrawList fill(Draw&& draw) {
        for (;;) {
            tacmap::DrawList list({commands_, points_, uvs_, text_});
            draw(list);
            if (!list.fell_short()) return list;
            grow(commands_, list.needed().commands);
            grow(points_, list.needed().points);
            grow(uvs_, list.needed().uvs);
            grow(text_, list.needed().text);
        }
    }

private:
    template <class T>
    static void grow(std::vector<T>& buffer, std::size_t needed) {
        buffer.resize(std::max(buffer.size(), needed));
    }

    std::vector<tacmap::ListCommand> commands_;
    std::vector<tacmap::Pixel> points_;
    std::vector<tacmap::TextureCoordinate> uvs_;
    std::vector<char> text_;
};

}  // namespace demo

// A font of 5 by 7 dots, so that the playground needs SDL2 alone.
#pragma once

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstddef>
#include <string_view>

#include <SDL.h>
#include <tacmap/core/draw.hpp>

namespace demo {

inline constexpr std::string_view font_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!'+-/";
inline constexpr std::size_t letters_in_a_row = 15;
inline constexpr std::string_view font_sheet[] = {
    " ###  ####   #### ####  ##### #####  #### #   #  ###      # #   # #     #   # #   #  ### ",
    "#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  # #   #",
    "#   # #   # #     #   # #     #     #     #   #   #       # # #   #     # # # ##  # #   #",
    "##### ####  #     #   # ####  ####  #  ## #####   #       # ##    #     # # # # # # #   #",
    "#   # #   # #     #   # #     #     #   # #   #   #       # # #   #     #   # #  ## #   #",
    "#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ## #   #",
    "#   # ####   #### ####  ##### #      #### #   #  ###   ###  #   # ##### #   # #   #  ### ",

    "####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####  ###    #   ####  #### ",
    "#   # #   # #   # #       #   #   # #   # #   # #   # #   #     # #   #  ##       #     #",
    "#   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  #   #   #       #     #",
    "####  #   # ####   ###    #   #   # #   # # # #   #     #     #   # # #   #    ###   ### ",
    "#     # # # #  #      #   #   #   #  # #  # # #  # #    #    #    #   #   #   #         #",
    "#     #  #  #   #     #   #   #   #  # #  ## ## #   #   #   #     #   #   #   #         #",
    "#      ## # #   # ####    #    ###    #   #   # #   #   #   #####  ###   ###  ##### #### ",

    "#   # #####  ###  #####  ###   ###                      #     #                   #      ",
    "#   # #     #         # #   # #   #                     #     #     #             #      ",
    "#   # #     #         # #   # #   #               #     #           #            #       ",
    "##### ####  ####     #   ###   ####                     #         #####  ###    #        ",
    "    #     # #   #   #   #   #     #                     #           #          #         ",
    "    #     # #   #   #   #   #     #         #     #                 #         #          ",
    "    # ####   ###    #    ###   ###    #    #            #                     #          ",
};

inline float dot_size(float text_size) { return std::max(1.0F, std::floor(text_size / 7)); }
inline float text_width(std::string_view text, float size) {
    return dot_size(size) * (6 * static_cast<float>(text.size()) - 1);
}

inline void draw_text(SDL_Renderer* renderer, const tacmap::TextCommand& text) {
    const float dot = dot_size(text.size);
    float left = std::round(text.pixel.x - text.anchor_x * text_width(text.text, text.size));
    const float top = std::round(text.pixel.y - text.anchor_y * 7 * dot);
    SDL_SetRenderDrawColor(renderer, text.color.r, text.color.g, text.color.b, text.color.a);
    for (const char letter : text.text) {
        const auto index = font_letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
        for (std::size_t row = 0; row < 7 && index != std::string_view::npos; ++row) {
            for (std::size_t column = 0; column < 5; ++column) {
                if (font_sheet[index / letters_in_a_row * 7 + row][index % letters_in_a_row * 6 + column] == ' ')
                    continue;
                const SDL_FRect area{left + static_cast<float>(column) * dot, top + static_cast<float>(row) * dot, dot,
                                     dot};
                SDL_RenderFillRectF(renderer, &area);
            }
        }
        left += 6 * dot;
    }
}

}  // namespace demo

// Keeps the headers quick to include.
#pragma once

namespace tacmap::detail {

/// A compiler does all its work on an inline function in every file that includes it, but most of its work on a
/// template only where that is used. So the largest parts, and the functions that lead to them, are declared
/// `template <class = OnUse>`. The parameter means nothing, and no caller names it. A class's plain name is an alias.
struct OnUse;

/// A constant table, which the compiler fills in only for a file that uses it.
template <class Table>
const Table& table_on_use() {
    static constexpr Table table{};
    return table;
}

}  // namespace tacmap::detail

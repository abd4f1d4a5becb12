// A function that tacmap may call to ask the host a question.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

namespace tacmap {

template <class Signature>
class Callback;

namespace detail {
/// The callback was made from a `Function`.
template <class Function, class Signature>
const Function& function_of(const Callback<Signature>& callback) {
    return *std::launder(static_cast<const Function*>(static_cast<const void*>(callback.storage_)));
}
}  // namespace detail

/// Holds a copy of a function pointer or a small lambda, like a std::function that never uses the heap.
/// A lambda may capture up to eight references or plain values. Wrap a larger callable in std::cref.
/// A default Callback is empty, and so is one that was made from a null pointer.
template <class Answer, class... Arguments>
class Callback<Answer(Arguments...)> {
public:
    Callback() = default;

    template <class Function, class = std::enable_if_t<!std::is_same_v<Function, Callback>>,
              class = std::enable_if_t<std::is_invocable_r_v<Answer, const Function&, Arguments...>>>
    Callback(Function function) : call_(&call_stored<Function>) {
        if constexpr (std::is_pointer_v<Function>) {
            if (function == nullptr) call_ = nullptr;
        }
        static_assert(sizeof(Function) <= sizeof storage_ && alignof(Function) <= alignof(std::max_align_t) &&
                          std::is_trivially_copy_constructible_v<Function> &&
                          std::is_trivially_destructible_v<Function>,
                      "capture by reference, and at most eight things, or wrap the callable in std::cref");
        static_assert(std::is_trivially_destructible_v<std::invoke_result_t<const Function&, Arguments...>>,
                      "a returned std::string would dangle: return a reference or a std::string_view");
        // Not placement new, which a leak tracker's macro would rewrite.
        if constexpr (!std::is_empty_v<Function>) {
            std::memcpy(storage_, &reinterpret_cast<const unsigned char&>(function), sizeof function);
        }
    }

    explicit operator bool() const { return call_ != nullptr; }

    /// Calls the function. The answer is `Answer{}` if the callback is empty, or if the function returns a null
    /// pointer, as a C function does when it has no string.
    Answer operator()(Arguments... arguments) const { return call_ ? call_(storage_, arguments...) : Answer{}; }

private:
    template <class Function, class Signature>
    friend const Function& detail::function_of(const Callback<Signature>& callback);

    template <class Function>
    static Answer call_stored(const void* stored, Arguments... arguments) {
        const Function& function = *std::launder(static_cast<const Function*>(stored));
        if constexpr (std::is_pointer_v<decltype(function(arguments...))>) {
            const auto answer = function(arguments...);
            return answer == nullptr ? Answer{} : Answer(answer);
        } else {
            return function(arguments...);
        }
    }

    alignas(std::max_align_t) unsigned char storage_[64]{};
    Answer (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace tacmap

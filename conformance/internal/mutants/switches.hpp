// The switches that a mutated copy of the headers asks. The variable TACMAP_MUTANT names the one that is on.
#pragma once

namespace mutants {

/// Also notes that the switch was reached.
bool is_on(int number);

constexpr bool is_on_at_run_time(int number) { return !__builtin_is_constant_evaluated() && is_on(number); }

}  // namespace mutants

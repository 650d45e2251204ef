#include "bench/targets.hpp"

namespace bench {

void add_sound_benchmarks() {}

} // namespace bench

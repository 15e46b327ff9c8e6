#pragma once

#include "core/solve/solve.h"

#include <optional>
#include <span>
#include <string_view>

namespace nonet {

/// The instruction sets for which the vector code is compiled.
enum class VectorTarget : std::uint8_t {
    /// What every processor of the build's kind has: NEON on Arm, plain integers on x86-64.
    Baseline,
    Sse4,
    Avx2,
    Avx512,
    /// With bit counts in vectors: Ice Lake, Zen 4 and later.
    Avx512Bitalg,
};

/// The widest that NONET_VECTORS in the environment allows. Empty if it has an unknown value.
std::optional<VectorTarget> widestAllowedTarget();
/// Those that this processor runs and the environment allows, the fastest last.
std::span<const VectorTarget> supportedVectorTargets();
std::string_view nameOf(VectorTarget target);

/// For tests and benchmarks. Every target gives the same result; solve() takes the fastest.
Solutions solveOn(VectorTarget target, const Puzzle& puzzle, const SolveOptions& options = {});

} // namespace nonet

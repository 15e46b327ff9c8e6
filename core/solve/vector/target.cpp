#include "core/solve/vector/target.h"

#include "core/solve/vector/highway.h"

#include <cstdlib>

namespace nonet {
namespace {

VectorTarget fastestTarget()
{
#ifdef NONET_VECTOR_DISPATCH
#define NONET_HAS(feature) __builtin_cpu_supports(feature)
    __builtin_cpu_init();
    if (!(NONET_HAS("sse4.2") && NONET_HAS("popcnt")))
        return VectorTarget::Baseline;
    if (!(NONET_HAS("avx2") && NONET_HAS("bmi") && NONET_HAS("bmi2") && NONET_HAS("fma")))
        return VectorTarget::Sse4;
    if (!(NONET_HAS("avx512vl") && NONET_HAS("avx512dq") && NONET_HAS("avx512bw")))
        return VectorTarget::Avx2;
    if (!(NONET_HAS("avx512vbmi") && NONET_HAS("avx512vbmi2") && NONET_HAS("avx512bitalg")
          && NONET_HAS("avx512vpopcntdq")))
        return VectorTarget::Avx512;
    return VectorTarget::Avx512Bitalg;
#undef NONET_HAS
#else
    return VectorTarget::Baseline;
#endif
}

} // namespace

std::optional<VectorTarget> widestAllowedTarget()
{
    const char* const variable = std::getenv("NONET_VECTORS");
    const std::string_view name = variable ? variable : "";
    if (name.empty())
        return VectorTarget::Avx512Bitalg;
    constexpr std::array<std::string_view, 3> names{"none", "sse4", "avx2"};
    const auto index = std::ranges::find(names, name) - names.begin();
    return index < std::ssize(names) ? std::optional(VectorTarget(index)) : std::nullopt;
}

std::span<const VectorTarget> supportedVectorTargets()
{
    using enum VectorTarget;
    static constexpr std::array all{Baseline, Sse4, Avx2, Avx512, Avx512Bitalg};
    static const VectorTarget fastest =
        std::min(fastestTarget(), widestAllowedTarget().value_or(all.back()));
    return std::span(all).first(static_cast<std::size_t>(fastest) + 1);
}

std::string_view nameOf(VectorTarget target)
{
    constexpr std::array names{"baseline", "SSE4", "AVX2", "AVX-512", "AVX-512 BITALG"};
    return names[static_cast<int>(target)];
}

} // namespace nonet

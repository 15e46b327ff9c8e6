#pragma once

// Settings for Highway, to be included before any of its headers.
//
// Its own dispatch lives in a shared library that spends some 4 ms measuring the clock when it
// is loaded, so only its headers are used, and target.cpp asks the processor.

#if defined(__x86_64__) && defined(__GNUC__)
#define NONET_VECTOR_DISPATCH
#define HWY_WANT_AVX3_DL
#define HWY_DISABLE_PCLMUL_AES
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS HWY_SSSE3
/// The versions of a function, in the order of VectorTarget.
#define NONET_FOR_EACH_TARGET(name)                                                                \
    &HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name),                      \
        HWY_CHOOSE_AVX3(name), HWY_CHOOSE_AVX3_DL(name)
#else
#define HWY_COMPILE_ONLY_STATIC
// The kernel keeps vectors in structures, which those of unknown length do not allow.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define NONET_FOR_EACH_TARGET(name) &HWY_STATIC_DISPATCH(name)
// Otherwise Highway compiles NEON code for the cryptography extension, which not every Arm has.
#include <hwy/detect_targets.h>
#undef HWY_HAVE_RUNTIME_DISPATCH
#define HWY_HAVE_RUNTIME_DISPATCH 0
#endif

nonet_benchmark(variants USES nonet_bench_support nonet_formats nonet_setting)
target_compile_definitions(bench_variants PRIVATE NONET_PEER_DRIVER="${CMAKE_CURRENT_SOURCE_DIR}/peer.mjs")

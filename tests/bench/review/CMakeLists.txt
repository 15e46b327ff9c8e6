nonet_benchmark(review USES nonet_review nonet_generate nonet_bench_support nonet_test_support)
target_sources(bench_review PRIVATE ../../core/review/simulated_player.cpp)

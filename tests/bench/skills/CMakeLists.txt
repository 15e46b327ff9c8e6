nonet_benchmark(skills USES nonet_skill nonet_bench_support nonet_test_support)
target_sources(bench_skills PRIVATE
    ../../core/review/simulated_player.cpp ../../core/skill/simulated_learner.cpp)

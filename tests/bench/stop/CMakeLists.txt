nonet_benchmark(stop USES nonet_print nonet_setting nonet_course nonet_reasoning nonet_proofread
    nonet_bench_support)

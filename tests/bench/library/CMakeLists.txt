nonet_benchmark(library USES nonet_window nonet_bench_launch Qt6::Sql)

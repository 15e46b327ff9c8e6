find_package(X11 REQUIRED)
nonet_library(bench_launch USES nonet_test_support nonet_bench_support PRIVATE X11::X11)
add_dependencies(nonet_bench_launch nonet)
set_source_files_properties(screen_watch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
